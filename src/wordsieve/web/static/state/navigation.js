// This module handles what changes the game from outside: Back and Forward, a link, another tab,
// and midnight.

import { SHAPE_SETTINGS } from "../model/address.js";
import { wording } from "../text.js";
import { changeWithoutUndo, closeSheet, updateView } from "./changes.js";
import { today } from "./saved.js";
import {
  changesShape,
  hasIncompatibleRows,
  hasTemporarySettings,
  savedSettings,
  saveSettings,
} from "./settings.js";
import { loadAddress, loadStep, SENTINEL_DEPTH } from "./steps.js";
import { runLater, store } from "./store.js";

/** An Undo is abandoned if the browser has not gone back within this time. */
const UNDO_TIMEOUT_MS = 1000;
/** The page looks this often for whether midnight has passed. */
const DAY_CHECK_MS = 10_000;

/**
 * Take back the last step by going back in the browser's history. `quiet` leaves out the "Undone."
 * notice, for an Undo button whose own message said what it takes back.
 */
export function undo({ quiet = false } = {}) {
  if (!store.depth || store.browser.pendingUndo) return;
  store.browser.pendingUndo = { quiet };
  // A browser keeps only so many steps, and does not say when there is none to go back to.
  runLater("undo", UNDO_TIMEOUT_MS, () => {
    store.browser.pendingUndo = null;
  });
  history.back();
}

/** Return a string that changes whenever the game or its date does. */
const gameFingerprint = () => JSON.stringify([store.game, store.day, store.dating]);

/** Respond to Back or Forward: close a dialog, leave the page, or load the game of that step. */
function handleHistoryStep({ depth }) {
  const { pendingUndo } = store.browser;
  const wentBack = depth < store.depth;
  const before = gameFingerprint();
  if (depth === store.depth) return; // this is the Forward that follows closing a dialog
  if (wentBack && !pendingUndo && store.sheets.length) {
    closeSheet(store.sheets.at(-1));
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
  const text = wording(pendingUndo ? "undone" : "went_back");
  store.turn = wentBack && !pendingUndo?.quiet ? { notice: { text, redo: true } } : {};
  store.browser.pendingUndo = null;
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
    isOverSavedGame && wording("link_hides_game"),
    isOtherMode && wording("other_mode", { mode, savedMode }),
  ].filter(Boolean);
  store.turn = text.length ? { notice: { text: text.join(" "), undo: isOverSavedGame } } : {};
  updateView();
}

/** Apply the saved settings that differ from `before`, unless they would start a new game. */
function adoptSavedSettings(before) {
  for (const [name, value] of Object.entries(savedSettings())) {
    const isNew = value && value !== before[name] && !changesShape(name, value);
    if (isNew) store.settings = { ...store.settings, [name]: value };
  }
  changeWithoutUndo(store.game);
}

/** Move an empty board to the new day once midnight has passed. A game under way keeps its day. */
function checkForNewDay(onNewDay) {
  if (store.browser.lastSeenDay === today()) return;
  store.browser.lastSeenDay = today();
  if (!store.game.rows.length) store.day = today();
  changeWithoutUndo(store.game);
  onNewDay();
}

/** Listen for Back and Forward, links, other tabs and midnight, at which `onNewDay` is called. */
export function watchNavigation(onNewDay) {
  addEventListener("popstate", ({ state }) => (state ? handleHistoryStep(state) : openFromUrl()));
  addEventListener("pageshow", (event) => event.persisted && adoptSavedSettings({}));
  addEventListener(
    "storage",
    ({ key, oldValue }) => key === "wordsieve" && adoptSavedSettings(JSON.parse(oldValue) ?? {}),
  );
  store.browser.lastSeenDay = today();
  setInterval(checkForNewDay, DAY_CHECK_MS, onNewDay);
  document.addEventListener("visibilitychange", () => checkForNewDay(onNewDay));
}
