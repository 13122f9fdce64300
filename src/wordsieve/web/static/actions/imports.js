// This module reads whatever is pasted, dropped or chosen as a file. A picture, clues or share text
// go on the board, and anything else goes to the journal.

import { $ } from "../dom.js";
import { limits } from "../model/catalogue.js";
import { NEW_GAME, parseRow, withRows } from "../model/game.js";
import { post, Refusal } from "../service/api.js";
import { currentRules, gameOptions } from "../service/questions.js";
import { closeSheets, commit, openSheet, updateView } from "../state/changes.js";
import { startTask, store } from "../state/store.js";
import { pluralise, wording } from "../text.js";
import { importToJournal } from "./journal.js";
import { typeText, useWord } from "./play.js";

/** Return whether pasted letters could be all or part of one guess, and so count as typing. */
function isOneGuess(letters) {
  const { length, keyboard } = currentRules();
  const isTile = (letter) => /[\p{L}\p{M}]/u.test(letter) || keyboard.join("").includes(letter);
  return letters.length <= length && letters.every(isTile);
}

const isPicture = (file) => file.type.startsWith("image/");
const isZip = async (file) => (await file.slice(0, 4).text()) === "PK\x03\x04";

/** Return the rows in a picture or in text, or null if the file belongs in the journal. */
async function readRows(file, signal) {
  if (isPicture(file)) {
    if (file.size > limits.pictureBytes) {
      throw new Error(wording("picture_too_large", { megabytes: limits.pictureBytes / 1e6 }));
    }
    const found = await post("image", gameOptions(), signal, file);
    if (found.clues.length) return found;
    throw new Error(wording("picture_empty"));
  }
  if (!file.size) throw new Error(wording("nothing_to_read"));
  if (file.size > limits.shareBytes || (await isZip(file))) return null;
  const found = await post("page/clues", gameOptions(), signal, file).catch(async (error) => {
    const looksLikeClues = !file.name || (await file.text()).includes("=");
    if (looksLikeClues || !(error instanceof Refusal)) throw error;
  });
  return found?.clues.length || found?.grid.length ? found : null;
}

function clearPastedText() {
  $("pasted").value = "";
}

/** Show a message in the Import dialog if that is open, or else under the rows. */
function showImportStatus(text, problem) {
  store.importNote = text;
  if (store.sheets.includes("import")) return store.redraw();
  if (problem) closeSheets();
  updateView({ notice: text && { text, problem } });
}

/** Put a file's rows on the board as a step that can be undone, or pass the file to the journal. */
async function importFile(file) {
  const signal = startTask("import");
  showImportStatus(wording("reading"));
  try {
    const found = await readRows(file, signal);
    showImportStatus("");
    closeSheets();
    if (!found) return importToJournal(file, { onRead: clearPastedText });
    clearPastedText();
    if (found.clues.length) applyRows(found, isPicture(file));
    else applyShareGrid(found);
  } catch (error) {
    if (!signal.aborted) showImportStatus(error.message, true);
  }
}

/**
 * Return a notice with an Undo button. Once the player types, the text stays and the button goes.
 */
const importNotice = (text) => ({ text, undo: true, withoutUndo: { text } });

/**
 * Put imported rows on the board. A single pasted row joins the game, and others start a new one.
 */
function applyRows({ clues, notes, doubts = [] }, isFromPicture) {
  const rows = clues.map(parseRow);
  const { game } = store;
  const isNextRow = !isFromPicture && rows.length === 1 && rows[0].word !== game.rows[0]?.word;
  if (isNextRow && game.practice) {
    updateView({
      notice: { text: wording("practice_colours") },
    });
    return useWord(rows[0].word);
  }
  const text = [
    wording(isFromPicture ? "read_picture" : "read_rows", { rows: pluralise(rows.length, "row") }),
    ...notes,
    ...(doubts.length > 2
      ? [doubts[0].message, wording("more_doubts", { count: doubts.length - 1 })]
      : doubts.map((doubt) => doubt.message)),
  ].join(" ");
  if (isNextRow) commit(withRows(game, [...game.rows, ...rows]), { notice: importNotice(text) });
  else commit({ ...NEW_GAME, rows }, { notice: importNotice(text), doubts }, { isNewGame: true });
}

/** Start a new game with the colours from share text, for which the player then types the words. */
function applyShareGrid({ grid, hard, date }) {
  const isNewlyHard = hard && currentRules().mode === "normal";
  const guesses = pluralise(grid.length, "guess", "guesses");
  const text = wording(isNewlyHard ? "hard_share_text" : "share_text", { guesses });
  const settings = { ...store.settings, ...(isNewlyHard && { mode: "hard" }) };
  const stepOptions = { isNewGame: true, settings, day: date ?? undefined };
  commit({ ...NEW_GAME, grid }, { notice: importNotice(text) }, stepOptions);
}

/** Import the file or text of a paste or drop event, unless text is meant for a dialog's field. */
function handlePasteOrDrop(event, data) {
  const [file] = data?.files ?? [];
  const text = data?.getData("text").trim();
  if (!file && (!text || event.target.closest?.("dialog :is(input, textarea)"))) return;
  event.preventDefault();
  if (!file && isOneGuess([...text])) typeText(text);
  else importFile(file ?? new Blob([text]));
}

/** Open the Import sheet. */
export function openImport() {
  store.importNote = "";
  openSheet("import");
}

/** Attach the handlers for pasting, dropping and the Import sheet. */
export function watchImports() {
  document.addEventListener("paste", (event) => handlePasteOrDrop(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => handlePasteOrDrop(event, event.dataTransfer));
  $("read-text").onclick = () => importFile(new Blob([$("pasted").value.trim()]));
  $("choose-file").onclick = () => $("file").click();
  $("file").onchange = ({ target }) => {
    if (target.files.length) importFile(target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  };
}
