// This module draws the advice panel, above the row being entered. The panel never changes size.

import { wording } from "./catalogue.js";
import { $, button, displayWord, el, pluralise, progressBar, setChildren, terms } from "./dom.js";
import { loading } from "./engine.js";
import * as model from "./game.js";
import { currentReply, latestReply, status } from "./questions.js";
import { pastAnswerMark, wordsOfShownBoard } from "./words.js";

/** The button "Another word" uses the game's own noun only if it has at most this many letters. */
const MAX_BUTTON_NOUN_LENGTH = 5;
/** The panel's preview of the words that fit holds at most this many characters. */
const WORD_PREVIEW_CHARACTERS = 75;

/** Draw the advice panel for the game's phase, and announce its text to screen readers. */
export function drawAdvice(view, actions) {
  const panels = {
    editing: editingPanel,
    playing: playingPanel,
    won: gameOverPanel,
    lost: gameOverPanel,
  };
  const parts = panels[view.phase](view, actions);
  const { heading, links, body, buttons = [], stale = false } = parts;
  $("advice").setAttribute("aria-busy", stale && !status.problem);
  setChildren(
    $("advice"),
    el("div.heading", {}, el(`h2.${stale ? "stale" : ""}`, { id: "count" }, heading), links),
    el("div.body", {}, body),
    el("div.buttons", {}, buttons),
  );
  const fullStop = view.phase === "won" ? "" : ".";
  const announcement = stale ? "" : `${heading}${fullStop} ${parts.spoken ?? ""}`;
  if ($("announcer").textContent !== announcement) $("announcer").textContent = announcement;
}

/** Return the "All green" button, or false unless the player has a whole word to colour. */
const allGreenButton = ({ game, rules }, actions) =>
  model.isDraftFull(game, rules) &&
  !game.practice &&
  !model.awaitsAdversary(game, rules) &&
  button("All green", actions.colourAllGreen);

/** Return the parts of the advice panel for when a played row is being edited. */
function editingPanel(view, actions) {
  const { game, rules } = view;
  const lacksColours = model.firstUncolouredRow(game, rules) === game.editing;
  const recolour = terms.is_counted ? "Change its counts" : "Recolour it";
  const instruction = lacksColours
    ? "A board is open again, so it needs this row's colours."
    : `${recolour} below, or type another ${terms.word}. Then enter it.`;
  return {
    heading: `Changing row ${game.editing + 1}`,
    body: el("p", {}, instruction),
    buttons: [
      allGreenButton(view, actions),
      !lacksColours && button("Cancel", actions.cancel),
      button("Delete this row", actions.deleteRow, "danger"),
    ],
  };
}

/** Return the heading and the sentence that say how a finished game ended. */
function gameOverText({ game, rules, phase }) {
  const rows = model.playedRows(game, rules).length;
  if (phase === "won") return ["Solved!", `You won in ${pluralise(rows, "guess", "guesses")}.`];
  const gaveUp = rules.target ? "Target missed" : "Given up";
  const heading = rows < rules.turns ? gaveUp : wording("out_of_turns");
  if (model.asksForAnswer(game, rules)) {
    const board = rules.boards > 1 ? ` of board ${model.boardToAnswer(game, rules) + 1}` : "";
    return [heading, `What was the answer${board}?`];
  }
  const phrase = rules.variant.hasAdversary ? "it_could_have_been" : "it_was";
  return [heading, wording(phrase, { answer: displayWord(game.answer) })];
}

/** Return the parts of the advice panel for a game that is won or lost. */
function gameOverPanel(view, actions) {
  const { game, rules, phase } = view;
  const [heading, line] = gameOverText(view);
  const rows = model.playedRows(game, rules).length;
  const needsAnswer = model.asksForAnswer(game, rules);
  const canReview = rows > 0;
  const isComplete = phase === "won" || (rows === rules.turns && !needsAnswer);
  const canSave = canReview && isComplete && !view.isSaved && !rules.variant.hasAdversary;
  return {
    heading,
    links: [
      phase === "lost" && wordsButton(currentReply("filter"), actions),
      phase === "won" &&
        rules.variant.lies &&
        !game.practice &&
        button("Not won?", actions.denyWin),
    ],
    body: el("p.result", {}, line),
    spoken: line,
    buttons: [
      canReview && button("Review", actions.openReview, needsAnswer ? "" : "primary"),
      canSave && button("Save to journal", () => actions.saveGame()),
      game.practice
        ? button("Play again", () => actions.startPractice())
        : button("New game", actions.newGame),
    ],
  };
}

