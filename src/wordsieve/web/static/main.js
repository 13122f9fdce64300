// Turns what the player does into changes of state, and asks the server about each new state.

import { drawAdvice, drawFacts, drawMessages } from "./advice.js";
import { post } from "./api.js";
import { drawBoards, drawKeyboard } from "./board.js";
import { $, capitals, counted, lowerCase } from "./dom.js";
import { setUpPictures } from "./picture.js";
import { drawReview } from "./review.js";
import { setUpSettings, showSettings } from "./settings.js";
import { clues, gameOptions, parseRow, readUrl, state, writeUrl } from "./state.js";

const NEXT_COLOUR = { ".": "y", y: "g", g: "." };
const SECONDS = 0.75; // leaves time to settle, and to draw, within a second of the edit
const SETTLE_MS = 80; // lets a run of taps finish before a search starts

/** All that is drawn but not kept. */
const view = { game: null, sifted: null, advice: null, review: null, editing: null, problem: "", notice: [], suspects: [], reveal: "word", listed: 8 };
let requests = new AbortController();

function draw() {
  showSettings(view.game);
  drawMessages(view, actions);
  if (!view.game) return;
  if ($("entry").value !== state.draft) $("entry").value = state.draft;
  drawBoards(view, actions);
  drawKeyboard(view, actions);
  drawAdvice(view, actions);
  drawReview(view.review);
}

/** Run a task whose requests are dropped as soon as the board changes again. */
async function ask(task) {
  const { signal } = requests;
  try {
    await task((route, body) => post(route, body, signal), signal);
  } catch (error) {
    if (signal.aborted) return;
    Object.assign(view, { problem: error.message, sifted: null, review: null });
  }
  draw();
}

const question = () => ({ ...gameOptions(), clues: clues(), exclude: state.exclude, limit: view.listed });

function refresh(extra = {}) {
  requests.abort();
  requests = new AbortController();
  Object.assign(view, { advice: null, review: null, problem: "", notice: [], suspects: [], listed: 8, reveal: state.settings.spoilers }, extra);
  draw();
  ask(async (send, signal) => {
    const [sifted, known] = await Promise.all([send("filter", question()), send("regex", question())]);
    view.sifted = sifted;
    drawFacts(known);
    draw();
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    signal.throwIfAborted();
    view.advice = await send("suggest", { ...question(), seconds: SECONDS, avoid: state.avoid, opener: state.settings.opener || null });
    view.game.ready ||= view.advice.remaining > 2 && state.rows.length > 0;
    const [fix] = view.advice.corrections;
    if (fix) view.suspects = [...view.suspects, ...fix.changes.map((tile) => ({ ...tile, board: fix.board }))];
    const next = view.advice.guess && view.reveal === "word" && !sifted.finished ? `Best guess: ${view.advice.guess}.` : "";
    $("announcer").textContent = `${$("count").textContent}. ${next}`;
  });
}

/** Record a step that Back can undo. */
function commit(changes, extra) {
  Object.assign(state, { avoid: [] }, changes);
  view.editing = null;
  writeUrl(true);
  refresh(extra);
}

function loadGame() {
  requests.abort();
  requests = new AbortController();
  ask(async (send) => {
    view.game = await send("game", gameOptions());
    document.documentElement.dataset.language = view.game.language === "tr" ? "tr" : ""; // for İ and ı
    view.sifted = null;
    refresh();
  });
}

