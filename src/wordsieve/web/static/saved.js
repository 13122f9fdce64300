// What the browser's storage has: any values by key, and today's games as they were left.

import { gameAt } from "./address.js";
import { started } from "./catalogue.js";
import { isBlank } from "./game.js";

const [GAME, PRACTICE] = ["wordsieve-game", "wordsieve-practice"];

export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function recall(key) {
  try {
    return { ...JSON.parse(localStorage.getItem(key)) };
  } catch {
    return {};
  }
}

/** Only these values are written, so that one tab never undoes another's. */
export function remember(key, values) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...recall(key), ...values }));
  } catch {
    // Without storage, they last as long as the page.
  }
}

/** It `isWork` if the player entered any of it. Another server's game is not for this one. */
function left(key) {
  const saved = recall(key);
  const isOurs = saved.day === today() && (saved.started ?? "") === started.key;
  if (!(isOurs && saved.hash && typeof saved.hash === "string")) return null;
  return { ...saved, isWork: !saved.isOnlyOpened && !isBlank(gameAt(saved.hash)) };
}

export const savedGame = () => left(GAME);

/** There is one only if it was played last. */
export const savedPractice = () => left(PRACTICE);

/**
 * `entry` has the game's address as its `hash`, and `before` is the address that it had. Another
 * game that holds work gives way only when the player `isMove` in this one.
 */
export function save(entry, { before, isMove }) {
  const [game, saved] = [gameAt(entry.hash), savedGame()];
  const record = { ...entry, started: started.key };
  remember(PRACTICE, game.practice ? record : { hash: "" });
  const isOthersWork = saved?.isWork && saved.hash !== before;
  if (game.practice || (isOthersWork && (!isMove || isBlank(game)))) return;
  remember(GAME, { ...record, isOnlyOpened: !isMove && !saved?.isWork });
}
