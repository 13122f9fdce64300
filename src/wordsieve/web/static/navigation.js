// This module handles what changes the game from outside: Back and Forward, a link, another tab,
// and midnight.

import { SHAPE_SETTINGS } from "./address.js";
import { changeWithoutUndo, transient, updateView } from "./changes.js";
import { $, openSheets } from "./dom.js";
import { updatePastAnswers } from "./past-answers.js";
import { today } from "./saved.js";
import {
  addSentinelEntry,
  changesShape,
  hasIncompatibleRows,
  hasTemporarySettings,
  loadAddress,
  loadStep,
  SENTINEL_DEPTH,
  savedSettings,
  saveSettings,
  store,
} from "./store.js";

/** An Undo is abandoned if the browser has not gone back within this time. */
const UNDO_TIMEOUT_MS = 1000;
/** This is the Undo that is waiting for the browser to go back, or null. */
let pendingUndo = null;

/**
 * Take back the last step by going back in the browser's history. `quiet` leaves out the "Undone."
 * notice, for an Undo button whose own message said what it takes back.
 */
export function undo({ quiet = false } = {}) {
  if (!store.depth || pendingUndo) return;
  const thisUndo = { quiet };
  pendingUndo = thisUndo;
  // A browser keeps only so many steps, and does not say when there is none to go back to.
  setTimeout(() => {
    if (pendingUndo === thisUndo) pendingUndo = null;
  }, UNDO_TIMEOUT_MS);
  history.back();
}

/** Open the dialog with this id, in such a way that the browser's Back closes it. */
export function openSheet(id) {
  addSentinelEntry();
  if (!$(id).open) $(id).showModal();
}

/** Return a string that changes whenever the game or its date does. */
const gameFingerprint = () => JSON.stringify([store.game, store.day, store.dating]);

/** Respond to Back or Forward: close a dialog, leave the page, or load the game of that step. */
function handleHistoryStep({ depth }) {
  const wentBack = depth < store.depth;
  const before = gameFingerprint();
  if (depth === store.depth) return; // this is the Forward that follows closing a dialog
  if (wentBack && !pendingUndo && openSheets().length) {
    openSheets().at(-1).close();
    return history.forward();
  }
  if (depth === SENTINEL_DEPTH) {
    Object.assign(store, { depth: 0 });
    history.replaceState({ ...history.state, hasStepBefore: false }, "");
    changeWithoutUndo(store.game);
    return history.back();
  }
  loadStep();
  // A step that changed nothing is skipped, as when a letter was typed and then deleted.
  if (wentBack && depth > 0 && gameFingerprint() === before) return history.back();
  const text = pendingUndo ? "Undone." : "Went back a step.";
  transient.current = wentBack && !pendingUndo?.quiet ? { notice: { text, redo: true } } : {};
  pendingUndo = null;
  const shape = [
    ...SHAPE_SETTINGS,
    ...([savedSettings(), store.settings].some(({ game }) => hasIncompatibleRows(game))
      ? ["game"]
      : []),
  ];
  if (!hasTemporarySettings(store.game)) {
    saveSettings(Object.fromEntries(shape.map((name) => [name, store.settings[name]])));
  }
  updateView();
}

/** Load the game that the URL names, and say if it hides a saved game or has another mode. */
export function openFromUrl() {
  const isOverSavedGame = loadAddress();
  const mode = store.settings.mode;
  const savedMode = savedSettings().mode;
  const isOtherMode =
    savedMode && mode !== savedMode && ["normal", "hard", "strict"].includes(mode);
  const text = [
    isOverSavedGame && "Undo goes back to your own game.",
    isOtherMode && `This game is in ${mode} mode. Yours is ${savedMode}.`,
  ].filter(Boolean);
  transient.current = text.length
    ? { notice: { text: text.join(" "), undo: isOverSavedGame } }
    : {};
  updateView();
}

addEventListener("popstate", ({ state }) => (state ? handleHistoryStep(state) : openFromUrl()));
addEventListener("pageshow", (event) => event.persisted && adoptSavedSettings({}));
addEventListener(
  "storage",
  ({ key, oldValue }) => key === "wordsieve" && adoptSavedSettings(JSON.parse(oldValue) ?? {}),
);

/** Apply the saved settings that differ from `before`, unless they would start a new game. */
function adoptSavedSettings(before) {
  for (const [name, value] of Object.entries(savedSettings())) {
    const isNew = value && value !== before[name] && !changesShape(name, value);
    if (isNew) store.settings = { ...store.settings, [name]: value };
  }
  changeWithoutUndo(store.game);
}

/** This is the player's date when it was last checked. */
let lastSeenDay = today();
/** Move an empty board to the new day once midnight has passed. A game under way keeps its day. */
function checkForNewDay() {
  if (lastSeenDay === today()) return;
  lastSeenDay = today();
  if (!store.game.rows.length) store.day = lastSeenDay;
  changeWithoutUndo(store.game);
  updatePastAnswers();
}
setInterval(checkForNewDay, 10_000);
document.addEventListener("visibilitychange", checkForNewDay);
