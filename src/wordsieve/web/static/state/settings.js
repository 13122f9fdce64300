// This module holds the player's settings. A game's shape (its length, boards and language) comes
// from the URL alone. The other settings are the player's saved ones, unless a link names them.

import { GAME_SETTINGS, SHAPE_SETTINGS } from "../model/address.js";
import { serverOptions, variantOf } from "../model/catalogue.js";
import { mergeIntoStorage, readStorage } from "./saved.js";
import { store } from "./store.js";

/** Return whether the named game's rows mean nothing in any other game, as with Nerdle. */
export const hasIncompatibleRows = (name) => !variantOf(name).sharesRows;
/** Return settings in which each of these names is unset. */
const blankSettings = (names) => Object.fromEntries(names.map((name) => [name, ""]));
/** A game has this word length and number of boards unless the settings say otherwise. */
const DEFAULT_SHAPE = { length: variantOf().length, boards: 1 };
const DEFAULT_SETTINGS = {
  ...blankSettings([...GAME_SETTINGS, "opener", "common", "chatName"]),
  theme: "auto",
  spoilers: "word",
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
