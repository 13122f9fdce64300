// The words that fit, with no advice.

import { $, button, capitals, counted, el, fill, percent, terms } from "./dom.js";
import { shownBoard } from "./game.js";
import { fresh, latest, status } from "./questions.js";

/** The words of the board in view, once they are known. */
export function wordsOfBoard({ game, rules }) {
  const fitting = fresh("filter");
  return fitting && (fitting.boards[shownBoard(game, rules)] ?? fitting);
}

/** Whether the order of a list says anything. */
export const isByLikelihood = ({ count, probabilities }) => probabilities[0] * count > 1.000001;

export function drawWords(view, actions) {
  if (!$("words").open) return fill($("word-list")); // so that nothing is given away unasked
  const fitting = fresh("filter") ?? (status.pages > 1 && latest("filter"));
  if (!fitting) return fill($("word-list"), el("p.soft", {}, "The solver is getting ready…"));
  const boards = [...(fitting.boards.length ? fitting.boards : [fitting]).entries()];
  const shown = shownBoard(view.game, view.rules);
  const open = [...boards.slice(shown), ...boards.slice(0, shown)].filter(([, b]) => !b.solved);
  fill(
    $("word-list"),
    open.map(([index, board]) => {
      const count = counted(board.count, `${terms.word} fits`, `${terms.words} fit`);
      return el(
        "section",
        {},
        el("h2", {}, boards.length > 1 && `Board ${index + 1}: `, count),
        list(board, actions),
      );
    }),
  );
}

function list(board, actions) {
  const isRanked = isByLikelihood(board);
  const word = (text, rank) =>
    el(
      "button",
      { onclick: () => actions.use(text), "data-key": text },
      el("b", {}, capitals(text)),
      isRanked && el("small", {}, percent(board.probabilities[rank])),
    );
  const order = isRanked ? "The likeliest come first." : "Each is as likely as any other.";
  return [
    board.count > 1 && el("p.soft", {}, `${order} Tap one to use it.`),
    el("div.words", {}, board.words.map(word)),
    board.count > board.words.length && button("Show more", actions.listMore),
  ];
}
