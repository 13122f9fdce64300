// A game and its settings as the page's address, such as `#rows=crane=..y.g&mode=hard`.

import { limits } from "./catalogue.js";
import { parseRow, rowText } from "./game.js";

export const SHAPE = ["length", "boards", "language"];
export const GAME_SETTINGS = ["game", ...SHAPE, "mode", "history", "target"];
const LISTS = ["avoid", "exclude", "grid"];

export const queryOf = (hash) => new URLSearchParams(hash.slice(1));

export function addressOf(game, settings) {
  const query = new URLSearchParams({ rows: game.rows.map(rowText).join(" ") });
  const extras = {
    draft: rowText(game.draft),
    edit: game.editing !== null && game.editing + 1,
    aside: rowText(game.aside),
    board: game.board && game.board + 1,
    ...Object.fromEntries(LISTS.map((name) => [name, game[name].join(" ")])),
    answer: game.answer,
    practice: game.practice,
    ...Object.fromEntries(GAME_SETTINGS.map((name) => [name, settings[name]])),
  };
  if (extras.mode === "normal" && !game.practice) extras.mode = ""; // a bookmark must not end Hard
  for (const [name, value] of Object.entries(extras)) if (value) query.set(name, value);
  return `#${String(query).replaceAll("%3D", "=").replaceAll("%2C", ",")}`;
}

export function gameAt(hash) {
  const query = queryOf(hash);
  const list = (name) => (query.get(name) ?? "").split(" ").filter(Boolean).slice(0, limits.clues);
  const place = (name) => Math.max(0, Number.parseInt(query.get(name), 10) || 0) - 1;
  const rows = list("rows").map(parseRow);
  return {
    rows,
    draft: parseRow(query.get("draft") ?? ""),
    editing: place("edit") in rows ? place("edit") : null,
    aside: parseRow(query.get("aside") ?? ""),
    board: Math.max(0, place("board")),
    ...Object.fromEntries(LISTS.map((name) => [name, list(name)])),
    answer: query.get("answer") ?? "",
    practice: /^-?\d{1,15}$/.exec(query.get("practice"))?.[0] ?? "",
  };
}