const actions = {
  type(text) {
    const typed = lowerCase(text);
    const letters = (typed.match(/[\p{L}\p{M}\p{Nd}]/gu) ?? []).filter((letter) => /\D/.test(letter) || view.game.keyboard.join("").includes(letter));
    if (view.sifted?.solved && view.editing === null) letters.length = 0;
    if (letters.length >= view.game.length) return actions.use(letters.slice(0, view.game.length).join(""));
    state.draft = letters.join("");
    writeUrl(false);
    draw();
  },
  use(word) {
    const row = view.editing ?? state.rows.length;
    const colours = state.rows[row]?.colours ?? Array(view.game.boards).fill(".".repeat(view.game.length));
    commit({ rows: state.rows.toSpliced(row, 1, { word, colours }), draft: "" });
    $("announcer").textContent = `Row ${row + 1} is ${word}, all grey. Set its colours with its tiles.`;
  },
  backspace() {
    if (!state.draft && view.editing === null && state.rows.length) {
      view.editing = state.rows.length - 1;
      state.draft = state.rows.at(-1).word;
    }
    actions.type([...state.draft].slice(0, -1).join(""));
  },
  enter() {
    if (!state.draft) return;
    view.problem = `${capitals(state.draft)} is too short: words have ${view.game.length} letters.`;
    draw();
  },
  cancel() {
    view.editing = null;
    actions.type("");
  },
  edit(row) {
    view.editing = row;
    actions.type("");
    $("entry").focus({ preventScroll: true });
  },
  cycle(board, row, place) {
    const { word, colours } = state.rows[row];
    const tiles = [...(colours[board] ?? "").padEnd(view.game.length, ".")];
    tiles[place] = NEXT_COLOUR[tiles[place]] ?? ".";
    commit({ rows: state.rows.with(row, { word, colours: colours.toSpliced(board, 1, tiles.join("")) }) });
  },
  remove: (row) => commit({ rows: state.rows.toSpliced(row, 1) }),
  fix: (correction) => commit({ rows: correction.clues.map(parseRow) }),
  another: () => commit({ avoid: [...state.avoid, view.advice.guess] }, { reveal: "word" }),
  refuse: () => commit({ exclude: [...state.exclude, view.advice.guess] }, { reveal: "word" }),
  reveal(level) {
    view.reveal = level;
    draw();
  },
  listMore() {
    view.listed *= 4;
    ask(async (send) => (view.sifted = await send("filter", question())));
  },
  review() {
    view.review = "waiting";
    draw();
    $("review").firstChild.focus();
    ask(async (send) => (view.review = await send("review", { ...gameOptions(), clues: clues() })));
  },
};

// Typing anywhere goes to the word field, which also serves screen readers and accented letters.
document.addEventListener("keydown", (event) => {
  const elsewhere = event.target.closest("dialog, select");
  if (!view.game || elsewhere || event.ctrlKey || event.metaKey || event.isComposing) return;
  if (event.key === "Backspace") {
    event.preventDefault();
    actions.backspace();
  } else if (event.key === "Escape") actions.cancel();
  else if (event.key === "Enter" && !event.target.closest("button, summary")) actions.enter();
  else if (/^(\S|Dead)$/u.test(event.key)) $("entry").focus({ preventScroll: true });
});
$("entry").oninput = (event) => event.isComposing || actions.type(event.target.value);
$("entry").addEventListener("compositionend", (event) => actions.type(event.target.value));
$("new-game").onclick = () => commit({ rows: [], draft: "", exclude: [] });

setUpPictures(async (file) => {
  try {
    if (file.size > 20e6) throw new Error("That picture is larger than 20 MB, the limit. Crop it to the board.");
    const { clues: rows, doubts, notes } = await post(`image?${new URLSearchParams(gameOptions())}`, file);
    const read = rows.length ? `Read ${counted(rows.length, "row")} from the picture. Check them against your game.` : "The board in the picture is empty.";
    const notice = [read, ...notes, ...doubts.map((doubt) => doubt.message)];
    commit({ rows: rows.map(parseRow), draft: "" }, { notice, suspects: doubts });
  } catch (error) {
    view.problem = error.message;
    draw();
  }
});

setUpSettings((name) => {
  if (name === "theme") return draw();
  if (name === "spoilers") return actions.reveal(state.settings.spoilers);
  // Rows of another shape cannot carry over. Back still has them.
  if (["length", "boards", "language"].includes(name)) Object.assign(state, { rows: [], draft: "", avoid: [], exclude: [] });
  writeUrl(true);
  loadGame();
});

function start() {
  readUrl();
  writeUrl(false);
  view.editing = null;
  showSettings(view.game);
  loadGame();
}

addEventListener("popstate", start);
start();