/** Return the heading that says how many words, or how many boards, are left. */
function remainingText(fitting) {
  const boards = fitting.boards.length ? fitting.boards : [fitting];
  const open = boards.filter((board) => !board.solved);
  if (open.some((board) => !board.count)) return wording("no_word_fits", terms);
  if (fitting.boards.length) return `${pluralise(open.length, "board")} to go`;
  return `${pluralise(fitting.count, terms.word)} left`;
}

/** Return the button that lists the words that fit, or false if there are none. */
const wordsButton = (fitting, actions) =>
  fitting?.count > 0 &&
  button("See them", actions.showWords, "", { "aria-label": `See the ${terms.words} that fit` });

/** Return the parts of the advice panel for a game that is under way. */
function playingPanel(view, actions) {
  const { advice } = view;
  const adviceHasCount = advice?.guess && !advice.boards.length;
  const fitting =
    currentReply("filter") ?? (adviceHasCount && { count: advice.remaining, boards: [] });
  const previous = latestReply("filter");
  let heading = status.problem ? "No advice" : "Getting ready";
  if (fitting) heading = remainingText(fitting);
  else if (previous) heading = `${remainingText(previous)} (out of date)`;
  const { body, spoken, retry } = adviceBody(view, actions);
  return {
    heading,
    stale: !fitting,
    links: fitting && [
      wordsButton(fitting, actions),
      button("Details", actions.showDetails, "on-phone"),
    ],
    body,
    spoken,
    buttons: retry ? [retry] : adviceButtons(view, actions),
  };
}

/** Return the middle of the advice panel: the best guess, a hint, some words or a progress bar. */
function adviceBody(view, actions) {
  const { advice, reveal, rules, game } = view;
  const words = reveal === "words" && wordsOfShownBoard(view);
  if (words?.count) return { body: wordPreview(words, actions) };
  if (reveal === "hint" && advice?.guess !== null) return hintBody(view, actions);
  if (!advice) return waitingBody(actions);
  if (!advice.guess) {
    const cause =
      rules.target && advice.remaining
        ? "No win can end on the target now. Undo, or choose another target."
        : `A colour or ${terms.aWord} may be wrong. Tap a row to change it.`;
    return { body: el("p", {}, cause) };
  }
  if (reveal === "word") return bestGuessBody(view, actions);
  let text = "The best guess is hidden.";
  if (game.practice) text = `Find the ${terms.word}. Each guess is rated.`;
  if (game.practice && rules.variant.givesFirstRow) text = `The game gave row 1. ${text}`;
  if (game.practice && rules.boards > 1) text = `Find the hidden ${terms.word} on each board.`;
  return { body: el("p.soft", {}, text) };
}

/** Return the hints for the position, the gentlest first, or null until they arrive. */
const currentHints = ({ rules }) =>
  rules.variant.hasAdversary ? [] : (currentReply("hint")?.hints ?? null);

/** Return the middle of the advice panel for the hint that the player has reached. */
function hintBody(view, actions) {
  const hints = currentHints(view);
  if (!hints) return waitingBody(actions);
  const board =
    hints.length && view.rules.boards > 1 ? `Board ${currentReply("hint").board}: ` : "";
  const text = board + (hints[view.hintsSeen ?? 0]?.text ?? wording("no_hint"));
  return { body: el("p", {}, text), spoken: text };
}

/** Return the button that leads on from a hint: to the next one, or to the words that fit. */
function nextHintButton(view, actions) {
  const hasAnother = (view.hintsSeen ?? 0) + 1 < (currentHints(view)?.length ?? Infinity);
  return hasAnother
    ? button("Another hint", actions.showNextHint)
    : button(`Show the ${terms.words}`, () => actions.revealAdvice("words"));
}

/** Return a button that shows the first few words that fit, and opens the whole list. */
function wordPreview(board, actions) {
  const { words, count } = board;
  const few = words.slice(0, Math.floor(WORD_PREVIEW_CHARACTERS / ([...words[0]].length + 1)));
  const word = (text) => el("span", {}, displayWord(text), pastAnswerMark(board, text));
  return el(
    "button.brief",
    { onclick: actions.showWords, "data-key": "brief" },
    few.map((text) => [word(text), " "]),
    count > few.length && "…",
  );
}

