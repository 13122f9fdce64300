// This module draws the advice: a line with the count of words, one strip of help, and the switch
// that chooses which help. None of them ever changes size.

import { chooseHelp, retry, showHelp, showNextHint } from "../actions/games.js";
import { denyWin, useWord, winWith } from "../actions/play.js";
import { $, button, el, progressBar, setChildren } from "../dom.js";
import * as model from "../model/game.js";
import { currentReply, latestReply } from "../service/questions.js";
import { isUnfinished } from "../service/thinking.js";
import { openSheet } from "../state/changes.js";
import { undo } from "../state/navigation.js";
import { offeredWords } from "../state/offer.js";
import { store, terms } from "../state/store.js";
import { lastWordLeft, wordsOfShownBoard } from "../state/view.js";
import { capitalise, displayWord, pluralise, wording } from "../text.js";
import { pastAnswerMark } from "./words.js";

/** The line beside the count names as many of the words that fit as have this many letters. */
const LIKELY_LETTERS_SHOWN = 16;
/** The strip's preview of the words that fit holds at most this many characters. */
const WORD_PREVIEW_CHARACTERS = 50;
/** The strip has room for a claim beside words that have this many letters in all. */
const MAX_LETTERS_BESIDE_CLAIM = 15;

/** Draw the advice for the game's phase, and announce its text to screen readers. */
export function drawAdvice(view) {
  const panel = { editing: editingPanel, playing: playingPanel }[view.phase] ?? gameOverPanel;
  const { heading, aside, body, spoken = "", isStale = false } = panel(view);
  $("advice").className = view.phase;
  $("advice").setAttribute("aria-busy", isStale && !store.requests.problem);
  setChildren(
    $("advice"),
    el("div.heading", {}, el(`h2.${isStale ? "stale" : ""}`, { id: "count" }, heading), aside),
    el("div.body", {}, body),
    helpSwitch(view),
  );
  const fullStop = view.phase === "won" ? "" : ".";
  const announcement = isStale ? "" : `${heading}${fullStop} ${spoken}`;
  if ($("announcer").textContent !== announcement) $("announcer").textContent = announcement;
}

/** Return the switch that chooses how much help is shown. */
function helpSwitch({ help }) {
  const option = (level, text) =>
    button(text, () => chooseHelp(level), "", { "aria-pressed": help === level });
  return el(
    "div.switch",
    { role: "group", "aria-label": "How much help to show" },
    option("hint", "Hint"),
    option("words", `${capitalise(terms.words)} that fit`),
    option("word", "Best guess"),
  );
}

/** Return the parts of the advice for when a played row is being edited. */
function editingPanel({ game, rules }) {
  const lacksColours = model.firstUncolouredRow(game, rules) === game.editing;
  const change = terms.is_counted ? "change_counts" : "change_colours";
  return {
    heading: wording("changing_row", { row: game.editing + 1 }),
    body: el("p", {}, wording(lacksColours ? "board_reopened" : change)),
  };
}

/** Return the heading and the sentence that say how a finished game ended. */
function gameOverText({ game, rules, phase }) {
  const rows = model.playedRows(game, rules).length;
  if (phase === "won") {
    return [wording("solved"), wording("won", { guesses: pluralise(rows, "guess", "guesses") })];
  }
  const gaveUp = rules.target ? "target_missed" : "given_up";
  const heading = wording(rows < rules.turns ? gaveUp : "out_of_turns");
  if (model.asksForAnswer(game, rules)) {
    const board = model.boardToAnswer(game, rules) + 1;
    return [
      heading,
      wording(rules.boards > 1 ? "which_answer_on_board" : "which_answer", { board }),
    ];
  }
  const phrase = rules.variant.hasAdversary ? "it_could_have_been" : "it_was";
  return [heading, wording(phrase, { answer: displayWord(game.answer) })];
}

/** Return the parts of the advice for a game that is won or lost. */
function gameOverPanel(view) {
  const { game, rules, phase, fitting } = view;
  const [heading, line] = gameOverText(view);
  const canDeny = phase === "won" && rules.variant.lies && !game.practice;
  const canList = phase === "lost" && fitting?.count > 0;
  return {
    heading,
    body: [
      el("p.result", {}, line),
      canDeny && button("Not won?", denyWin),
      canList && button(`${capitalise(terms.words)} left`, () => openSheet("words")),
    ],
    spoken: line,
  };
}

/** Return the heading that says how many words, or how many boards, are left. */
function remainingText(fitting) {
  const boards = fitting.boards.length ? fitting.boards : [fitting];
  const open = boards.filter((board) => !board.solved);
  if (open.some((board) => !board.count)) return wording("no_word_fits");
  if (fitting.boards.length) return `${pluralise(open.length, "board")} to go`;
  return `${pluralise(fitting.count, terms.word)} left`;
}

/** Return the parts of the advice for a game that is under way. */
function playingPanel(view) {
  const { advice } = view;
  const adviceHasCount = advice?.guess && !advice.boards.length;
  const fitting = view.fitting ?? (adviceHasCount && { count: advice.remaining, boards: [] });
  const previous = latestReply("filter");
  let heading = wording(store.requests.problem ? "no_advice" : "not_ready");
  if (fitting) heading = remainingText(fitting);
  else if (previous) heading = wording("out_of_date", { count: remainingText(previous) });
  return { heading, isStale: !fitting, aside: likelyWords(view), ...helpStrip(view) };
}

/** Return the first few words that fit the board in view, if the best guess is on show. */
function likelyWords(view) {
  const board = view.help === "word" && view.game.rows.length > 0 && wordsOfShownBoard(view);
  if (!board?.count || board.solved || lastWordLeft(view)) return null;
  const words = board.words.slice(0, Math.floor(LIKELY_LETTERS_SHOWN / view.rules.length));
  const text = words.map((word) => displayWord(word) + pastAnswerMark(board, word)).join(", ");
  return el("p.likeliest", {}, text, board.count > words.length && "…");
}

