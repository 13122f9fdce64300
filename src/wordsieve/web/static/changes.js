// Changing the game. Each change asks its new questions, and has the page drawn again.

import { refresh, status } from "./questions.js";
import { amend, step } from "./store.js";

/** `passing` lasts only until the next step: a `notice`, `doubts` about tiles, what is revealed. */
export const shown = { passing: {} };

export function update(changes) {
  shown.passing = { ...shown.passing, complaint: "", ...changes };
  refresh();
  status.onChange();
}

export function change(game, changes) {
  amend(game);
  update(changes);
}

export function commit(game, changes = {}, how = {}) {
  step(game, how);
  shown.passing = {};
  status.listed = 8;
  update(changes);
}

export const undoable = (text) => ({ notice: { text, undo: true } });
