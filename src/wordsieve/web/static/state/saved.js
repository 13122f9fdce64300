// This module reads and writes localStorage, where today's games are saved for a later visit.

import { gameFromHash } from "../model/address.js";
import { serverOptions } from "../model/catalogue.js";
import { isBlank } from "../model/game.js";

const GAME_STORAGE_KEY = "wordsieve-game";
const PRACTICE_STORAGE_KEY = "wordsieve-practice";

/** Return today's date in the player's own time zone, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Return the object saved in localStorage under this key, or an empty object. */
export function readStorage(key) {
  try {
    return { ...JSON.parse(localStorage.getItem(key)) };
  } catch {
    return {};
  }
}

/** Merge values into the object saved under this key, so that one tab never undoes another's. */
export function mergeIntoStorage(key, values) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...readStorage(key), ...values }));
  } catch {
    // Without storage, the values last only until the page is closed.
  }
}

/**
 * Return the game saved under this key, or null unless it was saved today and with the same server
 * options. The game `hasProgress` if the player entered any of it.
 */
function readSavedGame(key) {
  const saved = readStorage(key);
  const isCurrent = saved.day === today() && (saved.started ?? "") === serverOptions.key;
  if (!(isCurrent && saved.hash && typeof saved.hash === "string")) return null;
  return { ...saved, hasProgress: !saved.isOnlyOpened && !isBlank(gameFromHash(saved.hash)) };
}

/** Return today's ordinary game as the player left it, or null. */
export const savedGame = () => readSavedGame(GAME_STORAGE_KEY);

/** Return today's practice game if it was the last game played, or else null. */
export const savedPractice = () => readSavedGame(PRACTICE_STORAGE_KEY);

/**
 * Save a game in localStorage. `entry.hash` is its URL hash, and `previousHash` is the one that it
 * had before. A different saved game with progress is replaced only if this change `isMove`.
 */
export function saveForLaterVisit(entry, { previousHash, isMove }) {
  const game = gameFromHash(entry.hash);
  const saved = savedGame();
  const record = { ...entry, started: serverOptions.key };
  mergeIntoStorage(PRACTICE_STORAGE_KEY, game.practice ? record : { hash: "" });
  const wouldOverwriteProgress = saved?.hasProgress && saved.hash !== previousHash;
  if (game.practice || (wouldOverwriteProgress && (!isMove || isBlank(game)))) return;
  mergeIntoStorage(GAME_STORAGE_KEY, { ...record, isOnlyOpened: !isMove && !saved?.hasProgress });
}
