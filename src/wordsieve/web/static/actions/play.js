// These actions enter and change the rows of a game: typing, colouring, editing and correcting.

import { focusEntry } from "../dom.js";
import * as model from "../model/game.js";
import { post } from "../service/api.js";
import { currentRules, gameOptions } from "../service/questions.js";
import {
  changeDraft,
  changeWithoutUndo,
  closeSheets,
  commit,
  noticeWithUndo,
  openSheet,
  updateView,
} from "../state/changes.js";
import { store, terms } from "../state/store.js";
import { displayWord, lowerCase, wording } from "../text.js";

/**
 * Return typed text as the game's own letters, dropping any other characters. Where the keyboard
 * lacks them, é becomes e and ß becomes ss.
 */
function toGameLetters(text, { keyboard, language }) {
  const isOnKeyboard = (letters) =>
    [...letters].every((letter) => keyboard.join("").includes(letter));
  const unaccented = (letter) =>
    ({ ß: "ss", œ: "oe", æ: "ae" })[letter] ?? letter.normalize("NFD")[0];
  return (lowerCase(text).match(/\S/gu) ?? [])
    .map((letter) =>
      language && !isOnKeyboard(letter) && isOnKeyboard(unaccented(letter))
        ? unaccented(letter)
        : letter,
    )
    .filter((letter) => /[\p{L}\p{M}]/u.test(letter) || isOnKeyboard(letter))
    .join("");
}

/** Return how many letters the player has typed in the row being entered. */
const draftLength = () => [...store.game.draft.word].length;

/** Keep the first `keepCount` letters of the row being entered, and append the `added` letters. */
function retypeDraft(keepCount, added, stepOptions) {
  if (!model.acceptsLetters(store.game, currentRules())) return;
  if (store.turn.notice?.isAboutDraft) store.turn.notice = null;
  Object.assign(store.turn, { isMarkingUnknown: false, digitsTyped: [] });
  changeDraft(model.withDraftLetters(store.game, currentRules(), keepCount, added), stepOptions);
}

/**
 * Send a request about the game on the board, and show `waitingText` if the reply is slow. Return
 * the reply, or null if the request failed or the game has changed meanwhile.
 */
export async function askAboutGame(route, fields, waitingText = wording("getting_ready")) {
  const { game } = store;
  const clues = model.clueStrings(game, currentRules());
  const timer = setTimeout(
    () => store.game === game && updateView({ notice: { text: waitingText } }),
    300,
  );
  const reply = await post(route, { ...gameOptions(), clues, ...fields }).catch((error) => error);
  clearTimeout(timer);
  const isStale = store.game !== game;
  if (store.turn.notice?.text === waitingText) updateView({ notice: null });
  if (reply instanceof Error && !isStale) showError(reply);
  return isStale || reply instanceof Error ? null : reply;
}

/** Show an error message under the rows, until the player types again. */
export const showError = ({ message, similar }) =>
  updateView({ notice: { text: message, similar, problem: true, isAboutDraft: true } });

/**
 * Accept the typed word as the answer of a lost game's board, if it fits the rows. After the last
 * answer, open the review.
 */
async function submitAnswer(game) {
  const rules = currentRules();
  const { word } = game.draft;
  const board = model.boardToAnswer(game, rules);
  const colours = Array(rules.boards).fill("");
  for (const open of model.unsolvedBoards(model.playedRows(game, rules), rules)) {
    colours[open] = (open === board ? "g" : "?").repeat(rules.length);
  }
  const clues = [...model.clueStrings(game, rules), model.formatRow({ word, colours })];
  const fitting = await askAboutGame("filter", { clues }, wording("checking"));
  if (!fitting) return;
  const { words } = fitting.boards[board] ?? fitting;
  if (!words.includes(word)) {
    return showError({ message: wording("answer_does_not_fit", { answer: displayWord(word) }) });
  }
  const answer = [...model.knownAnswers(game), word].join(", ");
  const lost = { ...game, ...model.NO_DRAFT, answer };
  commit(lost, noticeWithUndo(wording("answer_noted")), { joinsOpenStep: true });
  if (!model.asksForAnswer(lost, rules)) openSheet("review");
}

