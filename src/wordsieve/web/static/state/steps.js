// This module records each step of a game in the URL, the browser's history and localStorage, and
// loads games from them. Whatever the player does is part of a step, which Back and Undo take back.

import {
  GAME_SETTINGS,
  gameFromHash,
  gameToHash,
  parseHash,
  SHAPE_SETTINGS,
} from "../model/address.js";
import { savedGame, savedPractice, saveForLaterVisit, today } from "./saved.js";
import { hasIncompatibleRows, hasTemporarySettings, savedSettings } from "./settings.js";
import { runLater, stopTask, store } from "./store.js";

/**
 * This depth marks the extra history entry before the first step, which lets Back close a dialog.
 */
export const SENTINEL_DEPTH = -1;

/**
 * Write the game to the URL, the browser's history and localStorage. `method` is "pushState" or
 * "replaceState", and `isMove` says that the player made the change.
 */
function persist(method, { isMove = false } = {}) {
  const hash = gameToHash(store.game, store.settings);
  const { day, dating, depth, isOpen, unknownDays } = store;
  try {
    history[method]({ ...history.state, day, dating, depth, isOpen, unknownDays }, "", hash);
  } catch {
    // Browsers limit how often the URL may change, so a refused change is retried below.
  }
  if (location.hash === hash) stopTask("write the address");
  else runLater("write the address", 500, () => persist("replaceState"));
  saveForLaterVisit(
    { hash, day, dating, unknownDays },
    { previousHash: store.browser.lastHash, isMove },
  );
  store.browser.lastHash = hash;
}

/**
 * Add a history entry before the first step, so that Back closes a dialog and stays on the page.
 */
export function addSentinelEntry() {
  if (store.depth || history.state.hasStepBefore) return;
  const state = { ...history.state, hasStepBefore: true };
  history.replaceState({ ...state, depth: SENTINEL_DEPTH }, "");
  history.pushState(state, "");
}

/** Replace the game in the current history entry, without adding a step to undo. */
export function amendStep(game) {
  store.game = game;
  persist("replaceState");
}

/**
 * Record which past answers some advice lacked, unless a game under way has recorded them already.
 */
export function recordUnknownDays({ page }) {
  const isKnown = store.game.rows.length > 0 && store.unknownDays !== null;
  if (isKnown || store.unknownDays === page.unknown_days) return;
  store.unknownDays = page.unknown_days;
  persist("replaceState");
}

/**
 * Record a changed game as a new step for Undo, or in the open step if it `joinsOpenStep`. If it
 * `isNewGame`, it inherits no date or temporary settings from the last game.
 */
export function recordStep(
  game,
  { isNewGame = false, isOpen = false, joinsOpenStep = false, settings, day },
) {
  addSentinelEntry(); // adding it later would erase the steps that Redo goes to
  const isNewStep = !(joinsOpenStep && store.isOpen);
  const hasBegun = store.game.rows.length > 0 || store.game.grid.length > 0;
  if (day) Object.assign(store, { day, dating: "given" });
  else if (isNewGame || !hasBegun) {
    Object.assign(store, { day: today(), dating: isNewGame && game.rows.length ? "imported" : "" });
  }
  if (isNewGame) store.unknownDays = null;
  const baseSettings =
    isNewGame && hasTemporarySettings(store.game) ? savedSettings() : store.settings;
  store.settings = { ...baseSettings, ...settings };
  Object.assign(store, { game, isOpen, depth: isNewStep ? store.depth + 1 : store.depth });
  persist(isNewStep ? "pushState" : "replaceState", { isMove: true });
}

/** Set the current game and settings from a URL hash and the state of its history entry. */
function loadIntoStore(hash, state, { isHistoryStep = false } = {}) {
  const query = parseHash(hash);
  const game = gameFromHash(hash);
  const switchesGame =
    [game, store.game].some(hasTemporarySettings) && !isSameGame(game, store.game);
  const keepsSettings = isHistoryStep && !switchesGame; // so that Back does not undo hard mode
  const settings = keepsSettings ? { ...store.settings } : savedSettings();
  for (const name of GAME_SETTINGS) {
    if (SHAPE_SETTINGS.includes(name) && query.has("rows")) settings[name] = query.get(name) ?? "";
    else if (query.get(name) && !keepsSettings) settings[name] = query.get(name);
  }
  if (query.has("rows") && [settings.game, query.get("game")].some(hasIncompatibleRows)) {
    Object.assign(settings, { game: query.get("game") ?? "", target: query.get("target") ?? "" });
  }
  const { depth = 0, isOpen = false, unknownDays = null } = state;
  const hasBegun = game.rows.length > 0 || game.grid.length > 0;
  const day = (hasBegun && state.day) || today();
  const dating = (hasBegun && state.dating) || "";
  Object.assign(store, { game, settings, day, dating, depth, isOpen, unknownDays });
}

/** Return whether two games have the same practice seed and the same share text, if any. */
const isSameGame = (one, other) =>
  one.practice === other.practice && String(one.grid) === String(other.grid);

/** Load the game of the history entry that Back or Forward has led to. */
export function loadStep() {
  loadIntoStore(location.hash, history.state, { isHistoryStep: true });
  persist("replaceState", { isMove: true });
}

/** Load the game that a URL hash records, and write it to the browser's history. */
function openHash(hash, state, method = "replaceState") {
  loadIntoStore(hash, state);
  store.browser.lastHash = hash;
  persist(method);
}

/**
 * Load the game from the URL. If the URL has no game, or is a bookmark of the opening screen, load
 * today's saved game. Return whether the URL's game has put a saved game one Undo away.
 */
export function loadAddress() {
  const state = history.state;
  const saved = savedGame();
  const hash = location.hash || savedPractice()?.hash;
  const isPageOpen = store.day !== ""; // if so, following the link added a history entry
  const depth = isPageOpen ? store.depth + 1 : 0;
  const hidesSavedGame = Boolean(!state && hash && saved?.hasProgress && hash !== saved.hash);
  const matchesSavedGame = ([name, value]) => !value || parseHash(saved.hash).get(name) === value;
  if (saved && (!hash || (hidesSavedGame && [...parseHash(hash)].every(matchesSavedGame)))) {
    openHash(saved.hash, { ...saved, depth });
    return false;
  }
  if (hidesSavedGame && !isPageOpen) {
    openHash(saved.hash, saved);
    openHash(hash, { depth: 1 }, "pushState");
  } else openHash(hash ?? "", state ?? { ...(hash === saved?.hash && saved), depth });
  return hidesSavedGame;
}
