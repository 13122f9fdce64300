// The tiles and the on-screen keyboard.

import { $, COLOURS, capitals, el, fill } from "./dom.js";
import { parseRow, state } from "./state.js";

/** `view` has the `game`, the row being `editing`, the server's `sifted` reply, and `suspects`. */
export function drawBoards(view, actions) {
  const { game } = view;
  document.documentElement.style.setProperty("--length", game.length);
  $("boards").classList.toggle("several", game.boards > 1);
  fill($("boards"), Array.from({ length: game.boards }, (_, board) => drawBoard(board, view, actions)));
}

function drawBoard(board, view, actions) {
  const { game, sifted, editing } = view;
  const current = editing ?? (sifted?.finished && !state.draft ? -1 : state.rows.length);
  const height = Math.max(game.boards > 1 ? 0 : game.turns, state.rows.length, current + 1);
  const rows = Array.from({ length: height }, (_, row) => {
    // The server leaves a board's colours empty once it is solved.
    const accepted = sifted?.clues[row] ? parseRow(sifted.clues[row]).colours[board] : !sifted?.boards[board]?.solved;
    if (game.boards > 1 && !accepted) return null;
    if (row === current) return draftRow(game.length, state.draft);
    return row < state.rows.length ? playedRow(board, row, view, actions) : draftRow(game.length, null);
  });
  return el("div.board", {}, game.boards > 1 && el("h2", {}, `Board ${board + 1}`), rows);
}

function draftRow(length, draft) {
  const letters = [...(draft ?? "")];
  const tiles = Array.from({ length }, (_, place) => {
    const kind = letters[place] ? "typed" : draft !== null && place === letters.length ? "cursor" : "";
    return el(`div.tile.${kind}`, {}, capitals(letters[place] ?? ""));
  });
  const onclick = () => $("entry").focus({ preventScroll: true });
  return el(`div.row.${draft === null ? "unused" : ""}`, { "aria-hidden": true, onclick }, el("span"), tiles);
}

function playedRow(board, row, { game, suspects }, actions) {
  const { word, colours } = state.rows[row];
  const name = `${game.boards > 1 ? `Board ${board + 1}, row` : "Row"} ${row + 1}`;
  const tiles = [...word].slice(0, game.length).map((letter, place) => {
    const colour = COLOURS[colours[board]?.[place]] ?? "grey";
    const suspect = suspects.some((tile) => (tile.board ?? 1) === board + 1 && tile.row === row + 1 && tile.place === place + 1);
    const label = `${name}, letter ${place + 1}: ${capitals(letter)}, ${colour}${suspect ? ", may be wrong" : ""}`;
    const attributes = { "aria-label": label, "data-key": `${board}-${row}-${place}`, onclick: () => actions.cycle(board, row, place) };
    return el(`button.tile.${colour}.${suspect ? "suspect" : ""}`, attributes, capitals(letter));
  });
  const action = (verb, symbol, onclick) =>
    el("button.row-action", { "aria-label": `${verb} ${name.toLowerCase()}`, title: `${verb} this row`, "data-key": `${verb}${board}-${row}`, onclick }, symbol);
  return el("div.row", { role: "group", "aria-label": `${name}: ${word}` },
    action("Edit", "✎", () => actions.edit(row)), tiles, action("Delete", "✕", () => actions.remove(row)));
}

export function drawKeyboard({ game }, actions) {
  const shown = {};
  for (const colour of game.boards > 1 ? "" : ".yg") {
    for (const { word, colours } of state.rows) {
      [...word].forEach((letter, place) => colours[0][place] === colour && (shown[letter] = COLOURS[colour]));
    }
  }
  // Tab passes the keys by: whoever can press Tab can type.
  const key = (kind, name, label, text, onclick) =>
    el(`button.key.${kind}`, { "aria-label": label, "data-key": name, tabindex: -1, onclick }, text);
  const rows = game.keyboard.map((letters) => [...letters].map((letter) =>
    key(shown[letter] ?? "", letter, [capitals(letter), shown[letter]].filter(Boolean).join(", "), capitals(letter), () => actions.type(state.draft + letter))));
  rows.at(-1).unshift(key("wide", "enter", "Enter", "ENTER", actions.enter));
  rows.at(-1).push(key("wide", "back", "Delete letter", "DEL", actions.backspace));
  fill($("keyboard"), rows.map((keys) => el("div", {}, keys)));
}

/** A small row that is only for looking at. */
export function miniRow(clue) {
  const { word, colours: [colours] } = parseRow(clue);
  const label = `${word}: ${[...colours].map((colour) => COLOURS[colour]).join(", ")}`;
  return el("div.mini", { role: "img", "aria-label": label },
    [...word].map((letter, place) => el(`span.tile.${COLOURS[colours[place]]}`, {}, capitals(letter))));
}
