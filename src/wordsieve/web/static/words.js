// This module lists the words that fit the clues, with no advice.

import { wording } from "./catalogue.js";
import { $, button, displayWord, el, formatPercent, pluralise, setChildren, terms } from "./dom.js";
import { shownBoard } from "./game.js";
import { currentReply, latestReply, status } from "./questions.js";

/** This mark follows a past answer in a list of words. */
const PAST_ANSWER_MARK = "↺";

/** Return the mark for a word of a board's list if it is a past answer, or else "". */
export const pastAnswerMark = (board, word) =>
  Object.hasOwn(board.past_answers ?? {}, word) ? PAST_ANSWER_MARK : "";

/** Return the words that fit the board in view, with their count, or null until they are known. */
export function wordsOfShownBoard({ game, rules }) {
  const fitting = currentReply("filter");
  return fitting && (fitting.boards[shownBoard(game, rules)] ?? fitting);
}

/**
 * Return whether a board's first word is likelier than the average, so that their order matters.
 */
export const hasUnequalChances = ({ count, probabilities }) => probabilities[0] * count > 1.000001;

/** Draw the dialog that lists the words that fit each unsolved board. */
export function drawWords(view, actions) {
  if (!$("words").open) return setChildren($("word-list")); // a closed dialog holds no spoilers
  const fitting = currentReply("filter") ?? (status.wordPages > 1 && latestReply("filter"));
  if (!fitting) {
    return setChildren($("word-list"), el("p.soft", {}, "The solver is getting ready…"));
  }
  const boards = [...(fitting.boards.length ? fitting.boards : [fitting]).entries()];
  const shown = shownBoard(view.game, view.rules);
  const open = [...boards.slice(shown), ...boards.slice(0, shown)].filter(([, b]) => !b.solved);
  setChildren(
    $("word-list"),
    open.map(([index, board]) => {
      const count = pluralise(board.count, `${terms.word} fits`, `${terms.words} fit`);
      return el(
        "section",
        {},
        el("h2", {}, boards.length > 1 && `Board ${index + 1}: `, count),
        wordButtons(board, actions),
      );
    }),
  );
}

/** Return a button for each word that fits a board, with its chance if the chances differ. */
function wordButtons(board, actions) {
  const isRanked = hasUnequalChances(board);
  const word = (text, rank) =>
    el(
      "button",
      { onclick: () => actions.useWord(text), "data-key": text },
      el("b", {}, displayWord(text), pastAnswerMark(board, text)),
      isRanked && el("small", {}, formatPercent(board.probabilities[rank])),
    );
  const order = isRanked ? "The likeliest come first." : "Each is as likely as any other.";
  return [
    board.count > 1 && el("p.soft", {}, `${order} Tap one to use it.`),
    Object.keys(board.past_answers ?? {}).length > 0 &&
      el("p.soft", {}, wording("past_answer", { mark: PAST_ANSWER_MARK })),
    el("div.words", {}, board.words.map(word)),
    board.count > board.words.length && button("Show more", actions.listMoreWords),
  ];
}
