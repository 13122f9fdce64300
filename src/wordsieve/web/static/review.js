// This module draws the review of a finished game, whether it is on the board or in the journal.

import { describeRow, readOnlyTiles } from "./board.js";
import { wording } from "./catalogue.js";
import {
  $,
  button,
  capitalise,
  displayWord,
  el,
  maskWord,
  pluralise,
  progressBar,
  setChildren,
  terms,
} from "./dom.js";
import { parseRow } from "./game.js";
import { currentReply, requestKey, status } from "./questions.js";
import { today } from "./saved.js";
import { withSettingLabels } from "./settings.js";
import { shareOrCopy } from "./share.js";
import { store } from "./store.js";
import { isUnfinished } from "./thinking.js";

const SKILL_EXPLANATION =
  "Skill is how near your guess came to the best one, before the colours were known: 100 means just as good.";
const LUCK_EXPLANATION = " Luck is how kind the colours were: 50 is ordinary.";

/** Draw the review of the game on the board, if that game is over and the player asked for one. */
export function drawReview({ phase }, actions) {
  const isWanted = ["won", "lost"].includes(phase) && status.reviewKey === requestKey("review");
  const review = isWanted && currentReply("review");
  const { problem } = status;
  if (!isWanted) setChildren($("review"));
  else if (review) {
    const dayQuestion = review.page.earlier_day;
    const question =
      dayQuestion &&
      el(
        "section",
        {},
        el("p", {}, dayQuestion.question),
        el("div.pair", {}, dayButtons(dayQuestion, actions.reviewOnDay)),
      );
    setChildren($("review"), question, reviewSections(review));
  } else {
    setChildren(
      $("review"),
      reviewPlaceholder(problem?.text, !problem?.isRefusal && actions.retry),
    );
  }
}

/**
 * Return the two buttons that say which puzzle a game was: the current day's, or that of an earlier
 * `day`, which may be null if it is unknown.
 */
export const dayButtons = ({ day }, choose) => [
  button(store.day === today() ? "Today's" : store.day, () => choose(store.day)),
  button(day ? "The earlier one" : "An earlier one", () => choose(day)),
];

/** Return what stands in for a review: a progress bar, or the `problem` that prevented it. */
export function reviewPlaceholder(problem, retry) {
  if (!problem) return el("section", {}, el("h2", {}, "Reviewing…"), progressBar(0.3, "busy"));
  return el(
    "section",
    {},
    el("h2", {}, "No review"),
    el("p.problem", {}, withSettingLabels(problem)),
    retry && button("Retry", retry),
  );
}

/**
 * Return the sections of a review: its summary, each turn, the solver's game and the share text.
 */
export function reviewSections(review) {
  if (review.solver_turns) return boardsReviewSections(review);
  const isCounted = review.feedback === "counts";
  const hasLuck = review.luck !== null;
  const isThinking = isUnfinished(review) && !review.proved;
  return [
    el(
      "section",
      {},
      el("div.line", {}, el("h2", {}, review.page.heading), shareButton(review)),
      [...review.summary, ...review.notes].map((line) => el("p", {}, withSettingLabels(line))),
      el("p.soft", {}, SKILL_EXPLANATION, hasLuck && LUCK_EXPLANATION),
      el("p.soft", {}, isThinking ? "Still thinking…" : review.details.join(" ")),
    ),
    review.turns.map((each) => turnSection(each, isCounted)),
    review.solver &&
      el(
        "section",
        {},
        el("h3", {}, wording("solvers_game")),
        review.solver.clues.map((clue) => miniRow(clue.replace(/^[^=]+/, maskWord), isCounted)),
      ),
    sharePreview(review),
  ];
}

/** Return the button that shares a review's spoiler-free text. */
function shareButton({ grid }) {
  const share = ({ target }) =>
    shareOrCopy({ text: grid }, grid, target, target.closest(".sheet").querySelector("pre"));
  return button("Share", share, "primary");
}

/** Return the section that shows the text that the Share button sends. */
const sharePreview = ({ grid }) =>
  el("section", {}, el("h3", {}, "What Share sends: no spoiler"), el("pre", {}, grid));

/**
 * Return the sections of the review of several boards: the words left on each board at each turn,
 * for the player and for the solver.
 */
function boardsReviewSections(review) {
  const cell = (colours, remaining) => {
    if (!colours) return el("td");
    return remaining ? el("td", {}, remaining.toLocaleString("en")) : el("td.won", {}, "✓");
  };
  const row = ({ guess, colours, remaining }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, displayWord(guess)),
      colours.map((each, board) => cell(each, remaining[board])),
    );
  const table = (title, turns) => {
    const headings = ["Board", ...turns[0].colours.map((_, board) => String(board + 1))];
    const head = el(
      "tr",
      {},
      headings.map((text) => el("th", { scope: "col" }, text)),
    );
    const body = el("div.words-left", {}, el("table", {}, head, turns.map(row)));
    return el("section", {}, el("h3", {}, title), body);
  };
  return [
    el(
      "section",
      {},
      el("div.line", {}, el("h2", {}, "Review"), shareButton(review)),
      [...review.summary, ...review.notes].map((line) => el("p", {}, withSettingLabels(line))),
      el("p.soft", {}, `Each number is the ${terms.words} left on that board after the guess.`),
    ),
    table("Your game", review.turns),
    review.solver && table(wording("solvers_game"), review.solver_turns),
    sharePreview(review),
  ];
}

/**
 * Return a clue as a row of small tiles, with a label for screen readers. The tile at the place
 * `lie`, counted from 1, is crossed out.
 */
export function miniRow(clue, isCounted, lie) {
  const { word, colours } = parseRow(clue);
  return el(
    "div.mini",
    { role: "img", "aria-label": describeRow(word, colours[0], isCounted) },
    readOnlyTiles(word, colours[0], {
      isCounted,
      extraClassOf: (place) => (place + 1 === lie ? "lie" : ""),
    }),
  );
}

/** Return the section of a review that shows one turn, with its remarks, skill and luck. */
function turnSection(turn, isCounted) {
  const scoreBar = (name, value) =>
    el(
      "li",
      {},
      el("span", {}, name),
      progressBar(value / 100, name.toLowerCase()),
      el("span", {}, String(value)),
    );
  const remarks = [
    `${capitalise(turn.comment)}.`,
    turn.before > 1 &&
      `${pluralise(turn.before, terms.word)} down to ${turn.remaining.toLocaleString("en")}.`,
    ...turn.remarks,
  ];
  return el(
    "section.turn",
    {},
    miniRow(`${turn.guess}=${turn.colours}`, isCounted, turn.lie),
    el("p.soft", {}, remarks.filter(Boolean).join(" ")),
    el(
      "ul.bars",
      {},
      !turn.given && scoreBar("Skill", turn.skill),
      turn.luck !== null && scoreBar("Luck", turn.luck),
    ),
  );
}
