// Where the game and the settings are kept: in the browser's history, and in its storage.
//
// Whatever the player does is part of a step, which Back and Undo take back. The address alone gives
// a game's shape; other settings are the player's own, unless a link names them.

import { addressOf, GAME_SETTINGS, gameAt, queryOf, SHAPE } from "./address.js";
import { started, variantOf } from "./catalogue.js";
import { isBlank, NEW_GAME } from "./game.js";

/** Whether a game's rows mean nothing in any other, so that it counts as a shape. */
export const standsApart = (name) => !variantOf(name).sharesRows;
const blanks = (names) => Object.fromEntries(names.map((name) => [name, ""]));
const DEFAULTS = {
  ...blanks([...GAME_SETTINGS, "opener", "common"]),
  theme: "auto",
  spoilers: "word",
};

/**
 * `day` is the day that the game belongs to, and `depth` the steps that can be undone. A step
 * `isOpen` while more typing and colouring join it. `unknownDays` are those whose answers the
 * game's first advice lacked, once there has been any.
 */
export const store = {
  game: NEW_GAME,
  settings: DEFAULTS,
  day: "",
  depth: 0,
  isOpen: false,
  unknownDays: null,
};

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

export const ownSettings = () => ({
  ...DEFAULTS,
  ...Object.fromEntries(Object.entries(recall("wordsieve")).map(([k, v]) => [k, String(v ?? "")])),
  ...blanks(started.decides),
});

export function choose(settings) {
  store.settings = { ...store.settings, ...settings };
  remember("wordsieve", settings);
}

/** Whether choosing that would leave the game's rows without a meaning. */
export function isShape(name, value) {
  if (value === store.settings[name]) return false;
  return (
    SHAPE.includes(name) || (name === "game" && [value, store.settings.game].some(standsApart))
  );
}

/** Practice and share text bring settings of their own, which end with them. */
export const borrowsSettings = (game) => Boolean(game.practice || game.grid.length);

/** Today's game as it was left, under a server that was started in the same way. */
function savedGame() {
  const saved = recall("wordsieve-game");
  const isOurs = saved.day === today() && (saved.started ?? "") === started.key;
  return isOurs && typeof saved.hash === "string" ? saved : null;
}

const holdsWork = (saved) => saved && !saved.isLink && !isBlank(gameAt(saved.hash));

let written;
let retry;

/** Only a move of the player's own may displace the work that another visit saved. */
function write(method, { isMove = false } = {}) {
  const hash = addressOf(store.game, store.settings);
  const { day, depth, isOpen, unknownDays } = store;
  try {
    history[method]({ ...history.state, day, depth, isOpen, unknownDays }, "", hash);
  } catch {
    // Browsers ration changes of address, so a refused one is tried again below.
  }
  clearTimeout(retry);
  if (location.hash !== hash) retry = setTimeout(write, 500, "replaceState");
  const saved = savedGame();
  if (isMove || !holdsWork(saved) || saved.hash === written) {
    const isLink = !(isMove || holdsWork(saved));
    remember("wordsieve-game", { hash, day, unknownDays, isLink, started: started.key });
  }
  written = hash;
}

/** Change the present step. */
export function amend(game, how) {
  store.game = game;
  write("replaceState", how);
}

/** Note the weights that some advice rests on, unless a game under way already has its own. */
export function noteWeights({ page }) {
  const isKnown = store.game.rows.length > 0 && store.unknownDays !== null;
  if (isKnown || store.unknownDays === page.unknown_days) return;
  store.unknownDays = page.unknown_days;
  write("replaceState");
}

/** A new step, unless this `completes` an open one. A `fresh` game owes nothing to the last. */
export function step(game, { fresh = false, isOpen = false, completes = false, settings, day }) {
  const isNew = !(completes && store.isOpen);
  const hasBegun = store.game.rows.length > 0 || store.game.grid.length > 0;
  store.day = day ?? (hasBegun && !fresh ? store.day : today());
  if (fresh) store.unknownDays = null;
  const given = fresh && borrowsSettings(store.game) ? ownSettings() : store.settings;
  store.settings = { ...given, ...settings };
  Object.assign(store, { game, isOpen, depth: isNew ? store.depth + 1 : store.depth });
  write(isNew ? "pushState" : "replaceState", { isMove: true });
}

function take(hash, state, { steppingBack = false } = {}) {
  const [query, game] = [queryOf(hash), gameAt(hash)];
  const crosses = [game, store.game].some(borrowsSettings) && !isSameGame(game, store.game);
  const keeps = steppingBack && !crosses; // so that Hard, once chosen, outlasts Back
  const settings = keeps ? { ...store.settings } : ownSettings();
  for (const name of GAME_SETTINGS) {
    if (SHAPE.includes(name) && query.has("rows")) settings[name] = query.get(name) ?? "";
    else if (query.get(name) && !keeps) settings[name] = query.get(name);
  }
  if (query.has("rows") && [settings.game, query.get("game")].some(standsApart)) {
    Object.assign(settings, { game: query.get("game") ?? "", target: query.get("target") ?? "" });
  }
  const { depth = 0, isOpen = false, unknownDays = null } = state;
  const day = ((game.rows.length || game.grid.length) && state.day) || today();
  Object.assign(store, { game, settings, day, depth, isOpen, unknownDays });
}

const isSameGame = (one, other) =>
  one.practice === other.practice && String(one.grid) === String(other.grid);

/** Take the step that Back or Forward has led to. */
export function loadStep() {
  take(location.hash, history.state, { steppingBack: true });
  write("replaceState", { isMove: true });
}

/**
 * Take the game from the address. With none, or only a bookmark of the opening screen, it is today's
 * game as it was left. Returns whether a link has put that game one step back instead.
 */
export function loadAddress() {
  const [hash, state, saved] = [location.hash, history.state, savedGame()];
  const isLink = !state && hash && holdsWork(saved) && hash !== saved.hash;
  const agrees = ([name, value]) => !value || queryOf(saved.hash).get(name) === value;
  const resumes = saved && (!hash || (isLink && [...queryOf(hash)].every(agrees)));
  const isPageOpen = written !== undefined;
  const depth = isPageOpen ? store.depth + 1 : 0;
  written = "";
  if (resumes) {
    take(saved.hash, { ...saved, depth });
  } else if (isLink && !isPageOpen) {
    take(saved.hash, saved);
    write("replaceState");
    written = "";
    take(hash, { depth: 1 });
    write("pushState");
  } else {
    take(hash, state ?? { ...(hash === saved?.hash && saved), depth });
  }
  write("replaceState");
  return Boolean(isLink && !resumes);
}
