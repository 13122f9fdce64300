// This module draws the rows played, the row being entered, and the tabs for several boards.

import { limits } from "./catalogue.js";
import { $, COLOURS, capitalise, displayWord, el, setChildren, terms } from "./dom.js";
import * as model from "./game.js";
import { currentReply } from "./questions.js";
import { welcomeScreen } from "./welcome.js";
import { hasUnequalChances, pastAnswerMark, wordsOfShownBoard } from "./words.js";

/** The line under the rows names this many of the words that fit. */
const LIKELY_WORDS_SHOWN = 4;
/** With at most this many boards, each board's tab has room for its full label. */
const MAX_WIDE_TABS = 4;

/** Return the CSS class for the colour of one tile of a row, or "typed" if it has no colour. */
const tileClass = (colours, place) => COLOURS[colours?.[place]] ?? "typed";

/** Return how many tiles of a row have each colour, as pairs of a count and a CSS class. */
const colourCounts = (colours) =>
  [...(colours.includes("?") ? "gy.?" : "gy.")].map((code) => [
    model.countColour(code, colours),
    COLOURS[code],
  ]);

/**
 * Return a row's tiles as elements that cannot be tapped. `extraClassOf(place)` may add a CSS class
 * to a tile.
 */
export function readOnlyTiles(
  word,
  colours,
  { extraClassOf = () => "", isCounted = terms.is_counted } = {},
) {
  const tile = (text, kind) => el(`span.tile.${kind}`, {}, text);
  if (isCounted && colours) {
    return [
      ...[...word].map((letter) => tile(displayWord(letter), "typed")),
      ...colourCounts(colours).map(([count, colour]) =>
        tile(`${count}${colour === "unknown" ? "?" : ""}`, `count.${colour}`),
      ),
    ];
  }
  return [...word].map((letter, place) =>
    tile(displayWord(letter), `${tileClass(colours, place)}.${extraClassOf(place)}`),
  );
}

/** Return a row as text for a screen reader, such as "CRANE, grey grey yellow grey green". */
export function describeRow(word, colours, isCounted = terms.is_counted) {
  const names =
    isCounted && colours
      ? colourCounts(colours).map(([count, colour]) => `${count} ${terms[colour]}`)
      : [...word].map((_, place) => terms[tileClass(colours, place)] ?? "");
  return `${displayWord(word)}, ${names.join(" ")}`;
}

/** Return the tiles whose colours are certainly lies, or none while a practice game hides them. */
function liesToMark({ game, phase, reveal }) {
  const isHidden = game.practice && reveal !== "word" && phase === "playing";
  return (!isHidden && currentReply("filter")?.page.lies) || [];
}

/** Pass the word length and the number of boards to the style sheets. */
export function drawShape({ rules: { length, boards } }) {
  document.body.style.setProperty("--length", length);
  document.body.style.setProperty("--draft-columns", length > 8 ? Math.ceil(length / 2) : length);
  document.body.classList.toggle("several-boards", boards > 1);
}

/** This is the height, in pixels, that the area of played rows had when it was last drawn. */
let lastBoardsHeight;

/** Draw the rows played, or the welcome screen, and scroll the latest or edited row into view. */
export function drawBoards(view, actions) {
  const { game, rules } = view;
  const rows = model.playedRows(game, rules);
  const shown = model.shownBoard(game, rules);
  const boards = Array.from({ length: rules.boards }, (_, board) =>
    el(
      `div.board.${board === shown ? "shown" : ""}`,
      {},
      rules.boards > 1 && el("h2", {}, `Board ${board + 1}`),
      rows.map((_, row) => playedRow(view, board, row, actions)),
    ),
  );
  const hasChanged = setChildren(
    $("boards"),
    rows.length ? [boards, liesLegend(view), likelyWordsLine(view)] : welcomeScreen(view, actions),
  );
  const last =
    $("boards").querySelector(".shown .editing") ??
    $("boards").querySelector(".shown .row:last-child");
  const hasResized = lastBoardsHeight !== $("boards").clientHeight; // a message has come or gone
  lastBoardsHeight = $("boards").clientHeight;
  if ((hasChanged || hasResized) && last) {
    const below = last.offsetTop + last.offsetHeight - $("boards").clientHeight;
    $("boards").scrollTop = Math.min(last.offsetTop, Math.max($("boards").scrollTop, below + 2));
  }
}

/** Return the line that explains a crossed tile, or false if no tile is crossed. */
const liesLegend = (view) =>
  liesToMark(view).length > 0 && el("p.likeliest.soft", {}, "A crossed tile is surely the lie.");

/** Return a line with the first few words that fit the board in view, or null if none is shown. */
function likelyWordsLine(view) {
  const board = view.phase === "playing" && view.reveal === "word" && wordsOfShownBoard(view);
  if (!board?.count || board.solved) return null;
  const words = board.words
    .slice(0, LIKELY_WORDS_SHOWN)
    .map((word) => displayWord(word) + pastAnswerMark(board, word))
    .join(", ");
  const isTruncated = board.count > LIKELY_WORDS_SHOWN;
  const lead = isTruncated && hasUnequalChances(board) ? "Likeliest" : "Fits";
  return el("p.likeliest.soft", {}, `${lead}: ${words}${isTruncated ? "…" : ""}`);
}

/**
 * Return the button that shows one played row on one board, or null if that board was already
 * solved.
 */
