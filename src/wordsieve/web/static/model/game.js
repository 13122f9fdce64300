// This module models a game: what the player has entered, and what follows from it. Every function
// is pure.
//
// A row is a word and a string of colour codes for each board: `g` is green, `y` yellow, `.` grey
// and `?` unknown. `rules` are the game's { length, turns, boards, variant }. A game's fields are:
//   rows      the confirmed rows, which are the only ones that the solver sees
//   draft     the row being entered, with only the colours that the player has given so far
//   editing   the index of the row that the draft will replace, or null if the draft is a new row
//   aside     the draft of the next row, set aside while an earlier row is being edited
//   board     the index of the board in view
//   avoid     the words left out of the advice for this turn
//   exclude   the words left out for the whole game
//   confirmed the keys of the questions about a colour that the player has answered with No
//   grid      the colours from pasted share text, whose words the player has yet to type
//   answer    the hidden words of a lost game, with commas between them
//   practice  the seed that picks the hidden word of a practice game

const EMPTY_ROW = { word: "", colours: [] };
/** Spread these fields into a game to clear the row being entered and end any edit. */
export const NO_DRAFT = { draft: EMPTY_ROW, editing: null, aside: EMPTY_ROW };
/** This is a game in which nothing has been entered. */
export const NEW_GAME = {
  rows: [],
  ...NO_DRAFT,
  board: 0,
  avoid: [],
  exclude: [],
  confirmed: [],
  grid: [],
  answer: "",
  practice: "",
};
/** This maps a tile's colour code to the code that a tap changes it to. */
const NEXT_COLOUR = { ".": "y", y: "g", g: ".", "?": ".", "!": "." };

/** Parse a clue such as `crane=..y.g` into its word and a string of colours for each board. */
export function parseRow(clue) {
  const [, word = clue, colours] = /^(.*)=(.*)$/.exec(clue) ?? []; // an equation has its own =
  return { word, colours: colours ? colours.split(",") : [] };
}

/** Return a row as a clue, such as `crane=..y.g`. */
export function formatRow({ word, colours }) {
  if (colours.some(Boolean)) return `${word}=${colours}`;
  return word.includes("=") ? `${word}=` : word; // so that an equation's own = is not misread
}

/** Return whether nothing has been entered in a game, and it is not a practice game. */
export const isBlank = ({ rows, draft, avoid, exclude, grid, practice }) =>
  !(rows.length || draft.word || avoid.length || exclude.length || grid.length || practice);

/** Return whether a row's colours are all green. */
export const isWin = (colours) => /^g+$/.test(colours ?? "");
/** Return the index of every board, from 0. */
const boardIndices = (rules) => [...Array(rules.boards).keys()];

/** Return the indices of the boards that none of these rows has solved. */
export const unsolvedBoards = (rows, rules) =>
  boardIndices(rules).filter((board) => !rows.some((row) => isWin(row.colours[board])));

/** Return a game's rows up to its win or its last turn. A URL or an edit may leave extra rows. */
export function playedRows({ rows }, rules) {
  const end = rows.findIndex((_, row) => !unsolvedBoards(rows.slice(0, row), rules).length);
  return rows.slice(0, end < 0 ? rules.turns : Math.min(end, rules.turns));
}

/**
 * Return the index of the first row that lacks colours for an unsolved board, or null. That happens
 * when a board was wrongly marked as solved, and then corrected.
 */
export function firstUncolouredRow(game, rules) {
  const lacksSome = ({ colours }, row) =>
    colours.length > 1 &&
    unsolvedBoards(game.rows.slice(0, row), rules).some((board) => !colours[board]);
  const row = playedRows(game, rules).findIndex(lacksSome);
  return row < 0 ? null : row;
}

/** Return the fully coloured rows as clues for the service, with no colours for solved boards. */
export function clueStrings(game, rules) {
  const rows = playedRows(game, rules).slice(0, firstUncolouredRow(game, rules) ?? undefined);
  return rows.map(({ word, colours }, row) => {
    const isSolved = (board) => rows.slice(0, row).some((other) => isWin(other.colours[board]));
    return formatRow({
      word,
      colours: colours.map((boardColours, board) => (isSolved(board) ? "" : boardColours)),
    });
  });
}

/** Return whether a game is "editing", "playing", "won" or "lost". */
export function gamePhase(game, rules) {
  const rows = playedRows(game, rules);
  if (game.editing !== null) return "editing";
  if (!unsolvedBoards(rows, rules).length) return "won";
  const gaveUp = game.practice && game.answer;
  return rows.length < rules.turns && !gaveUp ? "playing" : "lost";
}