/** Put the first row on the board, if this is a practice game that gives one and it has none. */
export async function giveFirstRow({ game, rules }) {
  const lacksRow = game.practice && rules.variant.givesFirstRow && !game.rows.length;
  if (!lacksRow || store.turn.hasAskedForFirstRow) return;
  store.turn.hasAskedForFirstRow = true;
  const fields = { seed: game.practice, clues: undefined };
  const reply = await askAboutGame("page/practice/start", fields);
  if (reply) changeWithoutUndo({ ...game, rows: reply.clues.map(model.parseRow) });
  // If the player typed meanwhile, the reply was dropped, so the next render asks again.
  else if (store.game !== game) updateView({ hasAskedForFirstRow: false });
}

/** Play a guess against the hidden word of a practice game. With no guess, give up. */
export async function submitPracticeGuess(guess) {
  updateView({ isAwaitingColours: true });
  const reply = await askAboutGame("page/practice", { seed: store.game.practice, guess });
  updateView({ isAwaitingColours: false });
  if (!reply) return;
  const game = model.withRows(
    { ...store.game, ...model.NO_DRAFT },
    reply.clues.map(model.parseRow),
  );
  const isWon = model.gamePhase(game, currentRules()) === "won";
  const answer = isWon ? "" : reply.answers.join(", ");
  commit({ ...game, answer }, {}, { joinsOpenStep: Boolean(guess) });
}

/**
 * Keep the rows before `firstRow`, and ask the adversary for its replies to these later guesses.
 * Then make those the game's rows. `notice` says what the player changed.
 */
async function replayAgainstAdversary(game, firstRow, guesses, notice) {
  const clues = model.clueStrings(game, currentRules()).slice(0, firstRow);
  const reply = await askAboutGame("page/replies", { clues, guesses });
  if (!reply) return;
  const rows = reply.clues.map(model.parseRow);
  commit(model.withRows(game, rows), notice ? noticeWithUndo(notice) : {}, { joinsOpenStep: true });
}

/**
 * Enter the draft in a game against an adversary, who colours it unless the player has. Each reply
 * depends on the rows before it, so a change to an earlier row has the later replies worked out.
 */
function submitToAdversary(game) {
  const row = model.draftRowIndex(game);
  const later = game.rows.slice(row + 1).map(({ word }) => word);
  const isUncoloured = model.awaitsAdversary(game, currentRules());
  if (!isUncoloured && !(later.length && model.hasEdit(game))) return submitColours(game);
  const phrase = later.length ? "row_and_replies_changed" : "row_changed";
  const notice = game.editing !== null && wording(phrase, { row: row + 1 });
  const entered = model.confirmDraft(game, currentRules());
  if (isUncoloured) replayAgainstAdversary(entered, row, [game.draft.word, ...later], notice);
  else replayAgainstAdversary(entered, row + 1, later, notice);
}

/**
 * Add the draft to the game's rows. With several boards this is a step of its own, so that Undo
 * takes back only the last board's colours.
 */
function confirmRow(game) {
  const text = model.hasEdit(game) && wording("row_changed", { row: game.editing + 1 });
  commit(model.confirmDraft(game, currentRules()), text ? noticeWithUndo(text) : {}, {
    joinsOpenStep: currentRules().boards === 1,
  });
}

/**
 * Accept the draft's colours on the board in view, then go to the next board or confirm the row.
 */
function submitColours(game) {
  const board = model.nextBoardToColour(game, currentRules());
  const coloured = model.withDraftColours(game, currentRules());
  if (board !== undefined) return changeDraft({ ...coloured, board }, { isSeparateStep: true });
  confirmRow(coloured);
}

/**
 * Handle a digit typed in a game of counts. The first digit counts the greens and the second the
 * yellows. A third, which Word500 shows, must count the rest. If not, all are asked for again.
 */
function typeCount(number) {
  const { length } = currentRules();
  const { digitsTyped = [], areCountsRefused } = store.turn;
  const typed = [...digitsTyped, number];
  const [g, y = 0] = typed;
  const sum = typed.reduce((total, each) => total + each);
  if (sum > length || (typed.length === 3 && sum !== length)) return refuseCounts(typed);
  store.turn.digitsTyped = typed.length === 3 ? [] : typed;
  // One digit after a refusal may be the end of the refused numbers, so it counts for nothing yet.
  if (areCountsRefused && typed.length === 1) return;
  store.turn.areCountsRefused = false;
  changeDraft(model.withCounts(store.game, currentRules(), { g, y, "?": 0 }));
}

