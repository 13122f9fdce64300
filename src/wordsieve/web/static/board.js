// The rows played, and the row being entered.

import { limits } from "./catalogue.js";
import { $, COLOURS, capitalised, capitals, el, fill, terms } from "./dom.js";
import * as model from "./game.js";
import { fresh } from "./questions.js";
import { welcome } from "./welcome.js";
import { isByLikelihood, wordsOfBoard } from "./words.js";

const WORDS_NAMED = 4;
const ROOMY_TABS = 4;

const colourOf = (colours, place) => COLOURS[colours?.[place]] ?? "typed";

const countsOf = (colours) =>
  [...(colours.includes("?") ? "gy.?" : "gy.")].map((code) => [
    model.countOf(code, colours),
    COLOURS[code],
  ]);

/** Tiles that are only for looking at. `markOf` gives a place's extra class, if it has one. */
export function tiles(word, colours, { markOf = () => "", isCounted = terms.is_counted } = {}) {
  const tile = (text, kind) => el(`span.tile.${kind}`, {}, text);
  if (isCounted && colours) {
    return [
      ...[...word].map((letter) => tile(capitals(letter), "typed")),
      ...countsOf(colours).map(([count, colour]) =>
        tile(`${count}${colour === "unknown" ? "?" : ""}`, `count.${colour}`),
      ),
    ];
  }
  return [...word].map((letter, place) =>
    tile(capitals(letter), `${colourOf(colours, place)}.${markOf(place)}`),
  );
}

export function spoken(word, colours, isCounted = terms.is_counted) {
  const names =
    isCounted && colours
      ? countsOf(colours).map(([count, colour]) => `${count} ${terms[colour]}`)
      : [...word].map((_, place) => terms[colourOf(colours, place)] ?? "");
  return `${capitals(word)}, ${names.join(" ")}`;
}

/** The tiles that are surely false. In practice they are the player's to find. */
function liesShown({ game, phase, reveal }) {
  const isHidden = game.practice && reveal !== "word" && phase === "playing";
  return (!isHidden && fresh("filter")?.page.lies) || [];
}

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
    rows.length ? [boards, liesKey(view), fewWords(view)] : welcome(view, actions),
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

const liesKey = (view) =>
  liesShown(view).length > 0 && el("p.likeliest.soft", {}, "A crossed tile is surely the lie.");

/** The first few of the words that fit the board in view. */
function fewWords(view) {
  const board = view.phase === "playing" && view.reveal === "word" && wordsOfBoard(view);
  if (!board?.count || board.solved) return null;
  const words = board.words.slice(0, WORDS_NAMED).map(capitals).join(", ");
  const isPart = board.count > WORDS_NAMED;
  const lead = isPart && isByLikelihood(board) ? "Likeliest" : "Fits";
  return el("p.likeliest.soft", {}, `${lead}: ${words}${isPart ? "…" : ""}`);
}

function playedRow(view, board, row, actions) {
  const { game, rules, slip, doubts = [] } = view;
  if (!model.openBoards(game.rows.slice(0, row), rules).includes(board)) return null;
  const { word, colours } = game.rows[row];
  const fix = slip?.fix;
  const suspects = [...doubts, ...(fix?.board === board + 1 ? fix.changes : [])];
  const inRow = (all) => all.filter((tile) => tile.row === row + 1).map((tile) => tile.place);
  const [places, [lie]] = [terms.is_counted ? [] : inRow(suspects), inRow(liesShown(view))];
  const markOf = (place) => {
    if (place + 1 === lie) return "lie";
    return places.includes(place + 1) ? "suspect" : "";
  };
  const name = `${rules.boards > 1 ? `board ${board + 1}, ` : ""}row ${row + 1}`;
  const said = [
    spoken(word, colours[board]),
    places.length && `${capitalised(terms.letter)} ${places.join(" and ")} may be wrong`,
    lie && `${capitalised(terms.letter)} ${lie} is the lie`,
  ]
    .filter(Boolean)
    .join(". ");
  return el(
    `button.row.${game.editing === row ? "editing" : ""}`,
    {
      "aria-label": `Edit ${name}: ${said}`,
      "data-key": name,
      onclick: () => actions.edit(row, board),
      ...(game.practice && {
        "aria-disabled": true,
        "aria-label": `${name}: ${said}`,
      }),
    },
    el("small", {}, String(row + 1)),
    tiles([...word].slice(0, rules.length), colours[board], { markOf }),
    el("small", {}, !game.practice && "✎"),
  );
}

export function drawDraft(view, actions) {
  const { game, rules } = view;
  const board = model.shownBoard(game, rules);
  const colours = model.draftColours(game, rules, board);
  const letters = [...game.draft.word];
  const isOpen = model.takesLetters(game, rules);
  const isAnswer = model.asksForAnswer(game, rules);
  const isUncoloured = rules.variant.hasAdversary && !game.draft.colours[0];
  const row = Array.from({ length: rules.length }, (_, place) => {
    if (!isOpen || !letters[place]) {
      return el(`span.tile.${isOpen && place === letters.length ? "cursor" : ""}`);
    }
    const [letter, colour] = [capitals(letters[place]), COLOURS[colours[place]]];
    if (isAnswer || game.practice || terms.is_counted) return el("span.tile.typed", {}, letter);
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

function prompt({ game, rules, isUnsure }, board) {
  if (!model.takesLetters(game, rules)) return "The game is over.";
  if (model.asksForAnswer(game, rules)) return "Type the answer, then press Enter.";
  if (!model.isFull(game, rules) || game.practice) {
    const turn = model.draftRow(game) + 1;
    const task = game.practice
      ? `type ${terms.aWord}, then press Enter`
      : `type the ${terms.word} you played`;
    return `Guess ${turn}${rules.turns < limits.turns ? ` of ${rules.turns}` : ""}: ${task}.`;
  }
  if (terms.is_counted) return `Tap how many are ${terms.green} and ${terms.yellow}, then Enter.`;
  if (isUnsure) return "Tap the tile whose colour you do not know.";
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
      game.draft.word &&
      !game.practice &&
      isOpen &&
      isColoured &&
      model.draftColours(game, rules, board);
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