/** Return the hidden words of a lost game that are known so far. */
export const knownAnswers = ({ answer }) => (answer ? answer.split(/, ?/) : []);

/** Return the board of a lost game whose answer the player is to type next, if there is one. */
export const boardToAnswer = (game, rules) =>
  gamePhase(game, rules) === "lost"
    ? unsolvedBoards(playedRows(game, rules), rules)[knownAnswers(game).length]
    : undefined;

/** Return whether the game is lost and the page is waiting for the player to type an answer. */
export const asksForAnswer = (game, rules) => boardToAnswer(game, rules) !== undefined;

/** Return whether the player may type letters in the game's present state. */
export const acceptsLetters = (game, rules) =>
  ["editing", "playing"].includes(gamePhase(game, rules)) || asksForAnswer(game, rules);

/** Return whether the row being entered has all its letters. */
export const isDraftFull = (game, rules) => [...game.draft.word].length >= rules.length;

/** Return whether the row being entered has a colour for every tile on this board. */
const isDraftColoured = (game, rules, board) => game.draft.colours[board]?.length >= rules.length;

/** Return whether the adversary, and not the player, is to colour the row being entered. */
export const awaitsAdversary = (game, rules) =>
  rules.variant.hasAdversary && !isDraftColoured(game, rules, 0);

/** Return whether the row being entered is a whole word that the player may colour. */
export const acceptsColours = (game, rules) =>
  isDraftFull(game, rules) &&
  ["editing", "playing"].includes(gamePhase(game, rules)) &&
  !game.practice;

/** Return the index that the row being entered will have among the game's rows. */
export const draftRowIndex = (game) => game.editing ?? game.rows.length;

/** Return the boards that are still unsolved when the row being entered is played. */
export const draftBoards = (game, rules) =>
  unsolvedBoards(playedRows(game, rules).slice(0, draftRowIndex(game)), rules);

/** Return the unsolved boards on which the row being entered has no colours yet. */
export const boardsToColour = (game, rules) =>
  draftBoards(game, rules).filter((board) => !isDraftColoured(game, rules, board));

/** Return the index of the board in view. */
export function shownBoard(game, rules) {
  if (asksForAnswer(game, rules)) return boardToAnswer(game, rules);
  const open = draftBoards(game, rules);
  const chosen = Math.min(game.board, rules.boards - 1);
  return open.includes(chosen) || !game.draft.word ? chosen : (open[0] ?? 0);
}

/**
 * Return the next board after the one in view on which the draft needs colours, if there is one.
 */
export function nextBoardToColour(game, rules) {
  const shown = shownBoard(game, rules);
  const others = boardsToColour(game, rules).filter((board) => board !== shown);
  return others.find((board) => board > shown) ?? others[0];
}

/**
 * Return the colours that a word's tiles start with: grey, or green where an earlier row had the
 * same letter green in the same place.
 */
function initialColours(game, rules, row, board, word) {
  const wasGreen = (letter, place) =>
    rules.variant.hasUsualRule &&
    game.rows
      .slice(0, row)
      .some((other) => [...other.word][place] === letter && other.colours[board]?.[place] === "g");
  return [...word].map((letter, place) => (wasGreen(letter, place) ? "g" : "."));
}

/** Return the indices of rows that still have their initial colours, perhaps by oversight. */
export const untouchedRows = (game, rules, board) =>
  playedRows(game, rules).flatMap(({ word, colours }, row) =>
    !rules.variant.terms.is_counted &&
    colours[board] === initialColours(game, rules, row, board, word).join("")
      ? [row]
      : [],
  );

/**
 * Return the colour code of each typed letter on one board. It comes from the player, or else from
 * pasted share text, or else is the initial colour.
 */
export function draftColours(game, rules, board) {
  const boardColours = game.draft.colours[board];
  const fromShareText = game.grid[draftRowIndex(game)];
  return initialColours(game, rules, draftRowIndex(game), board, game.draft.word).map(
    (initial, place) =>
      [boardColours?.[place], fromShareText?.[place]].find((c) => c in NEXT_COLOUR) ?? initial,
  );
}

/**
 * Return the game with only the first `keepCount` letters of its draft, followed by the `added`
 * letters. The letters that stay keep their colours. A played row that is retyped keeps all its
 * colours, unless an adversary is to give new ones.
 */
