// This module builds the cheat sheet, which gives the second guess for each colouring of the first.

import {
  $,
  button,
  displayWord,
  el,
  formatPercent,
  pluralise,
  progressBar,
  setChildren,
  terms,
} from "./dom.js";
import { openSheet } from "./navigation.js";
import { adviceOptions, currentRules } from "./questions.js";
import { miniRow } from "./review.js";
import { gameLabel, modeLabel, withSettingLabels } from "./settings.js";
import { store } from "./store.js";
import {
  isUnfinished,
  MAX_TOTAL_SECONDS,
  searchOneSlice,
  slices,
  waitUntilVisible,
} from "./thinking.js";

/** One request asks for at most this many rows of the cheat sheet, since its size is limited. */
const MAX_ROWS_PER_REQUEST = 200;
/** This many tiles fit across a printed page, which limits the cheat sheet's columns. */
const TILES_ACROSS_PAGE = 20;
/** This many rows of the cheat sheet fit down a printed page. */
const ROWS_DOWN_PAGE = 50;
const EMPTY_SHEET = { colours: [] };
let requests = new AbortController();
/** This is the cheat sheet that was built last. It is reused while the options stay the same. */
let lastSheet;

/**
 * Draw a cheat sheet under a status line. The sheet has the `first` word, every `colours` that it
 * can get, the `replies` found so far for those colours, its `day`, and the keys to its marks.
 */
function drawSheet({ first, colours, replies, day, key, familiar_key }, statusLine) {
  const known = colours.filter((each) => replies.has(each)).map((each) => replies.get(each));
  const row = ({ colours: rowColours, probability, guess, familiar, proved, claim }) =>
    el(
      "li",
      { "data-key": rowColours },
      // A game of counts shows only the counts, without the word.
      miniRow(`${terms.is_counted ? "" : first}=${rowColours}`),
      el("span.soft", {}, formatPercent(probability)),
      el(
        "span.play",
        {},
        familiar && el("b", {}, displayWord(familiar)),
        el(familiar ? "small" : "b", { title: claim }, displayWord(guess), !proved && "~"),
      ),
    );
  const maxColumns = Math.floor(TILES_ACROSS_PAGE / currentRules().length);
  const columns = Math.min(maxColumns, Math.ceil(known.length / ROWS_DOWN_PAGE));
  const about = [
    gameLabel({ ...currentRules(), boards: 1 }),
    `${modeLabel(currentRules())} mode`,
    adviceOptions().common && "familiar words",
    day,
  ];
  setChildren(
    $("cheat-heading"),
    el("h2", {}, first ? `After ${displayWord(first)}, play…` : "Cheat sheet"),
    el("p.soft", {}, about.filter(Boolean).join(" · ")),
  );
  setChildren(
    $("cheat-sheet"),
    el("div", { role: "status" }, statusLine),
    known.length > 0 && el("p.soft", {}, "The commonest colours come first, with their share."),
    known.some(({ familiar }) => familiar) && el("p.soft", {}, familiar_key),
    known.some(({ proved }) => !proved) && el("p.soft", {}, key),
    el("ul.cheats", { "--rows": known.length, "--columns": columns }, known.map(row)),
  );
  $("print").disabled = !first || known.length < colours.length;
}

/**
 * Return a cheat sheet with a quick guess in every row. Its `unfinished` list holds the rows that a
 * longer search may improve.
 */
async function buildQuickSheet(options, signal) {
  let outline;
  for await (const part of slices("page/cheats", options, signal)) outline = part;
  const sheet = { ...outline, options, replies: new Map(), unfinished: [] };
  const { colours, replies } = sheet;
  while (replies.size < colours.length) {
    drawSheet(sheet, [
      el("p.soft", {}, `Working it out: ${replies.size} of ${colours.length}`),
      progressBar(replies.size / colours.length),
    ]);
    const wanted = colours.slice(replies.size, replies.size + MAX_ROWS_PER_REQUEST);
    await waitUntilVisible();
    const part = await searchOneSlice("page/cheats", sheetRequest(sheet, wanted), signal);
    for (const reply of part.replies) replies.set(reply.colours, reply);
    if (isUnfinished(part)) sheet.unfinished.push(...part.replies);
  }
  sheet.unfinished.sort((one, other) => one.count - other.count);
  return sheet;
}

/** Return the fields of a request for the cheat sheet's rows with these colours. */
const sheetRequest = ({ options, first }, colours) => ({ ...options, guess: first, colours });

/**
 * Search the cheat sheet's unfinished rows for longer, those with the fewest words first. When the
 * time limit is reached, offer a button to go on.
 */
async function improveSheet(sheet, signal) {
  const { unfinished, replies } = sheet;
  for (let seconds = 0; unfinished.length && seconds < MAX_TOTAL_SECONDS; unfinished.shift()) {
    const [{ colours }] = unfinished;
    drawSheet(
      sheet,
      el("p.soft", {}, `Still thinking about ${pluralise(unfinished.length, "row")}…`),
    );
    for await (const part of slices("page/cheats", sheetRequest(sheet, [colours]), signal)) {
      replies.set(colours, part.replies[0]);
      if (isUnfinished(part)) seconds += part.page.seconds;
    }
  }
  const thinkMore = () => runSheetTask((next) => improveSheet(sheet, next));
  drawSheet(sheet, unfinished.length > 0 && button("Think more", thinkMore));
}

/**
 * Cancel any earlier work on the cheat sheet, run `work(signal)`, and show its error if it fails.
 */
async function runSheetTask(work) {
  requests.abort();
  requests = new AbortController();
  const { signal } = requests;
  try {
    await work(signal);
  } catch (error) {
    if (!signal.aborted) {
      drawSheet(EMPTY_SHEET, el("p.problem", {}, withSettingLabels(error.message)));
    }
  }
}

/** Build and show the cheat sheet for the current settings and the first guess in its form. */
function loadSheet() {
  const opener = $("cheat-opener").value.trim() || undefined;
  const options = { ...adviceOptions(), opener, exclude: store.game.exclude, boards: 1 };
  runSheetTask(async (signal) => {
    if (JSON.stringify(lastSheet?.options) !== JSON.stringify(options)) {
      drawSheet(EMPTY_SHEET, progressBar(0.3, "busy"));
      lastSheet = await buildQuickSheet(options, signal);
    }
    await improveSheet(lastSheet, signal);
  });
}

/** Attach the event handlers of the cheat sheet's dialog. */
export function setUpCheatSheet() {
  $("open-cheats").onclick = () => {
    $("cheat-opener").value = adviceOptions().opener ?? "";
    openSheet("cheats");
    loadSheet();
  };
  $("cheat-opener").onchange = loadSheet;
  $("cheats").addEventListener("close", () => requests.abort());
  $("print").onclick = () => print();
}
