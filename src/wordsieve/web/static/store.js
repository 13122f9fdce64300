// This module holds the current game and settings, and records each step in the browser's history.
//
// Whatever the player does is part of a step, which Back and Undo take back. A game's shape (its
// length, boards and language) comes from the URL alone. The other settings are the player's saved
// ones, unless a link names them.

import { GAME_SETTINGS, gameFromHash, gameToHash, parseHash, SHAPE_SETTINGS } from "./address.js";
import { serverOptions, variantOf } from "./catalogue.js";
import { NEW_GAME } from "./game.js";
import {
  mergeIntoStorage,
  readStorage,
  savedGame,
  savedPractice,
  saveForLaterVisit,
  today,
} from "./saved.js";

/**
 * This depth marks the extra history entry before the first step, which lets Back close a dialog.
 */
export const SENTINEL_DEPTH = -1;

/** Return whether the named game's rows mean nothing in any other game, as with Nerdle. */
export const hasIncompatibleRows = (name) => !variantOf(name).sharesRows;
/** Return settings in which each of these names is unset. */
const blankSettings = (names) => Object.fromEntries(names.map((name) => [name, ""]));
/** A game has this word length and number of boards unless the settings say otherwise. */
const DEFAULT_SHAPE = { length: variantOf().length, boards: 1 };
const DEFAULT_SETTINGS = {
  ...blankSettings([...GAME_SETTINGS, "opener", "common"]),
  theme: "auto",
  spoilers: "word",
};

/**
 * This is the current game with its settings.
 * - `day` is the day whose puzzle the game is.
 * - `dating` is "given" if share text or the player named that day, "imported" if the rows came
 * from a picture or text with no day, and otherwise empty.
 * - `depth` counts the steps that can be undone.
 * - `isOpen` is true while more typing and colouring will join the latest step.
 * - `unknownDays` are the days whose past answers the game's first advice lacked, or null before
 * any advice.
 */
export const store = {
  game: NEW_GAME,
  settings: DEFAULT_SETTINGS,
  day: "",
  dating: "",
  depth: 0,
  isOpen: false,
  unknownDays: null,
};

/**
 * Return the player's saved settings, with defaults, less any that the server's options override.
 */
export const savedSettings = () => ({
  ...DEFAULT_SETTINGS,
  ...Object.fromEntries(
    Object.entries(readStorage("wordsieve")).map(([k, v]) => [k, String(v ?? "")]),
  ),
  ...blankSettings(serverOptions.fixedSettings),
});

/** Apply some settings, and save them in the browser for later visits. */
export function saveSettings(settings) {
  store.settings = { ...store.settings, ...settings };
  mergeIntoStorage("wordsieve", settings);
}

/** Return whether giving a setting this value would make the rows played so far meaningless. */
export function changesShape(name, value) {
  const defaultValue = serverOptions.fixedSettings.includes(name)
    ? ""
    : String(DEFAULT_SHAPE[name] ?? "");
  if ((value || defaultValue) === (store.settings[name] || defaultValue)) return false;
  return (
    SHAPE_SETTINGS.includes(name) ||
    (name === "game" && [value, store.settings.game].some(hasIncompatibleRows))
  );
}

/**
 * Return whether a game is practice or came from share text, and so has settings that end with it.
 */
export const hasTemporarySettings = (game) => Boolean(game.practice || game.grid.length);

/** This is the URL hash that the page last wrote or opened. */
let lastHash;
let retryTimer;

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
  clearTimeout(retryTimer);
  if (location.hash !== hash) retryTimer = setTimeout(persist, 500, "replaceState");
  saveForLaterVisit({ hash, day, dating, unknownDays }, { previousHash: lastHash, isMove });
  lastHash = hash;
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
  lastHash = hash;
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
