// The panel above the row being entered. It keeps one size, whatever it has to say.

import { $, bar, button, capitals, counted, el, fill, terms } from "./dom.js";
import { loading } from "./engine.js";
import { asksForAnswer, isFull, played } from "./game.js";
import { fresh, latest, status } from "./questions.js";

const DOUBLE_TAP_MS = 350;
const LONGEST_NOUN = 5; // that fits on one of three buttons
let lastTap = { time: -Infinity };

// The second half of a double tap must not press whatever has taken the first button's place.
$("advice").addEventListener(
  "click",
  (event) => {
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    const isNear = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < 24;
    if (event.detail && isNear && tap.time - lastTap.time < DOUBLE_TAP_MS) event.stopPropagation();
    else lastTap = tap;
  },
  true,
);

export function drawAdvice(view, actions) {
  const parts = { editing, playing, won: over, lost: over }[view.phase](view, actions);
  const { heading, body, buttons = [], stale = false } = parts;
  $("advice").setAttribute("aria-busy", stale && !status.problem);
  fill(
    $("advice"),
    el(`h2.${stale ? "stale" : ""}`, { id: "count" }, heading),
    el("div.body", {}, body),
    el("div.buttons", {}, buttons),
  );
  const said = stale ? "" : `${heading}${view.phase === "won" ? "" : "."} ${parts.spoken ?? ""}`;
  if ($("announcer").textContent !== said) $("announcer").textContent = said;
}

function editing({ game }, actions) {
  return {
    heading: `Changing row ${game.editing + 1}`,
    body: el("p", {}, `Type another ${terms.word}, or recolour it below, then enter it.`),
    buttons: [
      button("Cancel", actions.cancel),
      button("Delete this row", actions.remove, "danger"),
    ],
  };
}

function over(view, actions) {
  const { game, rules, phase } = view;
  const rows = played(game, rules).length;
  const asks = asksForAnswer(game, rules);
  const gaveUp = phase === "lost" && rows < rules.turns;
  const isOne = rules.boards === 1 && rows > 0;
  const review = asks ? "Review without it" : "Review this game";
  const lost = game.answer
    ? `It ${rules.variant.hasAdversary ? "could have been" : "was"} ${capitals(game.answer)}.`
    : "Better luck next time.";
  const won = `You won in ${counted(rows, "guess", "guesses")}.`;
  const line = asks ? "What was the answer?" : phase === "won" ? won : lost;
  return {
    heading:
      phase === "won"
        ? "Solved!"
        : gaveUp
          ? rules.target
            ? "Target missed"
            : "Given up"
          : "Out of turns",
    body: el("p.result", {}, line),
    spoken: line,
    buttons: [
      isOne && button(review, actions.review, asks ? "" : "primary"),
      isOne &&
        !asks &&
        !gaveUp &&
        !view.isKept &&
        !rules.variant.hasAdversary &&
        button("Save to journal", actions.keep),
      game.practice
        ? button("Play again", () => actions.practise())
        : button("New game", actions.newGame),
    ],
  };
}

function countOf(sifted) {
  const open = (sifted.boards.length ? sifted.boards : [sifted]).filter((board) => !board.solved);
  if (open.some((board) => !board.count)) return `No ${terms.word} fits`;
  if (sifted.boards.length) return `${counted(open.length, "board")} to go`;
  return `${counted(sifted.count, terms.word)} left`;
}

function playing(view, actions) {
  const advice = fresh("suggest");
  const sifted =
    fresh("filter") ??
    (advice?.guess && !advice.boards.length && { count: advice.remaining, boards: [] });
  const old = latest("filter");
  const heading = sifted
    ? countOf(sifted)
    : old
      ? `${countOf(old)} (out of date)`
      : status.problem
        ? "No advice"
        : "Getting ready";
  if (!advice) return { heading, stale: !sifted, ...waiting(actions) };
  if (!advice.guess) {
    const cause =
      view.rules.target && advice.remaining
        ? "No win can end on the target now. Undo, or choose another target."
        : `A colour or ${terms.aWord} may be wrong. Tap a row to change it.`;
    return { heading, body: el("p", {}, cause) };
  }
  const more = button("Details", actions.showMore, "on-phone");
  const { draft, practice } = view.game;
  const isOwn =
    isFull(view.game, view.rules) && (view.reveal !== "word" || draft.word !== advice.guess);
  const rate = isOwn && view.rules.boards === 1 && button("Rate it", actions.rate);
  const last = practice ? button("Give up", actions.giveUp) : more;
  if (view.reveal === "count") {
    const body = el(
      "p.soft",
      {},
      practice
        ? view.rules.boards > 1
          ? `Find the hidden ${terms.word} on each board.`
          : `Find the ${terms.word}. Each guess is rated.`
        : `The best ${terms.word} is hidden.`,
    );
    return {
      heading,
      body,
      buttons: [button("Give me a hint", () => actions.reveal("hint")), rate, last],
    };
  }
  if (view.reveal === "hint") {
    const first = capitals([...advice.guess][0]);
    const probe = advice.reason ? ", and cannot be the answer" : "";
    const hint = `The advised guess starts with ${first}${probe}.`;
    const buttons = [
      button(practice ? "Show the guess" : `Show the ${terms.word}`, () => actions.reveal("word")),
      rate,
      last,
    ];
    return { heading, body: el("p", {}, hint), spoken: hint, buttons };
  }
  const word = el(
    "button.guess",
    { onclick: () => actions.use(advice.guess), "data-key": "guess" },
    el("b", {}, capitals(advice.guess)),
    el("small", {}, `Use this ${terms.word}`),
  );
  const isLast =
    advice.remaining === 1 &&
    view.game.draft.word === advice.guess &&
    isFull(view.game, view.rules);
  return {
    heading,
    body: [
      word,
      el(
        "div.claim",
        {},
        el(`p.${advice.proved ? "sure" : ""}`, {}, advice.claim),
        familiar(advice),
      ),
    ],
    spoken: `Play ${advice.guess}. ${advice.claim}.`,
    buttons: [
      isLast && !practice
        ? button("All green", actions.allGreen)
        : rate ||
          button(
            terms.word.length > LONGEST_NOUN ? "Another one" : `Another ${terms.word}`,
            () => actions.drop("avoid"),
            "",
            advice.remaining === 1 ? { disabled: "" } : {},
          ),
      practice ? last : button("Not accepted?", () => actions.drop("exclude")),
      more,
    ],
  };
}

function familiar({ familiar: other, expected }) {
  if (!other) return null;
  const cost = (other.expected - expected).toFixed(2);
  return el("p", {}, "Or ", el("strong", {}, capitals(other.guess)), ` (+${cost} guesses)`);
}

function waiting(actions) {
  const { problem, slow } = status;
  const retry = button("Retry", actions.retry, "primary");
  if (problem) {
    const body = el("p.soft", {}, "The message above says why.");
    return { body, buttons: [problem.final ? button("Undo", actions.undo) : retry] };
  }
  if (loading.share !== null) {
    const text =
      loading.share < 1
        ? `Loading the solver: ${Math.round(100 * loading.share)}%`
        : "Starting the solver…";
    return {
      body: el("div.wait", {}, el("p.soft", {}, text), bar(loading.share)),
      buttons: [slow && retry],
    };
  }
  const body = el(
    "div.wait",
    {},
    el("p.soft", {}, slow ? "This is taking a while…" : "Thinking…"),
    bar(0.3, "busy"),
  );
  return { body, buttons: [slow && retry] };
}
