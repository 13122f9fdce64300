// These functions change the game. Each then sends any new requests, and redraws the page.

import { editUncolouredRow } from "./game.js";
import { currentRules, refreshReplies, status } from "./questions.js";
import { amendStep, recordStep, store } from "./store.js";

/**
 * `transient.current` holds display state that lasts only until the next `commit`, such as a
 * notice, the doubtful tiles of a screenshot, or how much advice is revealed.
 */
export const transient = { current: {} };

/** Return how much help is shown on this turn: "count", "hint", "words" or "word". */
export const revealLevel = () =>
  transient.current.reveal ?? (store.game.practice ? "count" : store.settings.spoilers);

/** Merge changes into the transient display state, send any new requests, and redraw the page. */
export function updateView(changes) {
  const game = editUncolouredRow(store.game, currentRules());
  if (game !== store.game) amendStep(game);
  transient.current = { ...transient.current, inputError: "", isGivingUp: false, ...changes };
  status.wantsHints = revealLevel() === "hint";
  refreshReplies();
  status.onChange();
}

/** Change the game without adding a step for Undo, as when another board comes into view. */
export function changeWithoutUndo(game, changes) {
  amendStep(game);
  updateView(changes);
}

/**
 * Change the row being entered. Undo takes back successive changes together, unless a change
 * `isSeparateStep`.
 */
export function changeDraft(game, { isSeparateStep = false } = {}) {
  recordStep(game, { isOpen: true, joinsOpenStep: !isSeparateStep });
  // A notice's Undo or Redo button is dropped, since it would act on this change instead.
  const { notice } = transient.current;
  updateView({ notice: notice?.undo || notice?.redo ? notice.withoutUndo : notice });
}

/** Change the game as a step that Undo can take back, and reset the transient display state. */
export function commit(game, changes = {}, stepOptions = {}) {
  recordStep(game, stepOptions);
  transient.current = {};
  status.wordPages = 1;
  updateView(changes);
}

/** Return the display changes that show a notice with an Undo button. */
export const noticeWithUndo = (text) => ({ notice: { text, undo: true } });
