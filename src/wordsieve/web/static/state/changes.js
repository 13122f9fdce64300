// These functions change the game or what is on screen. Each then sends any new requests, and
// redraws the page.

import { editUncolouredRow } from "../model/game.js";
import { currentRules } from "../service/questions.js";
import { refreshReplies } from "../service/requests.js";
import { addSentinelEntry, amendStep, recordStep } from "./steps.js";
import { stopTask, store } from "./store.js";

/** Merge changes into this turn's display state, send any new requests, and redraw the page. */
export function updateView(changes) {
  const game = editUncolouredRow(store.game, currentRules());
  if (game !== store.game) amendStep(game);
  store.turn = { ...store.turn, inputError: "", isGivingUp: false, ...changes };
  refreshReplies();
  store.redraw();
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
  const { notice } = store.turn;
  updateView({ notice: notice?.undo || notice?.redo ? notice.withoutUndo : notice });
}

/** Change the game as a step that Undo can take back, and reset this turn's display state. */
export function commit(game, changes = {}, stepOptions = {}) {
  recordStep(game, stepOptions);
  store.turn = {};
  updateView(changes);
}

/** Return the display changes that show a notice with an Undo button. */
export const noticeWithUndo = (text) => ({ notice: { text, undo: true } });

/** Open a sheet, in such a way that the browser's Back closes it. It replaces the menu. */
export function openSheet(id) {
  addSentinelEntry();
  store.sheets = [...store.sheets.filter((other) => other !== id && other !== "menu"), id];
  updateView();
}

/** Close a sheet, and cancel the task of the same name that was filling it. */
export function closeSheet(id) {
  stopTask(id);
  store.sheets = store.sheets.filter((other) => other !== id);
  updateView();
}

/** Close every open sheet. */
export function closeSheets() {
  for (const id of store.sheets) closeSheet(id);
}
