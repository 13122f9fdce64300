// What changes the game from outside: Back and Forward, a link, another tab, and midnight.

import { SHAPE } from "./address.js";
import { change, shown, update } from "./changes.js";
import { $, openSheets } from "./dom.js";
import { freshen } from "./fresh.js";
import { today } from "./saved.js";
import {
  addStepBeforeTheFirst,
  BEFORE_THE_FIRST,
  borrowsSettings,
  choose,
  isShape,
  loadAddress,
  loadStep,
  ownSettings,
  standsApart,
  store,
} from "./store.js";

const UNDO_MS = 1000;
let undoing = null;

/** A message's own Undo says what it takes back, so it is `quiet`. */
export function undo({ quiet = false } = {}) {
  if (!store.depth || undoing) return;
  const own = { quiet };
  undoing = own;
  // A browser keeps only so many steps, and does not say when there is none to go back to.
  setTimeout(() => {
    if (undoing === own) undoing = null;
  }, UNDO_MS);
  history.back();
}

export function openSheet(id) {
  addStepBeforeTheFirst();
  if (!$(id).open) $(id).showModal();
}

const gameAndDay = () => JSON.stringify([store.game, store.day, store.dating]);

function stepTo({ depth }) {
  const [wentBack, before] = [depth < store.depth, gameAndDay()];
  if (depth === store.depth) return; // back from closing a sheet
  if (wentBack && !undoing && openSheets().length) {
    openSheets().at(-1).close();
    return history.forward();
  }
  if (depth === BEFORE_THE_FIRST) {
    Object.assign(store, { depth: 0 });
    history.replaceState({ ...history.state, hasStepBefore: false }, "");
    change(store.game);
    return history.back();
  }
  loadStep();
  // A step may have come to nothing, as when a letter is typed and deleted.
  if (wentBack && depth > 0 && gameAndDay() === before) return history.back();
  const text = undoing ? "Undone." : "Went back a step.";
  shown.passing = wentBack && !undoing?.quiet ? { notice: { text, redo: true } } : {};
  undoing = null;
  const shape = [
    ...SHAPE,
    ...([ownSettings(), store.settings].some(({ game }) => standsApart(game)) ? ["game"] : []),
  ];
  if (!borrowsSettings(store.game)) {
    choose(Object.fromEntries(shape.map((name) => [name, store.settings[name]])));
  }
  update();
}

export function arrive() {
  const isOverSavedGame = loadAddress();
  const [mode, own] = [store.settings.mode, ownSettings().mode];
  const isOtherMode = own && mode !== own && ["normal", "hard", "strict"].includes(mode);
  const text = [
    isOverSavedGame && "Undo goes back to your own game.",
    isOtherMode && `This game is in ${mode} mode. Yours is ${own}.`,
  ].filter(Boolean);
  shown.passing = text.length ? { notice: { text: text.join(" "), undo: isOverSavedGame } } : {};
  update();
}

addEventListener("popstate", ({ state }) => (state ? stepTo(state) : arrive()));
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
