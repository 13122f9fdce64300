// Where the game and the settings are kept: in the address, and in the browser.
//
// A confirmed change is a step, which Back and Undo take back. The draft only amends the present
// step. The address alone gives a game's shape; other settings are the player's own, unless a link
// names them.

import { limits, variantOf } from "./catalogue.js";
import { NEW_GAME, NO_DRAFT, parseRow, rowText } from "./game.js";

export const SHAPE = ["length", "boards", "language"];
export const GAME_SETTINGS = ["game", ...SHAPE, "mode", "history", "target"];
/** Whether a game's rows mean nothing in any other, so that it counts as a shape. */
export const standsApart = (name) => !variantOf(name).sharesRows;
const LISTS = ["avoid", "exclude", "grid"];
const DEFAULTS = {
  ...Object.fromEntries([...GAME_SETTINGS, "opener", "common"].map((name) => [name, ""])),
  theme: "auto",
  spoilers: "word",
};

/**
 * `day` is the day that the game belongs to, and `depth` the steps that can be undone.
 * `unknownDays` are those whose answers its first advice lacked, once there has been any.
 */
export const store = { game: NEW_GAME, settings: DEFAULTS, day: "", depth: 0, unknownDays: null };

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
});

export function choose(settings) {
  store.settings = { ...store.settings, ...settings };
  remember("wordsieve", settings);
}

function address(game) {
  const query = new URLSearchParams({ rows: game.rows.map(rowText).join(" ") });
  const extras = {
    draft: rowText(game.draft),
    edit: game.editing !== null && game.editing + 1,
    board: game.board && game.board + 1,
    ...Object.fromEntries(LISTS.map((name) => [name, game[name].join(" ")])),
    answer: game.answer,
    practice: game.practice,
    ...Object.fromEntries(GAME_SETTINGS.map((name) => [name, store.settings[name]])),
  };
  if (extras.mode === "normal") extras.mode = ""; // so a bookmark never takes Hard away
  for (const [name, value] of Object.entries(extras)) if (value) query.set(name, value);
  return `#${String(query).replaceAll("%3D", "=").replaceAll("%2C", ",")}`;
}

let retry;

function write(method, game = store.game) {
  const hash = address(game);
  const { day, depth, unknownDays } = store;
  try {
    history[method]({ day, depth, unknownDays }, "", hash);
  } catch {
    // Browsers ration changes of address, so a refused one is tried again below.
  }
  clearTimeout(retry);
  if (location.hash !== hash) retry = setTimeout(write, 500, "replaceState");
  remember("wordsieve-game", { hash, day, unknownDays });
}

export function amend(game = store.game) {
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

/** The step left behind keeps its draft only if the whole game is being replaced. */
export function step(game, { fresh = false, settings = {}, day } = {}) {
  if (!fresh) write("replaceState", { ...store.game, ...NO_DRAFT });
  store.day =
    day ?? (fresh || !(store.game.rows.length || store.game.grid.length) ? today() : store.day);
  if (fresh) store.unknownDays = null;
  Object.assign(store, { game, depth: store.depth + 1 });
  store.settings = { ...store.settings, ...settings };
  write("pushState");
}

/** Take the game from the address; or, with none, today's game as it was left. */
export function load({ steppingBack = false } = {}) {
  const left = recall("wordsieve-game");
  const hash = location.hash || (left.day === today() && String(left.hash)) || "";
  const query = new URLSearchParams(hash.slice(1));
  const list = (name) => (query.get(name) ?? "").split(" ").filter(Boolean).slice(0, limits.clues);
  const place = (name) => Math.max(0, Number.parseInt(query.get(name), 10) || 0) - 1;
  const settings = steppingBack ? { ...store.settings } : ownSettings();
  for (const name of GAME_SETTINGS) {
    if (SHAPE.includes(name) && query.has("rows")) settings[name] = query.get(name) ?? "";
    else if (query.get(name) && !steppingBack) settings[name] = query.get(name);
  }
  if (query.has("rows") && [settings.game, query.get("game")].some(standsApart)) {
    Object.assign(settings, { game: query.get("game") ?? "", target: query.get("target") ?? "" });
  }
  const rows = list("rows").map(parseRow);
  const game = {
    rows,
    draft: parseRow(query.get("draft") ?? ""),
    editing: place("edit") in rows ? place("edit") : null,
    board: Math.max(0, place("board")),
    ...Object.fromEntries(LISTS.map((name) => [name, list(name)])),
    answer: query.get("answer") ?? "",
    practice: /^-?\d{1,15}$/.exec(query.get("practice"))?.[0] ?? "",
  };
  const day = ((rows.length || game.grid.length) && history.state?.day) || today();
  const { depth = 0, unknownDays = null } = history.state ?? (hash === left.hash ? left : {});
  Object.assign(store, { settings, day, depth, unknownDays });
  amend(game);
}
