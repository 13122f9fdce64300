// This module converts between a game and the URL's hash, such as `#rows=crane=..y.g&mode=hard`.

import { limits } from "./catalogue.js";
import { formatRow, parseRow } from "./game.js";

/** These settings make up a game's shape. Rows played in one shape mean nothing in another. */
export const SHAPE_SETTINGS = ["length", "boards", "language"];
/** These settings describe the game, so they are written in the URL and sent to the service. */
export const GAME_SETTINGS = ["game", ...SHAPE_SETTINGS, "mode", "history", "target"];
/** These fields of a game are lists, which the URL holds with spaces between the items. */
const LIST_FIELDS = ["avoid", "exclude", "confirmed", "grid"];

/** Return the fields of a URL's hash, as URLSearchParams. */
export const parseHash = (hash) => new URLSearchParams(hash.slice(1));

/** Return the URL hash that records a game and its settings. */
export function gameToHash(game, settings) {
  const query = new URLSearchParams({ rows: game.rows.map(formatRow).join(" ") });
  const extras = {
    draft: formatRow(game.draft),
    edit: game.editing !== null && game.editing + 1,
    aside: formatRow(game.aside),
    board: game.board && game.board + 1,
    ...Object.fromEntries(LIST_FIELDS.map((name) => [name, game[name].join(" ")])),
    answer: game.answer,
    practice: game.practice,
    ...Object.fromEntries(GAME_SETTINGS.map((name) => [name, settings[name]])),
  };
  // Normal mode is left out, so that a bookmark does not turn off a saved choice of hard mode.
  if (extras.mode === "normal" && !game.practice) extras.mode = "";
  for (const [name, value] of Object.entries(extras)) if (value) query.set(name, value);
  return `#${String(query).replaceAll("%3D", "=").replaceAll("%2C", ",")}`;
}

/** Return the game that a URL's hash records. */
export function gameFromHash(hash) {
  const query = parseHash(hash);
  const readList = (name) =>
    (query.get(name) ?? "").split(" ").filter(Boolean).slice(0, limits.clues);
  const readIndex = (name) => Math.max(0, Number.parseInt(query.get(name), 10) || 0) - 1;
  const rows = readList("rows").map(parseRow);
  return {
    rows,
    draft: parseRow(query.get("draft") ?? ""),
    editing: readIndex("edit") in rows ? readIndex("edit") : null,
    aside: parseRow(query.get("aside") ?? ""),
    board: Math.max(0, readIndex("board")),
    ...Object.fromEntries(LIST_FIELDS.map((name) => [name, readList(name)])),
    answer: query.get("answer") ?? "",
    practice: /^-?\d{1,15}$/.exec(query.get("practice"))?.[0] ?? "",
  };
}