/** Return the label "Still thinking…", or false if the search has ended. */
const thinkingLabel = ({ isThinking }) => isThinking && el("span.thinking", {}, " Still thinking…");

/**
 * Return the button with the advised word, beside either its claim or a better word found since.
 */
function bestGuessBody(view, actions) {
  const { advice, better } = view;
  const guessButton = el(
    "button.guess",
    { onclick: actions.useOfferedWord, "data-key": "guess" },
    el("b", {}, displayWord(advice.guess)),
    el("small", {}, `Use this ${terms.word}`),
  );
  const claim = el(
    "div.claim",
    {},
    el(`p.${advice.proved ? "sure" : ""}`, {}, advice.claim),
    thinkingLabel(view) || familiarAlternative(advice),
  );
  const betterButton =
    better &&
    el(
      "button.better",
      { onclick: actions.useBetterWord, "data-key": better },
      el("small", {}, "After more thought, use"),
      el("b", {}, displayWord(better)),
    );
  return {
    body: [guessButton, betterButton || claim],
    spoken: `Play ${advice.guess}. ${advice.claim}.`,
  };
}

/**
 * Return a line that offers a more familiar word than the advised one, or null if there is none.
 */
function familiarAlternative({ familiar: other, expected }) {
  if (!other) return null;
  const cost = (other.expected - expected).toFixed(2);
  const costText = Number(cost) > 0 ? `+${cost} guesses` : wording("as_good");
  return el("p", {}, "Or ", el("strong", {}, displayWord(other.guess)), ` (${costText})`);
}

/**
 * Return the advice panel's buttons, of which three at most are shown. They act on the typed word
 * or, if nothing is typed, on the advised word.
 */
function adviceButtons(view, actions) {
  const { advice, reveal, game, rules } = view;
  const offeredWord = reveal === "word" && advice?.guess;
  const word = model.isDraftFull(game, rules) ? game.draft.word : !game.draft.word && offeredWord;
  const isPlayersOwnWord = word && word !== offeredWord;
  const another =
    terms.word.length > MAX_BUTTON_NOUN_LENGTH ? "Another one" : `Another ${terms.word}`;
  // The buttons that reveal advice show before it arrives too, so that none moves under a thumb.
  const canReveal =
    reveal !== "word" && advice?.guess !== null && (game.practice || !isPlayersOwnWord);
  return [
    allGreenButton(view, actions),
    canReveal && reveal === "hint" && nextHintButton(view, actions),
    canReveal && reveal !== "hint" && button("Give me a hint", () => actions.revealAdvice("hint")),
    canReveal &&
      reveal !== "count" &&
      button("Show the best guess", () => actions.revealAdvice("word")),
    isPlayersOwnWord && rules.boards === 1 && button("Rate it", actions.rateDraft),
    offeredWord &&
      !isPlayersOwnWord &&
      advice.remaining > 1 &&
      button(another, () => actions.leaveOutWord("avoid", offeredWord)),
    game.practice
      ? button(view.isGivingUp ? "Really give up?" : "Give up", actions.giveUp)
      : word && button("Not accepted?", () => actions.leaveOutWord("exclude", word)),
  ];
}

/**
 * Return the panel's progress bar or error text, and any button to retry, while there is no advice.
 */
function waitingBody(actions) {
  const { problem, isSlow } = status;
  const retry = button("Retry", actions.retry, "primary");
  if (problem) {
    const body = el("p.soft", {}, "The message above says why.");
    return { body, retry: problem.isRefusal ? button("Undo", () => actions.undo()) : retry };
  }
  let text = isSlow ? "This is taking a while…" : "Thinking…";
  let progress = progressBar(0.3, "busy");
  if (loading.share !== null) {
    const percentLoaded = Math.round(100 * loading.share);
    text =
      percentLoaded > 0 && percentLoaded < 100
        ? `Loading the solver: ${percentLoaded}%`
        : "Starting the solver…";
    progress = progressBar(loading.share);
  }
  return { body: el("div.wait", {}, el("p.soft", {}, text), progress), retry: isSlow && retry };
}
