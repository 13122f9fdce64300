// This module lists the words that fit the clues, with no advice.

import { listMoreWords } from "../actions/games.js";
import { useWord } from "../actions/play.js";
import { $, button, el, setChildren } from "../dom.js";
import { shownBoard } from "../model/game.js";
import { latestReply } from "../service/questions.js";
import { terms } from "../state/store.js";
import { displayWord, formatPercent, pluralise, wording } from "../text.js";

/** This mark follows a past answer in a list of words. */
const PAST_ANSWER_MARK = "↺";

/** Return the mark for a word of a board's list if it is a past answer, or else "". */
export const pastAnswerMark = (board, word) =>
  Object.hasOwn(board.past_answers ?? {}, word) ? PAST_ANSWER_MARK : "";

/**
 * Return whether a board's first word is likelier than the average, so that their order matters.
 */
const hasUnequalChances = ({ count, probabilities }) => probabilities[0] * count > 1.000001;

/** Return the line that explains the mark of a past answer, if a board's list has any. */
export const pastAnswerKey = (board) =>
  Object.keys(board.past_answers ?? {}).length > 0 &&
  el("p.soft", {}, wording("past_answer", { mark: PAST_ANSWER_MARK }));

/** Draw the sheet that lists the words that fit each unsolved board. */
export function drawWords(view) {
  const fitting = view.fitting ?? (view.wordPages && latestReply("filter"));
  if (!fitting) return setChildren($("word-list"), el("p.soft", {}, wording("getting_ready")));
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
        wordButtons(board),
      );
    }),
  );
}

/** Return a button for each word that fits a board, with its chance if the chances differ. */
function wordButtons(board) {
  const isRanked = hasUnequalChances(board);
  const word = (text, rank) =>
    el(
      "button",
      { onclick: () => useWord(text), "data-key": text },
      el("b", {}, displayWord(text), pastAnswerMark(board, text)),
      isRanked && el("small", {}, formatPercent(board.probabilities[rank])),
    );
  return [
    board.count > 1 && el("p.soft", {}, wording(isRanked ? "ranked_words" : "equal_words")),
    pastAnswerKey(board),
    el("div.words", {}, board.words.map(word)),
    board.count > board.words.length && button("Show more", listMoreWords),
  ];
}
