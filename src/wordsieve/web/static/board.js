// The rows played, the row being entered, and the keyboard.

import { limits } from "./catalogue.js";
import { $, button, COLOURS, capitalised, capitals, el, fill, terms } from "./dom.js";
import * as model from "./game.js";
import { fresh } from "./questions.js";
import { welcome } from "./welcome.js";
import { isByLikelihood, wordsOfBoard } from "./words.js";

const WORDS_NAMED = 4;
const ROOMY_TABS = 4;

const colourOf = (colours, place) => COLOURS[colours?.[place]] ?? "typed";

/** Tiles that are only for looking at. */
export const tiles = (word, colours, isSuspect = () => false) =>
  [...word].map((letter, place) =>
    el(
      `span.tile.${colourOf(colours, place)}.${isSuspect(place) ? "suspect" : ""}`,
      {},
      capitals(letter),
    ),
  );

export const spoken = (word, colours) =>
  `${capitals(word)}, ${[...word].map((_, place) => terms[colourOf(colours, place)] ?? "").join(" ")}`;

/** Tells the style sheets of the game's shape. */
export function drawShape({ rules: { length, boards } }) {
  document.body.style.setProperty("--length", length);
  document.body.style.setProperty("--across", length > 8 ? Math.ceil(length / 2) : length);
  document.body.classList.toggle("several", boards > 1);
}

let height;

export function drawBoards(view, actions) {
  const { game, rules } = view;
  const rows = model.played(game, rules);
  const shown = model.shownBoard(game, rules);
  const boards = Array.from({ length: rules.boards }, (_, board) =>
    el(
      `div.board.${board === shown ? "shown" : ""}`,
      {},
      rules.boards > 1 && el("h2", {}, `Board ${board + 1}`),
      rows.map((_, row) => playedRow(view, board, row, actions)),
    ),
  );
  const hasChanged = fill(
    $("boards"),
    rows.length ? [boards, fewWords(view)] : welcome(view, actions),
  );
  const last =
    $("boards").querySelector(".shown .editing") ??
    $("boards").querySelector(".shown .row:last-child");
  const hasResized = height !== $("boards").clientHeight; // a message has come or gone
  height = $("boards").clientHeight;
  if ((hasChanged || hasResized) && last) {
    const below = last.offsetTop + last.offsetHeight - $("boards").clientHeight;
    $("boards").scrollTop = Math.min(last.offsetTop, Math.max($("boards").scrollTop, below + 2));
  }
}

/** The first few of the words that fit the board in view. */
function fewWords(view) {
  const board = view.phase === "playing" && view.reveal === "word" && wordsOfBoard(view);
  if (!board?.count || board.solved) return null;
  const words = board.words.slice(0, WORDS_NAMED).map(capitals).join(", ");
  const isPart = board.count > WORDS_NAMED;
  const lead = isPart && isByLikelihood(board) ? "Likeliest" : "Fits";
  return el("p.likeliest.soft", {}, `${lead}: ${words}${isPart ? "…" : ""}`);
}

function playedRow({ game, rules, slip, doubts = [] }, board, row, actions) {
  if (!model.openBoards(game.rows.slice(0, row), rules).includes(board)) return null;
  const { word, colours } = game.rows[row];
  const fix = slip?.fix;
  const suspects = [...doubts, ...(fix?.board === board + 1 ? fix.changes : [])];
  const places = suspects.filter((tile) => tile.row === row + 1).map((tile) => tile.place);
  const name = `${rules.boards > 1 ? `board ${board + 1}, ` : ""}row ${row + 1}`;
  const doubt = places.length
    ? `. ${capitalised(terms.letter)} ${places.join(" and ")} may be wrong`
    : "";
  return el(
    `button.row.${game.editing === row ? "editing" : ""}`,
    {
      "aria-label": `Edit ${name}: ${spoken(word, colours[board])}${doubt}`,
      "data-key": name,
      onclick: () => actions.edit(row, board),
      ...(game.practice && {
        "aria-disabled": true,
        "aria-label": `${name}: ${spoken(word, colours[board])}`,
      }),
    },
    el("small", {}, String(row + 1)),
    tiles([...word].slice(0, rules.length), colours[board], (place) => places.includes(place + 1)),
    el("small", {}, !game.practice && "✎"),
  );
}

export function drawDraft(view, actions) {
  const { game, rules } = view;
  const board = model.shownBoard(game, rules);
  const colours = model.draftColours(game, board);
  const letters = [...game.draft.word];
  const isOpen = model.takesLetters(game, rules);
  const isAnswer = model.asksForAnswer(game, rules);
  const isUncoloured = rules.variant.hasAdversary && !game.draft.colours[0];
  const row = Array.from({ length: rules.length }, (_, place) => {
    if (!isOpen || !letters[place]) {
      return el(`span.tile.${isOpen && place === letters.length ? "cursor" : ""}`);
    }
    const [letter, colour] = [capitals(letters[place]), COLOURS[colours[place]]];
    if (isAnswer || game.practice) return el("span.tile.typed", {}, letter);
    const attributes = {
      "aria-label": `${capitalised(terms.letter)} ${place + 1}: ${letter}, ${isUncoloured ? "no colour" : terms[colour]}`,
      "data-key": place,
      onclick: () => actions.cycle(place),
    };
    return el(`button.tile.${isUncoloured ? "typed" : colour}`, attributes, letter);
  });
  fill($("draft"), row);
  $("draft").classList.toggle("closed", !isOpen);
  drawTabs(view, board, actions);
  const text = view.complaint || prompt(view, board);
  if ($("prompt").textContent !== text) $("prompt").textContent = text;
  $("prompt").className = view.complaint ? "problem" : "";
}

