// These actions build the cheat sheet, which gives the second guess for each colouring of the first.
//
// A sheet has the `first` word, every `colours` that it can get, the `replies` found so far for
// those colours, and the `unfinished` replies, which a longer search may still change.

import { $ } from "../dom.js";
import { limits } from "../model/catalogue.js";
import { adviceOptions } from "../service/questions.js";
import { isUnfinished, searchOneSlice, slices, waitUntilVisible } from "../service/thinking.js";
import { openSheet } from "../state/changes.js";
import { startTask, store, update } from "../state/store.js";

/** One request asks for at most this many rows of the cheat sheet, since its size is limited. */
const MAX_ROWS_PER_REQUEST = 200;

/** Return the fields of a request for the cheat sheet's rows with these colours. */
const sheetRequest = ({ options, first }, colours) => ({ ...options, guess: first, colours });

/** Return a cheat sheet that has its first word and that word's colours, but no replies. */
async function outlineSheet(options, signal) {
  let outline;
  for await (const part of slices("page/cheats", options, signal)) outline = part;
  return { ...outline, options, replies: new Map(), unfinished: [] };
}

/** Give every row of a cheat sheet a quick guess. */
async function fillSheet(sheet, signal) {
  const { colours, replies, unfinished } = sheet;
  while (replies.size < colours.length) {
    store.redraw();
    const wanted = colours.slice(replies.size, replies.size + MAX_ROWS_PER_REQUEST);
    await waitUntilVisible();
    const part = await searchOneSlice("page/cheats", sheetRequest(sheet, wanted), signal);
    for (const reply of part.replies) replies.set(reply.colours, reply);
    if (isUnfinished(part)) unfinished.push(...part.replies);
  }
  unfinished.sort((one, other) => one.count - other.count);
}

/** Search the unfinished rows for longer, those with the fewest words first, until time is up. */
async function improveSheet(sheet, signal) {
  const { unfinished, replies } = sheet;
  const maxSeconds = limits.seconds["page/cheats"];
  for (let seconds = 0; unfinished.length && seconds < maxSeconds; unfinished.shift()) {
    const [{ colours }] = unfinished;
    store.redraw();
    for await (const part of slices("page/cheats", sheetRequest(sheet, [colours]), signal)) {
      replies.set(colours, part.replies[0]);
      if (isUnfinished(part)) seconds += part.page.seconds;
    }
  }
}

/** Build the cheat sheet for the settings and the first guess in its form, or go on building it. */
export async function buildCheatSheet() {
  const opener = $("cheat-opener").value.trim() || undefined;
  const options = { ...adviceOptions(), opener, exclude: store.game.exclude, boards: 1 };
  const signal = startTask("cheats");
  const { sheet } = store.cheats;
  const isSame = JSON.stringify(sheet?.options) === JSON.stringify(options);
  update("cheats", { sheet: isSame ? sheet : null, isBusy: true, problem: "" });
  try {
    store.cheats.sheet ??= await outlineSheet(options, signal);
    await fillSheet(store.cheats.sheet, signal);
    await improveSheet(store.cheats.sheet, signal);
    update("cheats", { isBusy: false });
  } catch (error) {
    if (!signal.aborted) update("cheats", { sheet: null, isBusy: false, problem: error.message });
  }
}

/** Open the cheat sheet for the player's own first word, or else the solver's. */
export function openCheatSheet() {
  $("cheat-opener").value = adviceOptions().opener ?? "";
  openSheet("cheats");
  buildCheatSheet();
}
