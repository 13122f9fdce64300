// Whatever is pasted, dropped or chosen. A picture, clues or share text go on the board, and anything
// else to the journal.

import { post, Refusal } from "./api.js";
import { limits } from "./catalogue.js";
import { commit, update } from "./changes.js";
import { $, counted } from "./dom.js";
import { NEW_GAME, parseRow, withRows } from "./game.js";
import { openJournal } from "./journal.js";
import { gameOptions, rules } from "./questions.js";
import { inPageWords } from "./settings.js";
import { store } from "./store.js";

let requests = new AbortController();
let actions;

function isOneGuess(letters) {
  const { length, keyboard } = rules();
  const isTile = (letter) => /[\p{L}\p{M}]/u.test(letter) || keyboard.join("").includes(letter);
  return letters.length <= length && letters.every(isTile);
}

const isPicture = (file) => file.type.startsWith("image/");
const isZip = async (file) => (await file.slice(0, 4).text()) === "PK\x03\x04";

/** The rows in a file, or in a blob of text. There are none if it is for the journal. */
async function rowsIn(file, signal) {
  if (isPicture(file)) {
    if (file.size > limits.pictureBytes) {
      throw new Error(
        `That picture is over ${limits.pictureBytes / 1e6} MB. Crop it to the board.`,
      );
    }
    const found = await post("image", gameOptions(), signal, file);
    if (found.clues.length) return found;
    throw new Error("The board in that picture is empty, so nothing was changed.");
  }
  if (!file.size) throw new Error("There is nothing to read. Paste some text, or choose a file.");
  if (file.size > limits.shareBytes || (await isZip(file))) return null;
  const found = await post("page/clues", gameOptions(), signal, file).catch(async (error) => {
    const isOfClues = !file.name || (await file.text()).includes("=");
    if (isOfClues || !(error instanceof Refusal)) throw error;
  });
  return found?.clues.length || found?.grid.length ? found : null;
}

function clearText() {
  $("pasted").value = "";
}

function tell(text, problem) {
  if ($("import").open) return $("import-note").replaceChildren(text);
  if (problem) actions.closeSheets();
  update({ notice: text && { text, problem } });
}

/** The game is only replaced by rows that were read, and that can be undone. */
async function read(file) {
  requests.abort();
  requests = new AbortController();
  const { signal } = requests;
  tell("Reading…");
  try {
    const found = await rowsIn(file, signal);
    tell("");
    actions.closeSheets();
    if (!found) return openJournal(file, clearText);
    clearText();
    (found.clues.length ? takeRows : takeGrid)(found, isPicture(file));
  } catch (error) {
    if (!signal.aborted) tell(inPageWords(error.message), true);
  }
}

/** What it says is still wanted once typing has begun, though its Undo is not. */
const notice = (text) => ({ text, undo: true, lasting: { text } });

function takeRows({ clues, notes, doubts = [] }, isFromPicture) {
  const [rows, { game }] = [clues.map(parseRow), store];
  const isNextRow = !isFromPicture && rows.length === 1 && rows[0].word !== game.rows[0]?.word;
  if (isNextRow && game.practice) {
    update({ notice: { text: "In practice the colours are wordsieve's to give. Press Enter." } });
    return actions.use(rows[0].word);
  }
  const text = [
    `Read ${counted(rows.length, "row")}.${isFromPicture ? " Check against your game." : ""}`,
    ...notes,
    ...(doubts.length > 2
      ? [doubts[0].message, `${doubts.length - 1} more marked tiles need a look.`]
      : doubts.map((doubt) => doubt.message)),
  ].join(" ");
  if (isNextRow) commit(withRows(game, [...game.rows, ...rows]), { notice: notice(text) });
  else commit({ ...NEW_GAME, rows }, { notice: notice(text), doubts }, { fresh: true });
}

function takeGrid({ grid, hard, date }) {
  const isNewlyHard = hard && rules().mode === "normal";
  const text = [
    `Share text has no words. Type your ${counted(grid.length, "guess", "guesses")}, and the colours will fill in.`,
    isNewlyHard ? " It was a hard game, so this one is." : "",
  ].join("");
  const settings = { ...store.settings, ...(isNewlyHard && { mode: "hard" }) };
  const how = { fresh: true, settings, day: date ?? undefined };
  commit({ ...NEW_GAME, grid }, { notice: notice(text) }, how);
}

function receive(event, data) {
  const [file] = data?.files ?? [];
  const text = data?.getData("text").trim();
  if (!file && (!text || event.target.closest?.("dialog :is(input, textarea)"))) return;
  event.preventDefault();
  if (!file && isOneGuess([...text])) actions.type(text);
  else read(file ?? new Blob([text]));
}

export function setUpImports(given) {
  actions = given;
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  $("import").addEventListener("close", () => requests.abort());
  $("read-text").onclick = () => read(new Blob([$("pasted").value.trim()]));
  $("choose-file").onclick = () => $("file").click();
  $("file").onchange = ({ target }) => {
    if (target.files.length) read(target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  };
}
