// What the page has to tell, under the rows. It is worked out afresh from the present state.

import { limits } from "./catalogue.js";
import { $, button, capitals, el, fill, terms } from "./dom.js";
import { dismissNotes, freshen, freshening } from "./fresh.js";
import { played, shownBoard, untouchedRows } from "./game.js";
import { fresh, rating, refusedSettings, status } from "./questions.js";
import { dayButtons } from "./review.js";
import { today } from "./saved.js";
import { inPageWords, labelOf } from "./settings.js";
import { store } from "./store.js";
import { isUnfinished } from "./thinking.js";

const message = (text, kind, ...buttons) =>
  el(`div.message.${kind}`, {}, el("p", {}, inPageWords(text)), ...buttons);
const closer = (action) => button("✕", action, "", { "aria-label": "Dismiss" });

export function drawMessages(view, actions) {
  const parts = [problem, notice, whichDay, slip, rated, leftOut, notes, pastAnswers, otherDay];
  fill(
    $("messages"),
    parts.map((part) => part(view, actions)),
  );
}

function problem({ phase, advice }, actions) {
  if (!status.problem) return null;
  const needsRetry = !status.problem.final && (phase !== "playing" || advice);
  return message(status.problem.text, "problem", needsRetry && button("Retry", actions.retry));
}

const notice = ({ notice: told }, actions) =>
  told &&
  message(
    told.text,
    told.problem ? "problem" : told.replaced ? "offer" : "",
    told.undo && button("Undo", () => actions.undo({ quiet: true })),
    told.redo && button("Redo", actions.redo),
    told.replaced && button("Undo", () => actions.unreplace(told.replaced)),
    told.journal && button("Journal", () => actions.openRecord(told.journal)),
    closer(actions.dismiss),
  );

const whichDay = ({ dayQuestion: asked }, actions) =>
  asked && message(asked.question, "offer", ...dayButtons(asked, actions.keepOn));

/**
 * What may be wrong with the colours, one thing at a time: a `row` of a `board` that may never have
 * been coloured, or a `fix`. No small fix can mend the first, so it is asked about first.
 */
export function slipInQuestion({ game, rules, phase, advice, isUncoloured, slipsDenied = 0 }) {
  if (phase !== "playing" || game.practice) return null;
  const fixes = advice?.corrections ?? [];
  const board = fixes.length ? fixes[0].board - 1 : shownBoard(game, rules);
  let rows = [];
  if (fixes.length || (advice && !advice.guess && !advice.remaining)) {
    rows = untouchedRows(game, rules, board).toReversed();
  } else if (isUncoloured) rows = [game.rows.length - 1];
  return [...rows.map((row) => ({ row, board })), ...fixes.map((fix) => ({ fix }))][slipsDenied];
}

function slip({ slip: doubted, advice, rules, phase }, actions) {
  if (!doubted) {
    const fitting = ["won", "lost"].includes(phase) && fresh("filter");
    const isWrong = fitting && [fitting, ...fitting.boards].some((board) => !board.count);
    const text = `No listed ${terms.word} gives all these colours. If one is wrong, tap its row.`;
    return isWrong && message(text, "fix");
  }
  const { fix, row, board } = doubted;
  if (!fix) {
    return message(
      `Did you colour row ${row + 1}${rules.boards > 1 ? ` of board ${board + 1}` : ""}?`,
      "fix",
      button("Colour it", () => actions.edit(row, board)),
      button("It's right", actions.denySlip),
    );
  }
  return message(
    `${advice.guess ? `Only unlikely ${terms.words} fit. ` : ""}${fix.question}`,
    "fix",
    button("Fix", () => actions.fix(fix), "", { "aria-label": `Fix it: ${fix.question}` }),
    button("No", actions.denySlip, "", { "data-key": fix.question }),
  );
}

/** The reasons name no other word, so they spoil nothing. */
function rated({ game, notice: told, reveal }) {
  const asked = !told?.isQuiet && rating();
  if (!asked) return null;
  const { guess, refusal, ratings: [result] = [] } = asked;
  if (!result) return message(refusal ?? `Rating ${capitals(guess)}…`, refusal ? "problem" : "");
  // An unproved rival may not be the word on offer.
  const namesBest = reveal === "word" && !game.practice && result.proved && result.skill < 100;
  const sentences = [
    `${capitals(guess)}: ${result.comment} (skill ${result.skill}).`,
    result.reasons[0],
    namesBest && `${capitals(result.best)} is better.`,
    !result.proved && (isUnfinished(asked) ? "Still thinking…" : `${result.claim}.`),
  ];
  const isTrap = result.trap && result.risk >= limits.notableRisk;
  return message(sentences.filter(Boolean).join(" "), isTrap ? "fix" : "");
}

function leftOut({ game, notice: told, phase }, actions) {
  const words = [...game.exclude, ...game.avoid].map(capitals).join(", ");
  const isShown = words && !told && phase === "playing";
  return isShown && message(`Left out: ${words}.`, "", button("Put back", actions.putBack));
}

function notes({ game, rules, advice, reveal }, actions) {
  const isStart = !game.rows.length;
  const texts = new Set([
    ...((isStart && fresh("game")?.notes) || []),
    ...(fresh("filter")?.notes ?? []),
    ...((!(game.practice && reveal !== "word") && advice?.notes) || []),
  ]);
  if (!isStart) for (const text of fresh("game")?.notes ?? []) texts.delete(text); // seen by now
  if (game.rows.length > played(game, rules).length) {
    texts.add("The game was over before the last row, which is not counted.");
  }
  return [
    Object.keys(refusedSettings()).map((name) =>
      message(
        `Your “${labelOf(name)}” setting does not fit, so it is not used.`,
        "",
        button("See why", actions.openSettings),
      ),
    ),
    [...texts].map((text) => message(text, "")),
  ];
}

function pastAnswers({ game, rules }) {
  if (game.rows.length) return null;
  return [
    freshening.offer &&
      !rating() &&
      !game.practice &&
      rules.variant.hasPuzzles &&
      message(
        freshening.offer,
        "offer",
        button("Yes, fetch them", () => freshen(true)),
        button("No", () => freshen(false)),
      ),
    freshening.notes.length > 0 &&
      message(freshening.notes.slice(0, 3).join(" "), "", closer(dismissNotes)),
  ];
}

const otherDay = ({ game, rules }, actions) =>
  store.day !== today() &&
  !game.practice &&
  rules.variant.hasPuzzles &&
  message(`This is the puzzle of ${store.day}.`, "", button("Start today's", actions.newGame));
