// The model of a game: what the player has entered, and what follows from it. All pure.
//
// A row is a word and a string of colours for each board. `rules` are the game's
// { length, turns, boards, variant }. A game has:
//   rows      those confirmed, which alone are judged
//   draft     the row being entered. It has colours only as far as the player has given them
//   editing   the number of the row that the draft will replace, or null if it follows the others
//   aside     the draft of the next row, while an earlier one is being edited
//   board     the one in view
//   avoid     words passed over for this turn; and `exclude`, for good
//   grid      colours from share text, which await their words
//   answer    the word that a lost game was hiding
//   practice  the seed of a word that wordsieve is hiding itself

const NO_ROW = { word: "", colours: [] };
export const NO_DRAFT = { draft: NO_ROW, editing: null, aside: NO_ROW };
export const NEW_GAME = {
  rows: [],
  ...NO_DRAFT,
  board: 0,
  avoid: [],
  exclude: [],
  grid: [],
  answer: "",
  practice: "",
};
const NEXT_COLOUR = { ".": "y", y: "g", g: ".", "?": ".", "!": "." };

export function parseRow(clue) {
  const [, word = clue, colours] = /^(.*)=(.*)$/.exec(clue) ?? []; // an equation has its own =
  return { word, colours: colours ? colours.split(",") : [] };
}

export const rowText = ({ word, colours }) =>
  colours.some(Boolean) ? `${word}=${colours}` : word.includes("=") ? `${word}=` : word;

export const isBlank = ({ rows, draft, avoid, exclude, grid, practice }) =>
  !(rows.length || draft.word || avoid.length || exclude.length || grid.length || practice);

const isWin = (colours) => /^g+$/.test(colours ?? "");
const everyBoard = (rules) => [...Array(rules.boards).keys()];

/** The boards that none of these rows has solved. */
export const openBoards = (rows, rules) =>
  everyBoard(rules).filter((board) => !rows.some((row) => isWin(row.colours[board])));

/** The rows up to the end of the game. An address or an edit may leave more. */
export function played({ rows }, rules) {
  const end = rows.findIndex((_, row) => !openBoards(rows.slice(0, row), rules).length);
  return rows.slice(0, end < 0 ? rules.turns : Math.min(end, rules.turns));
}

/** The first row that lacks a board's colours, as when that board was wrongly marked solved. */
export function uncolouredRow(game, rules) {
  const lacksSome = ({ colours }, row) =>
    colours.length > 1 &&
    openBoards(game.rows.slice(0, row), rules).some((board) => !colours[board]);
  const row = played(game, rules).findIndex(lacksSome);
  return row < 0 ? null : row;
}

/** The rows that can be judged, as the service takes them: a solved board has no more colours. */
export function clues(game, rules) {
  const rows = played(game, rules).slice(0, uncolouredRow(game, rules) ?? undefined);
  return rows.map(({ word, colours }, row) => {
    const isSolved = (board) => rows.slice(0, row).some((other) => isWin(other.colours[board]));
    return rowText({ word, colours: colours.map((own, board) => (isSolved(board) ? "" : own)) });
  });
}

/** One of "editing", "playing", "won" and "lost". */
export function phase(game, rules) {
  const rows = played(game, rules);
  if (game.editing !== null) return "editing";
  if (!openBoards(rows, rules).length) return "won";
  const gaveUp = game.practice && game.answer;
  return rows.length < rules.turns && !gaveUp ? "playing" : "lost";
}

/** Whether what is typed is the word of a lost game, which has no colours. */
export const asksForAnswer = (game, rules) =>
  phase(game, rules) === "lost" && rules.boards === 1 && !game.answer;

export const takesLetters = (game, rules) =>
  ["editing", "playing"].includes(phase(game, rules)) || asksForAnswer(game, rules);

export const isFull = (game, rules) => [...game.draft.word].length >= rules.length;

const isColoured = (game, rules, board) => game.draft.colours[board]?.length >= rules.length;

/** Whether the draft's colours are left to the adversary. */
export const awaitsReply = (game, rules) =>
  rules.variant.hasAdversary && !isColoured(game, rules, 0);

/** Whether the draft is a whole word, whose colours the player may give. */
export const takesColours = (game, rules) =>
  isFull(game, rules) && ["editing", "playing"].includes(phase(game, rules)) && !game.practice;

/** The number of the row that the draft will be. */
export const draftRow = (game) => game.editing ?? game.rows.length;

/** The boards that the draft needs colours for. */
export const draftBoards = (game, rules) =>
  openBoards(played(game, rules).slice(0, draftRow(game)), rules);

/** Those of them that the player has neither coloured nor passed. */
export const boardsToColour = (game, rules) =>
  draftBoards(game, rules).filter((board) => !isColoured(game, rules, board));

/** The board in view. */
export function shownBoard(game, rules) {
  const open = draftBoards(game, rules);
  const chosen = Math.min(game.board, rules.boards - 1);
  return open.includes(chosen) || !game.draft.word ? chosen : (open[0] ?? 0);
}