function prompt({ game, rules }, board) {
  if (!model.takesLetters(game, rules)) return "The game is over.";
  if (model.asksForAnswer(game, rules)) return "Type the answer, then press Enter.";
  if (!model.isFull(game, rules) || game.practice) {
    const turn = model.draftRow(game) + 1;
    const task = game.practice
      ? `type ${terms.aWord}, then press Enter`
      : `type the ${terms.word} you played`;
    return `Guess ${turn}${rules.turns < limits.turns ? ` of ${rules.turns}` : ""}: ${task}.`;
  }
  const key = model.nextBoard(game, rules) === undefined ? "Enter" : "Next";
  if (rules.boards > 1) return `Colour it for board ${board + 1}, then press ${key}.`;
  if (model.awaitsReply(game, rules))
    return `Press Enter for ${rules.variant.title}'s reply, or colour it yourself.`;
  return matchMedia("(hover: hover)").matches && !rules.keyboard.join().includes("1")
    ? "Click the tiles, or press 1, 2, 3…, to colour them. Then Enter."
    : "Tap the tiles until they match your game, then Enter.";
}

function drawTabs({ game, rules }, shown, actions) {
  const open = model.draftBoards(game, rules);
  const isRoomy = rules.boards <= ROOMY_TABS;
  const tabs = Array.from({ length: rules.boards > 1 ? rules.boards : 0 }, (_, board) => {
    const count = fresh("filter")?.boards[board]?.count;
    const isOpen = open.includes(board);
    const isColoured = board === shown || game.draft.colours[board];
    const strip =
      game.draft.word && !game.practice && isOpen && isColoured && model.draftColours(game, board);
    const number = count?.toLocaleString("en") ?? "…";
    const short = count?.toLocaleString("en", { notation: "compact" }) ?? "…";
    const [state, brief] = isOpen ? [`${number} left`, short] : ["✓ solved", "✓"];
    return el(
      `button.tab.${isOpen ? "" : "solved"}.${count === 0 ? "problem" : ""}`,
      {
        "aria-label": `Board ${board + 1}: ${state}`,
        "aria-pressed": board === shown,
        "data-key": board,
        onclick: () => actions.showBoard(board),
      },
      el("b", {}, isRoomy && "Board ", String(board + 1)),
      strip
        ? el(
            "span.strip",
            {},
            strip.map((code) => el(`i.${COLOURS[code]}`)),
          )
        : el("small", {}, isRoomy ? state : brief),
    );
  });
  const tab = fill($("tabs"), tabs) && $("tabs").children[shown];
  if (tab) {
    const least = tab.offsetLeft + tab.offsetWidth - $("tabs").clientWidth;
    $("tabs").scrollLeft = Math.min(tab.offsetLeft, Math.max($("tabs").scrollLeft, least));
  }
}

/** A Greek or Hebrew final form has no key of its own. */
const plain = (letter) => "σכמנפצ"["ςךםןףץ".indexOf(letter)] ?? letter;

export function drawKeyboard({ game, rules }, actions) {
  const board = model.shownBoard(game, rules);
  const known = {};
  for (const code of ".yg") {
    for (const { word, colours } of model.played(game, rules)) {
      for (const [place, letter] of [...word].entries()) {
        if (colours[board]?.[place] === code) known[plain(letter)] = COLOURS[code];
      }
    }
  }
  // Tab passes the keys by: whoever can press Tab can type.
  const key = (text, label, kind, onclick, name = text) =>
    button(text, onclick, `key.${kind}`, { "aria-label": label, tabindex: -1, "data-key": name });
  const rows = rules.keyboard.map((letters) =>
    [...letters].map((letter) => {
      const label = [capitals(letter), terms[known[letter]]].filter(Boolean).join(", ");
      return key(capitals(letter), label, known[letter] ?? "", () => actions.type(letter));
    }),
  );
  const isReady = model.isFull(game, rules) && model.takesLetters(game, rules);
  const enter =
    isReady && !game.practice && model.nextBoard(game, rules) !== undefined ? "Next" : "Enter";
  // Each board has a key of its own, so that a double tap passes only one.
  const kind = `wide.${isReady ? "primary" : ""}`;
  rows.at(-1).unshift(key(enter, enter, kind, actions.enter, `enter ${board}`));
  rows.at(-1).push(key("⌫", `Delete ${terms.letter}`, "wide.back", actions.backspace));
  fill(
    $("keyboard"),
    rows.map((keys) => el("div", {}, keys)),
  );
}
