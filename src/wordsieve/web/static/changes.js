// Changing the game. Each change asks its new questions, and has the page drawn again.

import { askingForColours } from "./game.js";
import { refresh, rules, status } from "./questions.js";
import { amend, step, store } from "./store.js";

/** `passing` lasts only until the next commit: a `notice`, `doubts` about tiles, what is revealed. */
export const shown = { passing: {} };

export function update(changes) {
  const game = askingForColours(store.game, rules());
  if (game !== store.game) amend(game);
  shown.passing = { ...shown.passing, complaint: "", isGivingUp: false, ...changes };
  refresh();
  status.onChange();
}

/** A change that there is nothing to undo about, such as which board is in view. */
export function change(game, changes) {
  amend(game);
  update(changes);
}

/** Work on the draft. It joins the open step, unless it is to be undone `apart` from that. */
export function draft(game, { apart = false } = {}) {
  step(game, { isOpen: true, completes: !apart });
  const { notice } = shown.passing; // whose Undo would now take back something else
  update({ notice: notice?.undo || notice?.redo ? notice.lasting : notice });
}

export function commit(game, changes = {}, how = {}) {
  step(game, how);
  shown.passing = {};
  status.pages = 1;
  update(changes);
}

export const undoable = (text) => ({ notice: { text, undo: true } });
