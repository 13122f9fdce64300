// The panel above the row being entered. It keeps one size, whatever it has to say.

import { $, bar, button, capitals, counted, el, fill, terms } from "./dom.js";
import { loading } from "./engine.js";
import * as model from "./game.js";
import { fresh, latest, status } from "./questions.js";
import { wordsOfBoard } from "./words.js";

const LONGEST_NOUN = 5; // that fits on one of three buttons
const LETTERS_IN_BRIEF = 75;

export function drawAdvice(view, actions) {
  const parts = { editing, playing, won: over, lost: over }[view.phase](view, actions);
  const { heading, links, body, buttons = [], stale = false } = parts;
  $("advice").setAttribute("aria-busy", stale && !status.problem);
  fill(
    $("advice"),
    el("div.heading", {}, el(`h2.${stale ? "stale" : ""}`, { id: "count" }, heading), links),
    el("div.body", {}, body),
    el("div.buttons", {}, buttons),
  );
  const said = stale ? "" : `${heading}${view.phase === "won" ? "" : "."} ${parts.spoken ?? ""}`;
  if ($("announcer").textContent !== said) $("announcer").textContent = said;
}

const allGreen = ({ game, rules }, actions) =>
  model.isFull(game, rules) &&
  !game.practice &&
  !model.awaitsReply(game, rules) &&
  button("All green", actions.allGreen);

function editing(view, actions) {
  const { game, rules } = view;
  const isOwed = model.uncolouredRow(game, rules) === game.editing;
  const task = isOwed
    ? "A board is open again, so it needs this row's colours."
    : `${terms.is_counted ? "Change its counts" : "Recolour it"} below, or type another ${terms.word}. Then enter it.`;
  return {
    heading: `Changing row ${game.editing + 1}`,
    body: el("p", {}, task),
    buttons: [
      allGreen(view, actions),
      !isOwed && button("Cancel", actions.cancel),
      button("Delete this row", actions.remove, "danger"),
    ],
  };
}

function endOf({ game, rules, phase }) {
  const rows = model.played(game, rules).length;
  if (phase === "won") return ["Solved!", `You won in ${counted(rows, "guess", "guesses")}.`];
  const gaveUp = rules.target ? "Target missed" : "Given up";
  const heading = rows < rules.turns ? gaveUp : "Out of turns";
  if (model.asksForAnswer(game, rules)) return [heading, "What was the answer?"];
  if (!game.answer) return [heading, "Better luck next time."];
  const was = rules.variant.hasAdversary ? "could have been" : "was";
  return [heading, `It ${was} ${capitals(game.answer)}.`];
}

function over(view, actions) {
  const { game, rules, phase } = view;
  const [heading, line] = endOf(view);
  const rows = model.played(game, rules).length;
  const asks = model.asksForAnswer(game, rules);
  const canReview = rules.boards === 1 && rows > 0;
  const isWhole = phase === "won" || (rows === rules.turns && !asks);
  const canKeep = canReview && isWhole && !view.isKept && !rules.variant.hasAdversary;
  return {
    heading,
    links: [
      phase === "lost" && wordsButton(fresh("filter"), actions),
      phase === "won" &&
        rules.variant.lies &&
        !game.practice &&
        button("Not won?", actions.denyWin),
    ],
    body: el("p.result", {}, line),
    spoken: line,
    buttons: [
      canReview && button("Review", actions.review, asks ? "" : "primary"),
      canKeep && button("Save to journal", () => actions.keep()),
      game.practice
        ? button("Play again", () => actions.practise())
        : button("New game", actions.newGame),
    ],
  };
}

function countOf(fitting) {
  const boards = fitting.boards.length ? fitting.boards : [fitting];
  const open = boards.filter((board) => !board.solved);
  if (open.some((board) => !board.count)) return `No ${terms.word} fits`;
  if (fitting.boards.length) return `${counted(open.length, "board")} to go`;
  return `${counted(fitting.count, terms.word)} left`;
}

const wordsButton = (fitting, actions) =>
  fitting?.count > 0 &&
  button("See them", actions.showWords, "", { "aria-label": `See the ${terms.words} that fit` });

function playing(view, actions) {
  const { advice } = view;
  const isCounted = advice?.guess && !advice.boards.length;
  const fitting = fresh("filter") ?? (isCounted && { count: advice.remaining, boards: [] });
  const old = latest("filter");
  let heading = status.problem ? "No advice" : "Getting ready";
  if (fitting) heading = countOf(fitting);
  else if (old) heading = `${countOf(old)} (out of date)`;
  const { body, spoken, retry } = bodyOf(view, actions);
  return {
    heading,
    stale: !fitting,
    links: fitting && [
      wordsButton(fitting, actions),
      button("Details", actions.showMore, "on-phone"),
    ],
    body,
    spoken,
    buttons: retry ? [retry] : buttonsOf(view, actions),
  };
}

