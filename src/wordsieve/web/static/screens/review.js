// This module draws the review of a finished game, whether it is on the board or in the journal.
// A review shows no score or grade, and cannot be shared, until its search has ended.

import { retry, reviewOnDay } from "../actions/games.js";
import { copyLabel, shareOrCopy } from "../actions/share.js";
import { $, button, el, progressBar, setChildren } from "../dom.js";
import { currentReply } from "../service/questions.js";
import { isUnfinished } from "../service/thinking.js";
import { today } from "../state/saved.js";
import { store, terms } from "../state/store.js";
import { capitalise, displayWord, localDate, maskWord, pluralise, wording } from "../text.js";
import { withSettingLabels } from "./settings.js";
import { miniRow } from "./tiles.js";
import { pastAnswerKey, pastAnswerMark } from "./words.js";

/** Draw the review of the saved game that was chosen, or else of the game on the board. */
export function drawReview() {
  const saved = store.savedReview;
  const review = saved ? saved.review : currentReply("review");
  const problem = saved ? saved.problem : store.requests.problem?.text;
  const canRetry = !saved && !store.requests.problem?.isRefusal;
  const question = !saved && review?.page.earlier_day;
  if (problem) {
    const reason = el("p.problem", {}, withSettingLabels(problem));
    const again = canRetry && button("Retry", retry);
    return setChildren($("verdict"), el("section", {}, el("h2", {}, "No review"), reason, again));
  }
  if (!review) return setChildren($("verdict"), el("section", {}, reviewProgress()));
  const sections = review.solver_turns ? boardsReviewSections : reviewSections;
  setChildren($("verdict"), sections(review, question));
}

/**
 * Return the two buttons that say which puzzle a game was: the current day's, or that of an earlier
 * `day`, which may be null if it is unknown.
 */
export const dayButtons = ({ day }, choose) => [
  button(store.day === today() ? "Today's" : localDate(store.day), () => choose(store.day)),
  button(day ? "The earlier one" : "An earlier one", () => choose(day)),
];

/** Return what shows that a review is still being worked out. */
const reviewProgress = () => [el("p.verdict", {}, wording("reviewing")), progressBar(0.3, "busy")];

/** Return a paragraph of small print for each of these sentences. */
const smallPrint = (lines) => lines.map((line) => el("p.soft", {}, withSettingLabels(line)));

/**
 * Return the sections of a review: its scores, verdict and two grids, and a card for each turn.
 * Any `question` asks which day's puzzle it was.
 */
function reviewSections(review, question) {
  const isSettled = !isUnfinished(review);
  const isCounted = review.feedback === "counts";
  const hasLuck = review.luck !== null;
  const [verdict, ...comparisons] = review.summary;
  const score = (name, value, scale) =>
    el(
      `li.${name.toLowerCase()}`,
      {},
      el("b", {}, isSettled ? String(value) : "…"),
      el("span", {}, name),
      el("small", {}, wording(scale)),
    );
  const grid = (title, clues) =>
    el(
      "div",
      {},
      el("h3", {}, title),
      clues.map((clue) => miniRow(clue.replace(/^[^=]+/, maskWord), isCounted)),
    );
  const played = review.turns.map(({ guess, colours }) => `${guess}=${colours}`);
  return [
    el(
      "section",
      {},
      el(
        "ul.scores",
        {},
        score("Skill", review.skill, "skill_scale"),
        hasLuck && score("Luck", review.luck, "luck_scale"),
      ),
      isSettled ? el("h2.verdict", {}, verdict) : reviewProgress(),
      el(
        "div.grids",
        {},
        grid("You", played),
        isSettled && review.solver && grid("The solver", review.solver.clues),
      ),
      question && [
        el("p", {}, question.question),
        el("div.pair", {}, dayButtons(question, reviewOnDay)),
      ],
      shareButton(review),
      isSettled && smallPrint([...comparisons, ...review.notes]),
    ),
    review.turns.map((turn, row) =>
      turnCard(turn, review.page.words_left[row], { isCounted, isSettled }),
    ),
    el(
      "section",
      {},
      smallPrint([wording("skill_meaning"), hasLuck && wording("luck_meaning")].filter(Boolean)),
      isSettled && smallPrint(review.details),
    ),
    sharePreview(review),
  ];
}

/** Return the button that shares a review's spoiler-free text, once that can no longer change. */
function shareButton(review) {
  const { grid } = review;
  const share = () => shareOrCopy({ text: grid }, grid, "Share", $("verdict").querySelector("pre"));
  const disabled = isUnfinished(review) && { disabled: "" };
  return button(copyLabel("Share"), share, "primary", { "data-key": "Share", ...disabled });
}

/** Return the section that shows the text that the Share button sends. */
const sharePreview = (review) =>
  !isUnfinished(review) &&
  el("section", {}, el("h3", {}, "What Share sends"), el("pre", {}, review.grid));

/** Return the card for one turn, with its grade, its remarks and the words that it `left`. */
function turnCard(turn, left, { isCounted, isSettled }) {
  const scores = [!turn.given && `Skill ${turn.skill}`, turn.luck !== null && `Luck ${turn.luck}`];
  const words = left.words.map((word) => displayWord(word) + pastAnswerMark(left, word));
  return el(
    "section.turn",
    {},
    el(
      "div.line",
      {},
      miniRow(`${turn.guess}=${turn.colours}`, isCounted, turn.lie),
      el("div.grades", {}, isSettled && scores.filter(Boolean).map((text) => el("span", {}, text))),
    ),
    isSettled && el("p", {}, el("b", {}, `${capitalise(turn.comment)}. `), turn.remarks.join(" ")),
    !left.solved &&
      el(
        "details",
        {},
        el(
          "summary",
          {},
          wording("narrowed", {
            before: pluralise(turn.before, terms.word),
            after: turn.remaining.toLocaleString("en"),
          }),
        ),
        el("p.left", {}, words.join(", "), left.count > words.length && ", …"),
        pastAnswerKey(left),
      ),
  );
}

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
  if (isUnfinished(review))
    return [el("section", {}, reviewProgress()), table("Your game", review.turns)];
  return [
    el(
      "section",
      {},
      el("div.line", {}, el("h2", {}, "Review"), shareButton(review)),
      [...review.summary, ...review.notes].map((line) => el("p", {}, withSettingLabels(line))),
      el("p.soft", {}, wording("boards_key")),
    ),
    table("Your game", review.turns),
    review.solver && table(wording("solvers_game"), review.solver_turns),
    sharePreview(review),
  ];
}