function playedRow(view, board, row, actions) {
  const { game, rules, colourWarning, doubts = [] } = view;
  if (!model.unsolvedBoards(game.rows.slice(0, row), rules).includes(board)) return null;
  const { word, colours } = game.rows[row];
  const fix = colourWarning?.fix;
  const suspects = [...doubts, ...(fix?.board === board + 1 ? fix.changes : [])];
  const placesInRow = (all) => all.filter((tile) => tile.row === row + 1).map((tile) => tile.place);
  const places = terms.is_counted ? [] : placesInRow(suspects);
  const [lie] = placesInRow(liesToMark(view));
  const extraClassOf = (place) => {
    if (place + 1 === lie) return "lie";
    return places.includes(place + 1) ? "suspect" : "";
  };
  const name = `${rules.boards > 1 ? `board ${board + 1}, ` : ""}row ${row + 1}`;
  const description = [
    describeRow(word, colours[board]),
    places.length && `${capitalise(terms.letter)} ${places.join(" and ")} may be wrong`,
    lie && `${capitalise(terms.letter)} ${lie} is the lie`,
  ]
    .filter(Boolean)
    .join(". ");
  return el(
    `button.row.${game.editing === row ? "editing" : ""}`,
    {
      "aria-label": `Edit ${name}: ${description}`,
      "data-key": name,
      onclick: () => actions.editRow(row, board),
      ...(game.practice && {
        "aria-disabled": true,
        "aria-label": `${name}: ${description}`,
      }),
    },
    el("small", {}, String(row + 1)),
    readOnlyTiles([...word].slice(0, rules.length), colours[board], { extraClassOf }),
    el("small", {}, !game.practice && "✎"),
  );
}

/** Draw the row being entered, with the boards' tabs above it and the prompt below it. */
export function drawDraft(view, actions) {
  const { game, rules } = view;
  const board = model.shownBoard(game, rules);
  const colours = model.draftColours(game, rules, board);
  const letters = [...game.draft.word];
  const isOpen = model.acceptsLetters(game, rules);
  const isAnswer = model.asksForAnswer(game, rules);
  const awaitsAdversary = rules.variant.hasAdversary && !game.draft.colours[0];
  const row = Array.from({ length: rules.length }, (_, place) => {
    if (!isOpen || !letters[place]) {
      return el(`span.tile.${isOpen && place === letters.length ? "cursor" : ""}`);
    }
    const letter = displayWord(letters[place]);
    const colour = COLOURS[colours[place]];
    if (isAnswer || game.practice || terms.is_counted) return el("span.tile.typed", {}, letter);
    const attributes = {
      "aria-label": `${capitalise(terms.letter)} ${place + 1}: ${letter}, ${awaitsAdversary ? "no colour" : terms[colour]}`,
      "data-key": place,
      onclick: () => actions.cycleTile(place),
    };
    return el(`button.tile.${awaitsAdversary ? "typed" : colour}`, attributes, letter);
  });
  setChildren($("draft"), row);
  $("draft").classList.toggle("closed", !isOpen);
  drawTabs(view, board, actions);
  const text = view.inputError || promptText(view, board);
  if ($("prompt").textContent !== text) $("prompt").textContent = text;
  $("prompt").className = view.inputError ? "problem" : "";
}

/** Return the line under the draft that tells the player what to do next. */
function promptText({ game, rules, isMarkingUnknown }, board) {
  if (!model.acceptsLetters(game, rules)) return "The game is over.";
  if (model.asksForAnswer(game, rules)) return "Type the answer, then press Enter.";
  if (!model.isDraftFull(game, rules) || game.practice) {
    const turn = model.draftRowIndex(game) + 1;
    let task = `type the ${terms.word} you played`;
    if (game.practice) task = `type ${terms.aWord}, then press Enter`;
    else if (rules.variant.hasAdversary && turn > 1) task = "type a word, or tap a row to fix it";
    return `Guess ${turn}${rules.turns < limits.turns ? ` of ${rules.turns}` : ""}: ${task}.`;
  }
  if (terms.is_counted) return `Tap how many are ${terms.green} and ${terms.yellow}, then Enter.`;
  if (isMarkingUnknown) return "Tap the tile whose colour you do not know.";
  const key = model.nextBoardToColour(game, rules) === undefined ? "Enter" : "Next";
  if (rules.boards > 1) return `Colour it for board ${board + 1}, then press ${key}.`;
  if (model.awaitsAdversary(game, rules)) {
    return `Press Enter for ${rules.variant.title}'s reply, or colour it yourself.`;
  }
  return matchMedia("(hover: hover)").matches && !rules.keyboard.join().includes("1")
    ? "Click the tiles, or press 1, 2, 3…, to colour them. Then Enter."
    : "Tap the tiles until they match your game, then Enter.";
}

/** Draw a tab for each of several boards, with its count of words or the draft's colours on it. */
function drawTabs({ game, rules }, shownBoard, actions) {
  const open = model.draftBoards(game, rules);
  const isWide = rules.boards <= MAX_WIDE_TABS;
  const tabs = Array.from({ length: rules.boards > 1 ? rules.boards : 0 }, (_, board) => {
    const count = currentReply("filter")?.boards[board]?.count;
    const isOpen = open.includes(board);
    const isColoured = board === shownBoard || game.draft.colours[board];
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
        "aria-pressed": board === shownBoard,
        "data-key": board,
        onclick: () => actions.showBoard(board),
      },
      el("b", {}, isWide && "Board ", String(board + 1)),
      strip
        ? el(
            "span.strip",
            {},
            strip.map((code) => el(`i.${COLOURS[code]}`)),
          )
        : el("small", {}, isWide ? state : brief),
    );
  });
  const tab = setChildren($("tabs"), tabs) && $("tabs").children[shownBoard];
  if (tab) {
    const minScroll = tab.offsetLeft + tab.offsetWidth - $("tabs").clientWidth;
    $("tabs").scrollLeft = Math.min(tab.offsetLeft, Math.max($("tabs").scrollLeft, minScroll));
  }
}
