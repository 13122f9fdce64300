// The review of a finished game.

import { miniRow } from "./board.js";
import { $, bar, capitals, counted, el, fill } from "./dom.js";

export function drawReview(review) {
  $("review").hidden = !review;
  if (!review) return;
  if (review === "waiting") return fill($("review"), el("h2", { tabindex: -1, "data-key": "title" }, "Reviewing…"));
  fill($("review"),
    el("h2", { tabindex: -1, "data-key": "title" }, `Your review: skill ${review.skill}, luck ${review.luck}`),
    el("p.soft", {}, `You gave away ${review.proved ? "" : "about "}${review.loss.toFixed(2)} guesses against the best play.`),
    review.turns.map(turn),
    review.solver && el("div.turn", {}, el("h3", {}, "The solver's own game"), review.solver.clues.map(miniRow)));
}

function turn(played) {
  const score = (name, kind, value) => el("li", {}, el("span", {}, name), bar(value / 100, kind), el("span", {}, String(value)));
  const comment = played.comment[0].toUpperCase() + played.comment.slice(1);
  const better = played.skill < 100 && `${capitals(played.best)} was better by ${played.loss.toFixed(3)}${played.proved ? "" : " (an estimate)"}.`;
  const unsure = played.skill === 100 && !played.proved && "Not proved best.";
  const fault = played.broken.length ? `It broke the mode's rule: ${played.broken.join("; ")}.`
    : played.ignored.length > 0 && `It ignored that ${played.ignored.join("; ")}.`;
  const left = `${counted(played.before, "word")} down to ${played.remaining.toLocaleString("en")}.`;
  return el("div.turn", {}, miniRow(`${played.guess}=${played.colours}`),
    el("p.soft", {}, [`${comment}.`, left, better, unsure, fault].filter(Boolean).join(" ")),
    el("ul.bars", {}, score("Skill", "", played.skill), score("Luck", "luck", played.luck)));
}