/** Return the strip's `body`: a hint, some words, the best guess, or why there is none yet. */
function helpStrip(view) {
  const { advice, help, rules, game } = view;
  const lastWord = ["words", "word"].includes(help) && lastWordLeft(view);
  const words = wordsOfShownBoard(view);
  if (lastWord && !game.avoid.includes(lastWord)) return lastWordStrip(lastWord);
  if (help === "words" && words?.count) return { body: wordPreview(words) };
  if (advice?.guess === null) {
    const isTargetLost = rules.target && advice.remaining;
    return { body: el("p", {}, wording(isTargetLost ? "target_out_of_reach" : "check_rows")) };
  }
  if (help === "hint") return hintStrip(view);
  if (help === "word" && advice) return offerStrip(advice, rules);
  if (["words", "word"].includes(help) || store.requests.problem) return waitingStrip(view);
  return { body: el("p.soft", {}, wording(game.practice ? "practice_help" : "choose_help")) };
}

/** Return the strip for the hint that the player has reached, and the button that leads on. */
function hintStrip(view) {
  const { rules, hintsSeen = 0 } = view;
  const reply = rules.variant.hasAdversary ? { hints: [] } : currentReply("hint");
  if (!reply) return waitingStrip(view);
  const board = reply.hints.length && rules.boards > 1 ? `Board ${reply.board}: ` : "";
  const text = board + (reply.hints[hintsSeen]?.text ?? wording("no_hint"));
  const next =
    hintsSeen + 1 < reply.hints.length
      ? button("Next hint", showNextHint, "next")
      : button(`Show ${terms.words}`, () => showHelp("words"), "next");
  return { body: [el("p", {}, text), next], spoken: text };
}

/** Return a button that shows the first few words that fit, and opens the whole list. */
function wordPreview(board) {
  const { words, count } = board;
  const few = words.slice(0, Math.floor(WORD_PREVIEW_CHARACTERS / ([...words[0]].length + 1)));
  const word = (text) => el("span", {}, displayWord(text), pastAnswerMark(board, text));
  return el(
    "button.brief",
    { onclick: () => openSheet("words"), "data-key": "brief" },
    few.map((text) => [word(text), " "]),
    el("span.link", {}, count > few.length ? "See all ›" : "›"),
  );
}

/** Return a button that puts a word in the row being entered. `classes` are separated by dots. */
const wordButton = (word, caption, classes) =>
  el(
    `button.guess.${classes}`,
    { onclick: () => useWord(word), "data-key": word },
    el("b", {}, displayWord(word)),
    el("small", {}, caption),
  );

/** Return the strip for a game in which only one word fits. */
const lastWordStrip = (word) => ({
  body: [
    wordButton(word, wording("only_word"), "best"),
    button("That was it", () => winWith(word), "primary.win"),
  ],
  spoken: wording("play", { guess: displayWord(word) }),
});

/** Return the strip with the words on offer, and what is proved about the best of them. */
function offerStrip(advice, rules) {
  const words = offeredWords();
  const isThinking = isUnfinished(advice) && !advice.proved;
  const familiar = advice.familiar?.guess;
  const best = words.includes(advice.guess) ? advice.guess : undefined;
  // The first word leads, unless a longer search has overtaken it.
  const lead = !best || words[0] === familiar ? words[0] : best;
  const caption = (word) => {
    if (word === familiar && best) return "familiar";
    if (words.length === 1) return "tap_to_use";
    if (word !== best) return "first_idea";
    return advice.proved && advice.covered === 1 && !advice.common ? "very_best" : "top_choice";
  };
  const classes = (word) =>
    `${word === lead ? "lead" : ""}.${word === (best ?? lead) ? "best" : ""}`;
  const claim = best && `${words.length > 1 ? `${displayWord(best)}: ` : ""}${advice.claim}.`;
  const hasRoom = words.length < 3 && words.length * rules.length <= MAX_LETTERS_BESIDE_CLAIM;
  const why = el(
    `button.claim.${hasRoom ? "" : "short"}`,
    { onclick: () => openSheet("more"), "data-key": "claim" },
    hasRoom && claim && el("span", {}, claim),
    " ",
    isThinking
      ? el("span.thinking", {}, hasRoom ? wording("still_thinking") : "…")
      : el("span.link", {}, "Why?"),
  );
  return {
    body: [words.map((word) => wordButton(word, wording(caption(word)), classes(word))), why],
    spoken: `${wording("play", { guess: displayWord(lead) })} ${claim ?? ""}`,
  };
}

/** Return the strip while there is no help to show: a progress bar, or the way out of a problem. */
function waitingStrip({ fitting }) {
  const { problem, isSlow } = store.requests;
  const { share, isStalled } = store.solver;
  const retryButton = button("Retry", retry, "primary");
  if (problem) {
    const wayOut = problem.isRefusal ? button("Undo", () => undo()) : retryButton;
    return { body: [el("p.soft", {}, wording("see_message")), wayOut] };
  }
  if (isStalled) return { body: [el("p", {}, wording("stalled")), retryButton] };
  let text = wording(isSlow ? "slow" : "thinking");
  if (share !== null) {
    const loading = fitting?.count ? "loading_with_words" : "loading";
    text = wording(share < 1 ? loading : "starting", { percent: Math.floor(100 * share) });
  }
  const bar = share === null ? progressBar(0.3, "busy") : progressBar(share);
  return { body: el("div.wait", {}, el("p.soft", {}, text), bar) };
}
