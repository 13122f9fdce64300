// The review of a finished game: the one on the board, or one from the journal.

import { spoken, tiles } from "./board.js";
import { $, bar, button, capitalised, capitals, counted, el, fill, masked, terms } from "./dom.js";
import { parseRow } from "./game.js";
import { fresh, keyOf, status } from "./questions.js";
import { today } from "./saved.js";
import { inPageWords } from "./settings.js";
import { share } from "./share.js";
import { store } from "./store.js";
import { isUnfinished } from "./thinking.js";

const EXPLAINED =
  "Skill is how near your guess came to the best one, before the colours were known: 100 means just as good.";
const LUCK_EXPLAINED = " Luck is how kind the colours were: 50 is ordinary.";

export function drawReview({ phase }, actions) {
  const isWanted = ["won", "lost"].includes(phase) && status.reviewOf === keyOf("review");
  const review = isWanted && fresh("review");
  const { problem } = status;
  if (!isWanted) fill($("review"));
  else if (review) {
    const asked = review.page.earlier_day;
    const question =
      asked &&
      el(
        "section",
        {},
        el("p", {}, asked.question),
        el("div.pair", {}, dayButtons(asked, actions.reviewOn)),
      );
    fill($("review"), question, reviewOf(review));
  } else {
    fill($("review"), awaitedReview(problem?.text, !problem?.final && actions.retry));
  }
}

/** The two replies to a question about the game's day. An earlier `day` may be unknown. */
export const dayButtons = ({ day }, choose) => [
  button(store.day === today() ? "Today's" : store.day, () => choose(store.day)),
  button(day ? "The earlier one" : "An earlier one", () => choose(day)),
];

export function awaitedReview(problem, retry) {
  if (!problem) return el("section", {}, el("h2", {}, "Reviewing…"), bar(0.3, "busy"));
  return el(
    "section",
    {},
    el("h2", {}, "No review"),
    el("p.problem", {}, inPageWords(problem)),
    retry && button("Retry", retry),
  );
}

export function reviewOf(review) {
  const isCounted = review.feedback === "counts";
  const hasLuck = review.luck !== null;
  const shareGrid = ({ target }) =>
    share(
      { text: review.grid },
      review.grid,
      target,
      target.closest(".sheet").querySelector("pre"),
    );
  const isThinking = isUnfinished(review) && !review.proved;
  return [
    el(
      "section",
      {},
      el(
        "div.line",
        {},
        el("h2", {}, `Skill ${review.skill}`, hasLuck && `, luck ${review.luck}`),
        button("Share", shareGrid, "primary"),
      ),
      [...review.summary, ...review.notes].map((line) => el("p", {}, inPageWords(line))),
      el("p.soft", {}, EXPLAINED, hasLuck && LUCK_EXPLAINED),
      el("p.soft", {}, isThinking ? "Still thinking…" : review.details.join(" ")),
    ),
    review.turns.map((each) => turn(each, isCounted)),
    review.solver &&
      el(
        "section",
        {},
        el("h3", {}, "The solver's own game"),
        review.solver.clues.map((clue) => miniRow(clue.replace(/^[^=]+/, masked), isCounted)),
      ),
    el("section", {}, el("h3", {}, "What Share sends: no spoiler"), el("pre", {}, review.grid)),
  ];
}

export function miniRow(clue, isCounted) {
  const { word, colours } = parseRow(clue);
  return el(
    "div.mini",
    { role: "img", "aria-label": spoken(word, colours[0], isCounted) },
    tiles(word, colours[0], { isCounted }),
  );
}

function turn(played, isCounted) {
  const score = (name, value) =>
    el(
      "li",
      {},
      el("span", {}, name),
      bar(value / 100, name.toLowerCase()),
      el("span", {}, String(value)),
    );
  const fault =
    played.broken.length > 0 && `It broke the mode's rule: ${played.broken.join("; ")}.`;
  const remarks = [
    `${capitalised(played.comment)}.`,
    played.before > 1 &&
      `${counted(played.before, terms.word)} down to ${played.remaining.toLocaleString("en")}.`,
    ...(played.skill === 100 && played.proved ? [] : played.reasons),
    fault,
    played.skill < 100 && `${capitals(played.best)} ${played.proved ? "was" : "seemed"} better.`,
  ];
  return el(
    "section.turn",
    {},
    miniRow(`${played.guess}=${played.colours}`, isCounted),
    el("p.soft", {}, remarks.filter(Boolean).join(" ")),
    el(
      "ul.bars",
      {},
      score("Skill", played.skill),
      played.luck !== null && score("Luck", played.luck),
    ),
  );
}
