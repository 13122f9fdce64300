// A screenshot or text that is pasted, dropped or chosen.

import { post } from "./api.js";
import { limits } from "./catalogue.js";
import { $, counted } from "./dom.js";
import { NEW_GAME, parseRow, withRows } from "./game.js";
import { gameOptions, rules } from "./questions.js";
import { inPageWords } from "./settings.js";
import { store } from "./store.js";

let requests = new AbortController();

function isOneGuess(letters) {
  const { length, keyboard } = rules();
  const isTile = (letter) => /[\p{L}\p{M}]/u.test(letter) || keyboard.join("").includes(letter);
  return letters.length <= length && letters.every(isTile);
}

export function setUpImports({ type, say, take }) {
  /** The game is only replaced by rows that were read, and that can be undone. */
  async function read(route, body, picture) {
    requests.abort();
    requests = new AbortController();
    const { signal } = requests;
    const tell = (text, problem) =>
      $("import").open ? $("import-note").replaceChildren(text) : say(text, problem);
    tell("Reading…");
    try {
      if (picture?.size > limits.pictureBytes) {
        throw new Error(
          `That picture is over ${limits.pictureBytes / 1e6} MB. Crop it to the board.`,
        );
      }
      const found = await post(route, { ...gameOptions(), ...body }, signal, picture);
      if (!found.clues.length && !found.grid?.length) {
        throw new Error("The board in that picture is empty, so nothing was changed.");
      }
      $("import").close();
      $("pasted").value = "";
      (found.clues.length ? takeRows : takeGrid)(found, route === "image");
    } catch (error) {
      if (!signal.aborted) tell(inPageWords(error.message), true);
    }
  }

  function takeRows({ clues, notes, doubts = [] }, isPicture) {
    const rows = clues.map(parseRow);
    const game = store.game;
    const isNextRow = !isPicture && rows.length === 1 && rows[0].word !== game.rows[0]?.word;
    const text = [
      `Read ${counted(rows.length, "row")}.${isPicture ? " Check against your game." : ""}`,
      ...notes,
      ...(doubts.length > 2
        ? [doubts[0].message, `${doubts.length - 1} more marked tiles need a look.`]
        : doubts.map((doubt) => doubt.message)),
    ].join(" ");
    if (isNextRow) take(withRows(game, [...game.rows, ...rows]), text, []);
    else take({ ...NEW_GAME, rows }, text, doubts, { fresh: true });
  }

  function takeGrid({ grid, hard, date }) {
    const settings = hard && rules().mode === "normal" ? { mode: "hard" } : {};
    const text = `Share text has no words. Type your ${counted(grid.length, "guess", "guesses")}, and the colours will fill in.${settings.mode ? " It was a hard game, so Hard is now on." : ""}`;
    take({ ...NEW_GAME, grid }, text, [], { fresh: true, settings, day: date ?? undefined });
  }

  function receive(event, data) {
    const [file] = data?.files ?? [];
    const text = data?.getData("text").trim();
    if (!file && (!text || event.target.closest?.("dialog[open]"))) return;
    event.preventDefault();
    if (file) read("image", {}, file);
    else if (isOneGuess([...text])) type(text);
    else read("paste", { text });
  }

  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  $("open-import").onclick = () => {
    $("import-note").replaceChildren();
    $("import").showModal();
  };
  $("import").addEventListener("close", () => requests.abort());
  $("read-text").onclick = () => read("paste", { text: $("pasted").value });
  $("choose-picture").onclick = () => $("picture").click();
  $("picture").onchange = ({ target }) => {
    if (target.files.length) read("image", {}, target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  };
}