function bodyOf(view, actions) {
  const { advice, reveal, rules, game } = view;
  const words = reveal === "words" && wordsOfBoard(view);
  if (words?.count) return { body: inBrief(words, actions) };
  if (!advice) return waiting(actions);
  if (!advice.guess) {
    const cause =
      rules.target && advice.remaining
        ? "No win can end on the target now. Undo, or choose another target."
        : `A colour or ${terms.aWord} may be wrong. Tap a row to change it.`;
    return { body: el("p", {}, cause) };
  }
  if (reveal === "word") return offer(view, actions);
  if (reveal === "hint") {
    const probe = advice.reason ? ", and cannot be the answer" : "";
    const hint = `The advised guess starts with ${capitals([...advice.guess][0])}${probe}.`;
    return { body: el("p", {}, hint, stillThinking(view)), spoken: hint };
  }
  let task = "The best guess is hidden.";
  if (game.practice) task = `Find the ${terms.word}. Each guess is rated.`;
  if (game.practice && rules.boards > 1) task = `Find the hidden ${terms.word} on each board.`;
  return { body: el("p.soft", {}, task) };
}

function inBrief({ words, count }, actions) {
  const few = words.slice(0, Math.floor(LETTERS_IN_BRIEF / ([...words[0]].length + 1)));
  const word = (text) => el("span", {}, capitals(text));
  return el(
    "button.brief",
    { onclick: actions.showWords, "data-key": "brief" },
    few.map((text) => [word(text), " "]),
    count > few.length && "…",
  );
}

const stillThinking = ({ isThinking }) => isThinking && el("span.thinking", {}, " Still thinking…");

function offer(view, actions) {
  const { advice, better } = view;
  const word = el(
    "button.guess",
    { onclick: actions.useOffer, "data-key": "guess" },
    el("b", {}, capitals(advice.guess)),
    el("small", {}, `Use this ${terms.word}`),
  );
  const claim = el(
    "div.claim",
    {},
    el(`p.${advice.proved ? "sure" : ""}`, {}, advice.claim),
    stillThinking(view) || familiar(advice),
  );
  const rival =
    better &&
    el(
      "button.better",
      { onclick: actions.useBetter, "data-key": better },
      el("small", {}, "After more thought, use"),
      el("b", {}, capitals(better)),
    );
  return { body: [word, rival || claim], spoken: `Play ${advice.guess}. ${advice.claim}.` };
}

function familiar({ familiar: other, expected }) {
  if (!other) return null;
  const cost = (other.expected - expected).toFixed(2);
  const price = Number(cost) > 0 ? `+${cost} guesses` : "about as good";
  return el("p", {}, "Or ", el("strong", {}, capitals(other.guess)), ` (${price})`);
}

/** Three at most. They speak of the word in the draft or, with none there, of the one on offer. */
function buttonsOf(view, actions) {
  const { advice, reveal, game, rules } = view;
  const onOffer = reveal === "word" && advice?.guess;
  const word = model.isFull(game, rules) ? game.draft.word : !game.draft.word && onOffer;
  const isOwn = word && word !== onOffer;
  const another = terms.word.length > LONGEST_NOUN ? "Another one" : `Another ${terms.word}`;
  // They are there while the advice is awaited too, so that no button moves under a thumb.
  const canReveal = reveal !== "word" && advice?.guess !== null && (game.practice || !isOwn);
  return [
    allGreen(view, actions),
    canReveal && reveal !== "hint" && button("Give me a hint", () => actions.reveal("hint")),
    canReveal && reveal !== "count" && button("Show the best guess", () => actions.reveal("word")),
    isOwn && rules.boards === 1 && button("Rate it", actions.rate),
    onOffer &&
      !isOwn &&
      advice.remaining > 1 &&
      button(another, () => actions.drop("avoid", onOffer)),
    game.practice
      ? button(view.isGivingUp ? "Really give up?" : "Give up", actions.giveUp)
      : word && button("Not accepted?", () => actions.drop("exclude", word)),
  ];
}

function waiting(actions) {
  const { problem, slow } = status;
  const retry = button("Retry", actions.retry, "primary");
  if (problem) {
    const body = el("p.soft", {}, "The message above says why.");
    return { body, retry: problem.final ? button("Undo", () => actions.undo()) : retry };
  }
  let [text, progress] = [slow ? "This is taking a while…" : "Thinking…", bar(0.3, "busy")];
  if (loading.share !== null) {
    const share = Math.round(100 * loading.share);
    text = share > 0 && share < 100 ? `Loading the solver: ${share}%` : "Starting the solver…";
    progress = bar(loading.share);
  }
  return { body: el("div.wait", {}, el("p.soft", {}, text), progress), retry: slow && retry };
}