/** Clear the draft's counts, and say that these numbers do not fit a row. */
function refuseCounts(numbers) {
  changeDraft(model.withoutDraftColours(store.game));
  updateView({
    inputError: wording("bad_counts", { sum: numbers.join(" + "), length: currentRules().length }),
    digitsTyped: [],
    areCountsRefused: true,
  });
}

/** Handle typed text: letters go into the draft, and digits and `?` set its colours. */
export function typeText(text) {
  const { draft: row, editing, rows } = store.game;
  const letters = toGameLetters(text, currentRules());
  const canColour = model.acceptsColours(store.game, currentRules());
  if (canColour && text === "?") markUnknown();
  else if (canColour && terms.is_counted && /^\d$/.test(text)) typeCount(Number(text));
  else if (!letters) {
    if (/^[1-9]$/.test(text)) cycleTile(text - 1);
  } else if (editing !== null && row.word === rows[editing].word) retypeDraft(0, letters);
  else if (!model.isDraftFull(store.game, currentRules())) retypeDraft(draftLength(), letters);
}

/** Put a word into the row being entered, in place of whatever was typed. */
export function useWord(word) {
  closeSheets();
  if (word !== store.game.draft.word) retypeDraft(0, word, { isSeparateStep: draftLength() > 0 });
  focusEntry();
}

/** Put another word in a played row, which keeps its colours. */
export function respellRow(oldWord, word) {
  const { game } = store;
  const row = game.rows.findIndex((each) => each.word === oldWord);
  const rows = game.rows.with(row, { ...game.rows[row], word });
  commit(model.withRows(game, rows), noticeWithUndo(wording("row_changed", { row: row + 1 })));
}

/** Enter a word as the winning row of a game of one board. */
export function winWith(word) {
  const row = { word, colours: ["g".repeat(currentRules().length)] };
  commit(model.withRows({ ...store.game, ...model.NO_DRAFT }, [...store.game.rows, row]));
}

/** Delete the draft's counts if it has any, or else its last letter. */
export function backspace() {
  const { game } = store;
  if (terms.is_counted && model.isDraftFull(game, currentRules()) && game.draft.colours[0]) {
    store.turn.digitsTyped = [];
    changeDraft(model.withoutDraftColours(game));
  } else if (game.draft.word) retypeDraft(draftLength() - 1, "");
  else if (game.rows.length && game.editing === null && !game.practice) {
    updateView({ inputError: wording("tap_to_change") });
  }
}

/** Give one tile of the draft its next colour, or mark it unknown if `?` was pressed first. */
export function cycleTile(place) {
  const { game } = store;
  if (place >= draftLength() || model.asksForAnswer(game, currentRules()) || game.practice) {
    return;
  }
  const forcedColour = store.turn.isMarkingUnknown && "?";
  store.turn.isMarkingUnknown = false;
  if (!terms.is_counted) {
    changeDraft(model.withTileCycled(game, currentRules(), place, forcedColour));
  }
}

/** In a game of counts, set how many tiles of the draft have the colour `code`, if they fit. */
export function setCount(code, number) {
  const { length } = currentRules();
  const before = model.draftCounts(store.game, currentRules());
  const counts = { g: 0, y: 0, "?": 0, ...before, [code]: number };
  const room = length - counts.g - counts.y;
  if (room < 0) return refuseCounts([counts.g, counts.y]);
  counts["?"] = Math.min(counts["?"], room);
  changeDraft(model.withCounts(store.game, currentRules(), counts));
}

/**
 * Handle the `?` key, after which the next tile tapped is marked unknown. In a game of counts, it
 * turns one grey into an unknown instead, or clears the unknowns if no grey is left.
 */
