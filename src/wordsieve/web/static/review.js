// The review of a finished game.

import { spoken, tiles } from "./board.js";
import { copyPrevious } from "./details.js";
import { $, bar, button, capitalised, capitals, counted, el, fill, terms } from "./dom.js";
import { parseRow } from "./game.js";
import { fresh, keyOf, status } from "./questions.js";
import { inPageWords } from "./settings.js";
import { store } from "./store.js";

const EXPLAINED =
  "Skill is how near your guess came to the best one, before the colours were known: 100 means just as good.";
const LUCK_EXPLAINED = " Luck is how kind the colours were: 50 is ordinary.";

export function drawReview({ game, phase }, actions) {
  const isWanted = ["won", "lost"].includes(phase) && status.reviewOf === keyOf("review");
  const review = isWanted && fresh("review");
  if (!review) {
    const { problem } = status;
    const state = problem
      ? [
          el("p.problem", {}, inPageWords(problem.text)),
          !problem.final && button("Retry", actions.retry),
        ]
      : bar(0.3, "busy");
    fill(
      $("review"),
      isWanted && el("section", {}, el("h2", {}, problem ? "No review" : "Reviewing…"), state),
    );
    return;
  }
  const hasLuck = review.luck !== null;
  const share = (event) =>
    navigator.share?.({ text: review.grid }).catch(() => {}) ?? copyPrevious(event);
  fill(
    $("review"),
    el(
      "section",
      {},
      el("h2", {}, `Your review: skill ${review.skill}`, hasLuck && `, luck ${review.luck}`),
      [...review.summary, ...review.notes].map((line) => el("p", {}, inPageWords(line))),
      review.date &&
        review.date !== store.day &&
        !game.practice &&
        button("No, it was today's puzzle", actions.reviewAsToday),
      el("p.soft", {}, EXPLAINED, hasLuck && LUCK_EXPLAINED),
      el("p.soft", {}, review.page.details.join(" ")),
    ),
    review.turns.map(turn),
    review.solver &&
      el("section", {}, el("h3", {}, "The solver's own game"), review.solver.clues.map(miniRow)),
    el(
      "section",
      {},
      el("h3", {}, "Share it, with no spoiler"),
      el("pre", {}, review.grid),
      button("Share", share, "primary"),
    ),
  );
}

export function miniRow(clue) {
  const { word, colours } = parseRow(clue);
  return el(
    "div.mini",
    { role: "img", "aria-label": spoken(word, colours[0]) },
    tiles(word, colours[0]),
  );
}

function turn(played) {
  const score = (name, value) =>
    el(
      "li",
      {},
      el("span", {}, name),
      bar(value / 100, name.toLowerCase()),
      el("span", {}, String(value)),
    );
  const fault = played.broken.length
    ? `It broke the mode's rule: ${played.broken.join("; ")}.`
    : played.ignored.length > 0 &&
      played.skill < 100 &&
      `It ignored that ${played.ignored.join("; ")}.`;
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
    miniRow(`${played.guess}=${played.colours}`),
    el("p.soft", {}, remarks.filter(Boolean).join(" ")),
    el(
      "ul.bars",
      {},
      score("Skill", played.skill),
      played.luck !== null && score("Luck", played.luck),
    ),
  );
}
