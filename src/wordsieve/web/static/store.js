// The game and the settings as they stand, and the steps in the browser's history that led there.
//
// Whatever the player does is part of a step, which Back and Undo take back. The address alone gives
// a game's shape; other settings are the player's own, unless a link names them.

import { addressOf, GAME_SETTINGS, gameAt, queryOf, SHAPE } from "./address.js";
import { started, variantOf } from "./catalogue.js";
import { NEW_GAME } from "./game.js";
import { recall, remember, save, savedGame, savedPractice, today } from "./saved.js";

export const BEFORE_THE_FIRST = -1;

/** Whether a game's rows mean nothing in any other, so that it counts as a shape. */
export const standsApart = (name) => !variantOf(name).sharesRows;
const blanks = (names) => Object.fromEntries(names.map((name) => [name, ""]));
const USUAL_SHAPE = { length: variantOf().length, boards: 1 };
const DEFAULTS = {
  ...blanks([...GAME_SETTINGS, "opener", "common"]),
  theme: "auto",
  spoilers: "word",
};

/**
 * `day` is the day that the game belongs to, and `depth` the steps that can be undone. A step
 * `isOpen` while more typing and colouring join it. `unknownDays` are those whose answers the
 * game's first advice lacked, once there has been any. `dating` is "given" if share text or the
 * player named the day, and "imported" if the rows came from a picture or a text with no day.
 */
export const store = {
  game: NEW_GAME,
  settings: DEFAULTS,
  day: "",
  dating: "",
  depth: 0,
  isOpen: false,
  unknownDays: null,
};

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
  const unsaid = started.decides.includes(name) ? "" : String(USUAL_SHAPE[name] ?? "");
  if ((value || unsaid) === (store.settings[name] || unsaid)) return false;
  return (
    SHAPE.includes(name) || (name === "game" && [value, store.settings.game].some(standsApart))
  );
}

/** Practice and share text bring settings of their own, which end with them. */
export const borrowsSettings = (game) => Boolean(game.practice || game.grid.length);

let lastAddress;
let retry;

function write(method, { isMove = false } = {}) {
  const hash = addressOf(store.game, store.settings);
  const { day, dating, depth, isOpen, unknownDays } = store;
  try {
    history[method]({ ...history.state, day, dating, depth, isOpen, unknownDays }, "", hash);
  } catch {
    // Browsers ration changes of address, so a refused one is tried again below.
  }
  clearTimeout(retry);
  if (location.hash !== hash) retry = setTimeout(write, 500, "replaceState");
  save({ hash, day, dating, unknownDays }, { before: lastAddress, isMove });
  lastAddress = hash;
}

/** Back can close a sheet only if there is an entry of this page's to go back to. */
export function addStepBeforeTheFirst() {
  if (store.depth || history.state.hasStepBefore) return;
  const state = { ...history.state, hasStepBefore: true };
  history.replaceState({ ...state, depth: BEFORE_THE_FIRST }, "");
  history.pushState(state, "");
}

/** Change the present step. */
export function amend(game) {
  store.game = game;
  write("replaceState");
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
  addStepBeforeTheFirst(); // later, it would take the place of the steps that Redo goes to
  const isNew = !(completes && store.isOpen);
  const hasBegun = store.game.rows.length > 0 || store.game.grid.length > 0;
  if (day) Object.assign(store, { day, dating: "given" });
  else if (fresh || !hasBegun) {
    Object.assign(store, { day: today(), dating: fresh && game.rows.length ? "imported" : "" });
  }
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
  const hasBegun = game.rows.length > 0 || game.grid.length > 0;
  const day = (hasBegun && state.day) || today();
  const dating = (hasBegun && state.dating) || "";
  Object.assign(store, { game, settings, day, dating, depth, isOpen, unknownDays });
}

const isSameGame = (one, other) =>
  one.practice === other.practice && String(one.grid) === String(other.grid);

/** Take the step that Back or Forward has led to. */
export function loadStep() {
  take(location.hash, history.state, { steppingBack: true });
  write("replaceState", { isMove: true });
}

function open(hash, state, method = "replaceState") {
  take(hash, state);
  lastAddress = hash;
  write(method);
}

/**
 * Take the game from the address. With none, or only a bookmark of the opening screen, it is today's
 * game as it was left. Returns whether another has put that game one step back instead.
 */
export function loadAddress() {
  const [state, saved] = [history.state, savedGame()];
  const hash = location.hash || savedPractice()?.hash;
  const isPageOpen = store.day !== ""; // then the browser has made a step of the link
  const depth = isPageOpen ? store.depth + 1 : 0;
  const coversWork = Boolean(!state && hash && saved?.isWork && hash !== saved.hash);
  const agrees = ([name, value]) => !value || queryOf(saved.hash).get(name) === value;
  if (saved && (!hash || (coversWork && [...queryOf(hash)].every(agrees)))) {
    open(saved.hash, { ...saved, depth });
    return false;
  }
  if (coversWork && !isPageOpen) {
    open(saved.hash, saved);
    open(hash, { depth: 1 }, "pushState");
  } else open(hash ?? "", state ?? { ...(hash === saved?.hash && saved), depth });
  return coversWork;
}