export function markUnknown() {
  if (!terms.is_counted) {
    return updateView({ isMarkingUnknown: !store.turn.isMarkingUnknown });
  }
  const { g = 0, y = 0, "?": unknown = 0 } = model.draftCounts(store.game, currentRules()) ?? {};
  setCount("?", g + y + unknown < currentRules().length ? unknown + 1 : 0);
}

/** Mark the last row's greens as containing a lie, so that a game like Fibble goes on. */
export function denyWin() {
  const rows = model.playedRows(store.game, currentRules());
  const { word, colours } = rows.at(-1);
  const last = { word, colours: [`${colours[0].slice(0, -1)}!`] };
  commit(
    model.withRows(store.game, [...rows.slice(0, -1), last]),
    noticeWithUndo(wording("game_goes_on")),
  );
}

/** Colour every tile of the draft green on the board in view. */
export function colourAllGreen() {
  changeDraft(model.withDraftColours(store.game, currentRules(), () => "g"));
  focusEntry(); // so that Enter then enters the row
}

/** Bring one of several boards into view. */
export const showBoard = (board) => changeWithoutUndo({ ...store.game, board });

/** Handle the Enter key: submit the row being entered, or say what it still lacks. */
export function submitDraft() {
  const { game } = store;
  if (!game.draft.word || !model.acceptsLetters(game, currentRules())) return;
  if (!model.isDraftFull(game, currentRules())) {
    updateView({
      inputError: wording("too_short", { length: currentRules().length }),
    });
  } else if (model.asksForAnswer(game, currentRules())) submitAnswer(game);
  else if (game.practice) submitPracticeGuess(game.draft.word);
  else if (currentRules().variant.hasAdversary) submitToAdversary(game);
  else if (terms.is_counted && !model.draftCounts(game, currentRules())) {
    updateView({ inputError: wording("counts_first"), digitsTyped: [] });
  } else submitColours(game);
}

/** Start editing a row that was played, on one board. */
export function editRow(row, board) {
  const { game } = store;
  if (game.practice || game.editing === row) return showBoard(board);
  if (model.hasEdit(game)) {
    return updateView({
      inputError: wording("finish_edit", { row: game.editing + 1 }),
    });
  }
  changeDraft(model.startEditing(game, row, board), { isSeparateStep: true });
  focusEntry();
}

/** Stop editing a played row or, if none is being edited, clear the draft. */
export function cancelDraft() {
  const { game } = store;
  if (game.editing === null) {
    if (game.draft.word) commit({ ...game, ...model.NO_DRAFT }, noticeWithUndo(wording("cleared")));
    return;
  }
  commit(model.stopEditing(game), {}, { joinsOpenStep: !model.hasEdit(game) });
}

/** Delete the row that is being edited. */
export function deleteRow() {
  const { rows, editing } = store.game;
  const text = wording("row_deleted", { guess: displayWord(rows[editing].word) });
  const game = model.withRows(store.game, rows.toSpliced(editing, 1));
  const later = rows.slice(editing + 1).map(({ word }) => word);
  if (currentRules().variant.hasAdversary && later.length) {
    replayAgainstAdversary(game, editing, later, text);
  } else commit(game, noticeWithUndo(text), { joinsOpenStep: true });
}

/** Replace the game's rows with the corrected clues that the solver proposed. */
export function applyCorrection({ clues }) {
  commit(
    model.withRows(store.game, clues.map(model.parseRow)),
    noticeWithUndo(wording("corrected")),
  );
}

/** Record that a row's colours are right, so that the question with this key is not asked again. */
export const confirmColours = (key) =>
  changeWithoutUndo({ ...store.game, confirmed: [...store.game.confirmed, key] });

/**
 * Leave a word out of the advice: for this turn if `list` is "avoid", or for good if "exclude".
 */
export function leaveOutWord(list, word) {
  const { game } = store;
  const emptied = game.draft.word === word && model.NO_DRAFT;
  const text = wording(list === "avoid" ? "passed_over" : "is_left_out", {
    guess: displayWord(word),
  });
  const changes = { ...noticeWithUndo(text), help: store.turn.help };
  commit({ ...game, ...emptied, [list]: [...game[list], word] }, changes);
}

/** Allow the advice to use every word that was left out. */
export const restoreLeftOutWords = () => commit({ ...store.game, avoid: [], exclude: [] });