export function withDraftLetters(game, rules, keepCount, added) {
  const word = [...[...game.draft.word].slice(0, keepCount), ...added]
    .slice(0, rules.length)
    .join("");
  if (game.editing !== null && !rules.variant.hasAdversary) {
    return { ...game, draft: { ...game.draft, word } };
  }
  const colours = keepCount
    ? game.draft.colours.map((boardColours) => boardColours.slice(0, keepCount))
    : [];
  const board = keepCount ? game.board : (draftBoards(game, rules)[0] ?? 0);
  return { ...game, board, draft: { word, colours } };
}

/**
 * Return the game with the draft's colours on the board in view set by `recolour(colour, place)`.
 * By default, the colours on screen are stored as they are.
 */
export function withDraftColours(game, rules, recolour = (colour) => colour) {
  const shown = shownBoard(game, rules);
  // A final ! marks a row of greens that did not win. In any other row it becomes a plain green.
  const typed = draftColours(game, rules, shown).map(recolour).join("");
  const boardColours = typed + (game.draft.colours[shown]?.slice(typed.length) ?? "");
  const colours = boardIndices(rules).map((board) =>
    board === shown
      ? boardColours.replace(/^(.*[^g].*)!$/, "$1g")
      : (game.draft.colours[board] ?? ""),
  );
  return { ...game, draft: { ...game.draft, colours } };
}

/** Return the game with one tile of its draft set to `forcedColour`, or else to its next colour. */
export const withTileCycled = (game, rules, place, forcedColour) =>
  withDraftColours(game, rules, (colour, at) =>
    at === place ? forcedColour || NEXT_COLOUR[colour] : colour,
  );

/** Return how many of a row's tiles have the colour `code`. */
export const countColour = (code, colours) =>
  [...colours].filter((colour) => colour === code).length;

/** In a game of counts, return the draft's count for each colour code, or null if none is set. */
export function draftCounts(game, rules) {
  if (!isDraftColoured(game, rules, 0) && !game.grid[draftRowIndex(game)]) return null;
  const colours = draftColours(game, rules, 0);
  return Object.fromEntries([..."gy?"].map((code) => [code, countColour(code, colours)]));
}

/**
 * Return the game with these counts of green (`g`), yellow (`y`) and unknown (`?`) tiles in its
 * draft. The rest are grey.
 */
export function withCounts(game, rules, counts) {
  const greys = rules.length - counts.g - counts.y - counts["?"];
  const row = "g".repeat(counts.g) + "y".repeat(counts.y) + ".".repeat(greys);
  return withDraftColours(game, rules, (_, place) => row[place] ?? "?");
}

/** Return the game with no colours on the row being entered. */
export const withoutDraftColours = (game) => ({ ...game, draft: { ...game.draft, colours: [] } });

/** Return the game with a played row as its draft. Any new row that was begun is set aside. */
export function startEditing(game, row, board) {
  const aside = game.editing === null ? game.draft : game.aside;
  return { ...game, editing: row, board, draft: game.rows[row], aside };
}

/** Return whether a played row is being edited and has been changed. */
export const hasEdit = ({ editing, draft, rows }) =>
  editing !== null && formatRow(draft) !== formatRow(rows[editing]);

/** Return the game with any edit abandoned, and the row that was set aside as its draft again. */
export const stopEditing = (game) =>
  game.editing === null ? game : { ...game, ...NO_DRAFT, draft: game.aside };

/** Return the game with its first row that lacks colours opened for editing, if there is one. */
export function editUncolouredRow(game, rules) {
  const row = firstUncolouredRow(game, rules);
  if (row === null || game.editing !== null) return game;
  const [board] = boardsToColour(startEditing(game, row, 0), rules);
  return startEditing(game, row, board);
}

/** Return the game with these rows. That ends any edit, and clears `avoid` and `answer`. */
export const withRows = (game, rows) => ({ ...stopEditing(game), rows, avoid: [], answer: "" });

/** Return the game with its fully coloured draft stored as a played row. */
export function confirmDraft(game, rules) {
  const open = draftBoards(game, rules);
  const colours = boardIndices(rules).map((b) => (open.includes(b) ? game.draft.colours[b] : ""));
  const rows = game.rows.toSpliced(draftRowIndex(game), 1, { word: game.draft.word, colours });
  const next = withRows({ ...game, draft: EMPTY_ROW }, rows);
  return { ...next, board: draftBoards(next, rules)[0] ?? game.board };
}