/** The next one that needs colours, going round from the board in view. */
export function nextBoard(game, rules) {
  const shown = shownBoard(game, rules);
  const others = boardsToColour(game, rules).filter((board) => board !== shown);
  return others.find((board) => board > shown) ?? others[0];
}

/** How a word's tiles start on that row: grey, but for a letter that was green in its place. */
function firstColours(game, rules, row, board, word) {
  const wasGreen = (letter, place) =>
    rules.variant.hasUsualRule &&
    game.rows
      .slice(0, row)
      .some((other) => [...other.word][place] === letter && other.colours[board]?.[place] === "g");
  return [...word].map((letter, place) => (wasGreen(letter, place) ? "g" : "."));
}

/** The rows that are just as their tiles started, so that the player may have forgotten them. */
export const untouchedRows = (game, rules, board) =>
  played(game, rules).flatMap(({ word, colours }, row) =>
    !rules.variant.terms.is_counted &&
    colours[board] === firstColours(game, rules, row, board, word).join("")
      ? [row]
      : [],
  );

/** A colour for each of the draft's letters. */
export function draftColours(game, rules, board) {
  const [own, shared] = [game.draft.colours[board], game.grid[draftRow(game)]];
  return firstColours(game, rules, draftRow(game), board, game.draft.word).map(
    (first, place) => [own?.[place], shared?.[place]].find((c) => c in NEXT_COLOUR) ?? first,
  );
}

/** The draft, with only its first few letters kept and others added. Colours go with letters. */
export function retyped(game, rules, kept, added) {
  const word = [...[...game.draft.word].slice(0, kept), ...added].slice(0, rules.length).join("");
  const tiles = rules.variant.terms.is_counted ? rules.length : kept; // counts are of the whole row
  const colours = kept ? game.draft.colours.map((own) => own.slice(0, tiles)) : [];
  const board = kept ? game.board : (draftBoards(game, rules)[0] ?? 0);
  return { ...game, board, draft: { word, colours } };
}

export function withColours(game, rules, recolour = (colour) => colour) {
  const shown = shownBoard(game, rules);
  // A ! ends a row of greens that did not win, and means nothing in any other.
  const own = draftColours(game, rules, shown).map(recolour).join("");
  const colours = everyBoard(rules).map((board) =>
    board === shown ? own.replace(/^(.*[^g].*)!$/, "$1g") : (game.draft.colours[board] ?? ""),
  );
  return { ...game, draft: { ...game.draft, colours } };
}

/** One tile gets that colour, or else the next. */
export const cycled = (game, rules, place, wanted) =>
  withColours(game, rules, (colour, at) => (at === place ? wanted || NEXT_COLOUR[colour] : colour));

export const countOf = (code, colours) => [...colours].filter((colour) => colour === code).length;

/** In a game of counts, the draft's numbers by their colours, once the player has given any. */
export function draftCounts(game, rules) {
  if (!isColoured(game, rules, 0) && !game.grid[draftRow(game)]) return null;
  const colours = draftColours(game, rules, 0);
  return Object.fromEntries([..."gy?"].map((code) => [code, countOf(code, colours)]));
}

/** That number stands, and the others give way if the row has no room for them. */
export function withCount(game, rules, code, number) {
  const counts = draftCounts(game, rules) ?? { g: 0, y: 0, "?": 0 };
  counts[code] = Math.min(number, rules.length);
  let room = rules.length - counts[code];
  for (const other of [..."gy?"].filter((each) => each !== code)) {
    counts[other] = Math.min(counts[other], room);
    room -= counts[other];
  }
  const row = "g".repeat(counts.g) + "y".repeat(counts.y) + ".".repeat(room);
  return withColours(game, rules, (_, place) => row[place] ?? "?");
}

/** The draft of the next row waits, if there is one. */
export function edited(game, row, board) {
  const aside = game.editing === null ? game.draft : game.aside;
  return { ...game, editing: row, board, draft: game.rows[row], aside };
}

export const hasEdit = ({ editing, draft, rows }) =>
  editing !== null && rowText(draft) !== rowText(rows[editing]);

export const unedited = (game) =>
  game.editing === null ? game : { ...game, ...NO_DRAFT, draft: game.aside };

/** A row that lacks colours is edited before anything else can be. */
export function askingForColours(game, rules) {
  const row = uncolouredRow(game, rules);
  if (row === null || game.editing !== null) return game;
  const [board] = boardsToColour(edited(game, row, 0), rules);
  return edited(game, row, board);
}

/** A change to the rows ends any edit, and any passing over of words. */
export const withRows = (game, rows) => ({ ...unedited(game), rows, avoid: [], answer: "" });

/** The draft has colours for every board that needs them. */
export function confirmed(game, rules) {
  const open = draftBoards(game, rules);
  const colours = everyBoard(rules).map((b) => (open.includes(b) ? game.draft.colours[b] : ""));
  const rows = game.rows.toSpliced(draftRow(game), 1, { word: game.draft.word, colours });
  const next = withRows({ ...game, draft: NO_ROW }, rows);
  return { ...next, board: draftBoards(next, rules)[0] ?? game.board };
}
