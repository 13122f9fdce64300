// The model of a game: what the player has entered, and what follows from it. All pure.
//
// A game is { rows, draft, editing, board, avoid, exclude, grid, answer, practice }. A row is a word and a
// string of colours for each board. Only confirmed `rows` are ever judged. The `draft` is the row
// being entered, which will replace row number `editing` or else follow the others. `board` is the
// one being coloured, `grid` has colours from share text that await their words, and `answer`
// is the word that a lost game was hiding. `practice` is the seed of a word that wordsieve is
// hiding itself. `rules` are the game's { length, turns, boards }.

export const NO_DRAFT = { draft: { word: "", colours: [] }, editing: null, board: 0 };
export const NEW_GAME = {
  rows: [],
  ...NO_DRAFT,
  avoid: [],
  exclude: [],
  grid: [],
  answer: "",
  practice: "",
};
const NEXT_COLOUR = { ".": "y", y: "g", g: "." };

export function parseRow(clue) {
  const [, word = clue, colours] = /^(.*)=(.*)$/.exec(clue) ?? []; // an equation has its own =
  return { word, colours: colours ? colours.split(",") : [] };
}

export const rowText = ({ word, colours }) =>
  colours.length || word.includes("=") ? `${word}=${colours}` : word;

const isWin = (colours) => /^g+$/.test(colours ?? "");

/** The boards that none of these rows has solved. */
export const openBoards = (rows, rules) =>
  [...Array(rules.boards).keys()].filter((board) => !rows.some((row) => isWin(row.colours[board])));

/** The rows up to the end of the game. An address or an edit may leave more. */
export function played({ rows }, rules) {
  const end = rows.findIndex((_, row) => !openBoards(rows.slice(0, row), rules).length);
  return rows.slice(0, end < 0 ? rules.turns : Math.min(end, rules.turns));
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

/** The boards that the draft needs colours for. */
export const draftBoards = (game, rules) =>
  openBoards(played(game, rules).slice(0, game.editing ?? undefined), rules);

/** The board in view. */
export function shownBoard(game, rules) {
  const open = draftBoards(game, rules);
  const chosen = Math.min(game.board, rules.boards - 1);
  return open.includes(chosen) || !game.draft.word ? chosen : (open[0] ?? 0);
}

export function draftColours(game, rules, board) {
  const colours = game.draft.colours[board] || game.grid[game.editing ?? game.rows.length] || "";
  return Array.from({ length: rules.length }, (_, place) =>
    colours[place] in NEXT_COLOUR ? colours[place] : ".",
  );
}

export function withWord(game, rules, word) {
  const letters = [...word].slice(0, rules.length).join("");
  if (letters && letters === game.draft.word) return game; // so a reply on its way still holds
  const kept = letters || game.editing !== null ? game.draft.colours : [];
  const board = game.draft.word ? game.board : (draftBoards(game, rules)[0] ?? 0);
  return { ...game, board, draft: { word: letters, colours: kept } };
}

export function withColours(game, rules, recolour) {
  const board = shownBoard(game, rules);
  const colours = Array.from({ length: rules.boards }, (_, other) =>
    other === board
      ? draftColours(game, rules, board).map(recolour).join("")
      : (game.draft.colours[other] ?? ""),
  );
  return { ...game, draft: { ...game.draft, colours } };
}

export const cycled = (game, rules, place) =>
  withColours(game, rules, (colour, at) => (at === place ? NEXT_COLOUR[colour] : colour));

/** The open board after the one in view, if there is one. */
export const nextBoard = (game, rules) =>
  draftBoards(game, rules).find((board) => board > shownBoard(game, rules));

/** A change to the rows ends the draft, and any passing over of words. */
export const withRows = (game, rows) => ({ ...game, ...NO_DRAFT, rows, avoid: [], answer: "" });

export function confirmed(game, rules) {
  const open = draftBoards(game, rules);
  const colours = Array.from({ length: rules.boards }, (_, board) =>
    open.includes(board) ? draftColours(game, rules, board).join("") : "",
  );
  const row = { word: game.draft.word, colours };
  const next = withRows(game, game.rows.toSpliced(game.editing ?? game.rows.length, 1, row));
  return { ...next, board: draftBoards(next, rules)[0] ?? game.board };
}
