// This module draws the board as the game does: the rows played, the row being entered in its own
// place, and empty rows for the turns that are left.

import { cycleTile, editRow } from "../actions/play.js";
import { $, COLOURS, el, setChildren } from "../dom.js";
import { limits } from "../model/catalogue.js";
import * as model from "../model/game.js";
import { store, terms } from "../state/store.js";
import { capitalise, displayWord } from "../text.js";
import { countBadges, describeRow, readOnlyTiles } from "./tiles.js";

/** A game with no limit on its turns shows at least this many rows. */
const USUAL_ROWS = 6;
/** The row being entered is split over two lines if it has more tiles than this. */
const MAX_TILES_ACROSS = 8;

/** Return the tiles whose colours are certainly lies, or none while a practice game hides them. */
export function liesToMark({ game, phase, help, fitting }) {
  const isHidden = game.practice && help !== "word" && phase === "playing";
  return (!isHidden && fitting?.page.lies) || [];
}

/** Draw each board, and scroll the row being entered, or else the last one played, into view. */
export function drawBoards(view) {
  const { game, rules } = view;
  const shown = model.shownBoard(game, rules);
  const boards = Array.from({ length: rules.boards }, (_, board) =>
    el(
      `div.board.${board === shown ? "shown" : ""}`,
      {},
      rules.boards > 1 && el("h2", {}, `Board ${board + 1}`),
      boardRows(view, board, board === shown),
    ),
  );
  const area = $("boards");
  const hasChanged = setChildren(area, boards);
  const hasResized = store.browser.boardsHeight !== area.clientHeight; // a message came or went
  store.browser.boardsHeight = area.clientHeight;
  const current = $("draft") ?? [...area.querySelectorAll(".shown .row")].at(-1);
  if ((hasChanged || hasResized) && current) {
    const least = current.offsetTop + current.offsetHeight - area.clientHeight;
    area.scrollTop = Math.max(0, least);
  }
}

/** Return all the rows of one board. Only the board in view `hasDraft`. */
function boardRows(view, board, hasDraft) {
  const { game, rules } = view;
  const isOpenAt = (row) => model.unsolvedBoards(game.rows.slice(0, row), rules).includes(board);
  const rows = model
    .playedRows(game, rules)
    .flatMap((_, row) => (isOpenAt(row) ? [playedRow(view, board, row)] : []));
  const place = game.editing ?? rows.length;
  if (hasDraft && model.acceptsLetters(game, rules) && isOpenAt(place)) {
    rows[place] = draftRow(view, board);
  }
  const turns = rules.turns < limits.turns ? rules.turns : USUAL_ROWS;
  while (rows.length < turns) {
    const tiles = Array.from({ length: rules.length }, () => el("span.tile"));
    rows.push(el("div.empty", {}, tiles, terms.is_counted && countBadges()));
  }
  return rows;
}

/** Return the button that shows one played row on one board, and opens it for a change. */
function playedRow(view, board, row) {
  const { game, rules, colourQuestion, doubts = [] } = view;
  const { word, colours } = game.rows[row];
  const fix = colourQuestion?.fix;
  const suspects = [...doubts, ...(fix?.board === board + 1 ? fix.changes : [])];
  const placesInRow = (all) => all.filter((tile) => tile.row === row + 1).map((tile) => tile.place);
  const places = terms.is_counted ? [] : placesInRow(suspects);
  const [lie] = placesInRow(liesToMark(view));
  const extraClassOf = (place) => {
    if (place + 1 === lie) return "lie";
    return places.includes(place + 1) ? "suspect" : "";
  };
  const name = `${rules.boards > 1 ? `board ${board + 1}, ` : ""}row ${row + 1}`;
  const description = [
    describeRow(word, colours[board]),
    places.length && `${capitalise(terms.letter)} ${places.join(" and ")} may be wrong`,
    lie && `${capitalise(terms.letter)} ${lie} is the lie`,
  ]
    .filter(Boolean)
    .join(". ");
  return el(
    `button.row.${model.isWin(colours[board]) ? "won" : ""}`,
    {
      "aria-label": `Edit ${name}: ${description}`,
      "data-key": name,
      onclick: () => editRow(row, board),
      ...(game.practice && {
        "aria-disabled": true,
        "aria-label": `${name}: ${description}`,
      }),
    },
    readOnlyTiles([...word].slice(0, rules.length), colours[board], { extraClassOf }),
  );
}

/** Return the row being entered. A tap on one of its tiles changes that tile's colour. */
function draftRow({ game, rules }, board) {
  const colours = model.draftColours(game, rules, board);
  const letters = [...game.draft.word];
  const takesColours = !(model.asksForAnswer(game, rules) || game.practice || terms.is_counted);
  const awaitsAdversary = rules.variant.hasAdversary && !game.draft.colours[0];
  const tile = (_, place) => {
    if (!letters[place]) return el(`span.tile.${place === letters.length ? "cursor" : ""}`);
    const letter = displayWord(letters[place]);
    if (!takesColours) return el("span.tile.typed", {}, letter);
    const colour = awaitsAdversary ? "typed" : COLOURS[colours[place]];
    const attributes = {
      "aria-label": `${capitalise(terms.letter)} ${place + 1}: ${letter}, ${terms[colour] ?? "no colour"}`,
      "data-key": place,
      onclick: () => cycleTile(place),
    };
    return el(`button.tile.${colour}`, attributes, letter);
  };
  const counts =
    model.isDraftFull(game, rules) && model.draftCounts(game, rules) && colours.join("");
  return el(
    `div.${rules.length > MAX_TILES_ACROSS ? "split" : ""}`,
    { id: "draft", "data-key": "draft", "--half": Math.ceil(rules.length / 2) },
    Array.from({ length: rules.length }, tile),
    terms.is_counted && countBadges(counts || undefined),
  );
}
