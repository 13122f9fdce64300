// What changes the game from outside: Back and Forward, a link, another tab, and midnight.

import { change, shown, update } from "./changes.js";
import { freshen } from "./fresh.js";
import { choose, load, ownSettings, SHAPE, standsApart, store, today } from "./store.js";

let undoing = false;

const isOtherGame = (game) => [game, store.settings.game].some(standsApart);
export const isShape = (name, value) =>
  SHAPE.includes(name) || (name === "game" && isOtherGame(value));

export function undo() {
  if (store.depth && !undoing) history.back();
  undoing = store.depth > 0;
}

export function arrive(steppingBack) {
  const wentBack = steppingBack && !undoing && history.state.depth < store.depth;
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (wentBack && sheet) {
    sheet.close(); // that is all that Back should do here
    return history.forward();
  }
  load({ steppingBack });
  undoing = false;
  shown.passing = wentBack ? { notice: { text: "Went back a step.", redo: true } } : {};
  const [mode, own] = [store.settings.mode, ownSettings().mode];
  const shape = [...SHAPE, ...(isOtherGame(ownSettings().game) ? ["game"] : [])];
  if (steppingBack) choose(Object.fromEntries(shape.map((name) => [name, store.settings[name]])));
  else if (own && mode !== own && ["normal", "hard", "strict"].includes(mode)) {
    shown.passing = { notice: { text: `This link is in ${mode} mode. Yours is ${own}.` } };
  }
  update();
}

addEventListener("popstate", (event) => arrive(event.state !== null));
addEventListener("pageshow", (event) => event.persisted && adopt({}));
addEventListener(
  "storage",
  ({ key, oldValue }) => key === "wordsieve" && adopt(JSON.parse(oldValue) ?? {}),
);

/** Take up the settings that another tab has changed, but not a game's shape. */
function adopt(before) {
  for (const [name, value] of Object.entries(ownSettings())) {
    const isNew = value && value !== before[name] && !isShape(name, value);
    if (isNew) store.settings = { ...store.settings, [name]: value };
  }
  change(store.game);
}

/** At the player's midnight an empty board turns to the new day. A game under way keeps its own. */
let lastSeen = today();
function watchTheDay() {
  if (lastSeen === today()) return;
  lastSeen = today();
  if (!store.game.rows.length) store.day = lastSeen;
  change(store.game);
  freshen();
}
setInterval(watchTheDay, 10_000);
document.addEventListener("visibilitychange", watchTheDay);
