// This module lists the words that fit during a first visit, while Python is still loading.
//
// It knows no rule of the game. The site's builder supplies each day's words, likeliest first, and
// the compiled engine says which of them fit a row.

import { defaultGame, variantOf } from "../model/catalogue.js";
import { formatRow, parseRow } from "../model/game.js";
import { store } from "../state/store.js";
import { PAGE_BYTES, readPack } from "../worker/packs.js";
import { site } from "./site.js";

/** Python starts loading after this long, even if the day's words have not arrived. */
const MAX_WAIT_MS = 4000;
/** The engine has this many bytes for its own data and stack. The arguments come after them. */
const ENGINE_BYTES = 4 * PAGE_BYTES;

/** Return whether a request's options describe the default game, whose words the builder supplies. */
const isPlainDefaultGame = ({ game = defaultGame, length, boards, language, history }) =>
  game === defaultGame &&
  Number(length ?? variantOf().length) === variantOf().length &&
  Number(boards ?? 1) === 1 &&
  !language &&
  history !== false;

/** Start the compiled engine without Python, and return its function and its memory. */
async function startEngine(bytes, spareBytes) {
  const initial = Math.ceil((ENGINE_BYTES + spareBytes) / PAGE_BYTES);
  const address = (value, mutable = false) =>
    new WebAssembly.Global({ value: "i32", mutable }, value);
  const env = {
    memory: new WebAssembly.Memory({ initial }),
    __memory_base: address(0),
    __table_base: address(0),
    __stack_pointer: address(ENGINE_BYTES, true),
  };
  const { instance } = await WebAssembly.instantiate(bytes, { env });
  return { run: instance.exports.wordsieve_run, memory: env.memory.buffer };
}

/** Return a function that gives, for some rows, a flag for each word that says whether it fits. */
async function makeRowChecker(engineBytes, words) {
  const { length } = words[0];
  const slotsAt = ENGINE_BYTES;
  const rowAt = slotsAt + 128;
  const fitsAt = rowAt + 2 * length;
  const wordsAt = fitsAt + words.length;
  const { run, memory } = await startEngine(engineBytes, 256 + (length + 1) * words.length);
  const write = (text, at) => new TextEncoder().encodeInto(text, new Uint8Array(memory, at));
  write(words.join(""), wordsAt);
  // `engine/interface.py` describes how arguments are laid out: an address, and then a shape.
  const slots = [wordsAt, words.length, length, rowAt, 2, length, fitsAt, words.length].map(BigInt);
  return (rows) => {
    const fits = new Uint8Array(memory, fitsAt, words.length).fill(1);
    for (const { word, colours } of rows) {
      write(word + colours[0], rowAt);
      new BigInt64Array(memory, slotsAt).set(slots);
      run(site.early.job, slotsAt);
    }
    return fits;
  };
}

/** Download the engine and the words of the game's day, and put a filter for them in the store. */
async function downloadEarlyFilter() {
  const days = Object.keys(site.early.days);
  const day = days.findLast((each) => each <= store.day) ?? days[0];
  const [engineBytes, listBytes] = await Promise.all(
    [site.early.engine, site.early.days[day]].map(
      async (path) => (await readPack(new URL(path, document.baseURI)))[0][1],
    ),
  );
  const list = JSON.parse(new TextDecoder().decode(listBytes));
  const words = list.words.match(new RegExp(`.{${variantOf().length}}`, "g"));
  const weights = list.weights.flatMap(([weight, count]) => Array(count).fill(weight));
  const check = await makeRowChecker(engineBytes, words);
  store.earlyFilter = { words, weights, isPast: list.past, check, key: "", reply: null };
  store.redraw();
}

/** Make the words that fit available before Python is, if these options are the default game's. */
export async function loadEarlyWords(options) {
  if (!isPlainDefaultGame(options)) return;
  const timeout = new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS));
  await Promise.race([downloadEarlyFilter().catch(console.warn), timeout]);
}

/** Return the reply that the service would give to these fields for `filter`. */
function filterWords({ clues, exclude, limit }, { words, weights, isPast, check }) {
  const rows = clues.map(parseRow);
  const isPlain = ({ word, colours }) =>
    word.length === words[0].length &&
    colours[0]?.length === word.length &&
    /^[a-z]+=[gy.]+$/.test(formatRow({ word, colours }));
  if (!rows.every(isPlain)) return null;
  const fits = check(rows);
  const fitting = [...words.keys()].filter((at) => fits[at] && !exclude.includes(words[at]));
  const total = fitting.reduce((sum, at) => sum + weights[at], 0);
  const listed = fitting.slice(0, limit);
  const past = listed.filter((at) => isPast[at] === "1").map((at) => [words[at], null]);
  return {
    count: fitting.length,
    words: listed.map((at) => words[at]),
    probabilities: listed.map((at) => weights[at] / total),
    past_answers: Object.fromEntries(past),
    boards: [],
    notes: [],
    page: {},
  };
}

/** Return the words that fit a request for `filter`, or null if only the service can say. */
export function earlyWords(fields) {
  const filter = store.earlyFilter;
  if (!filter || !isPlainDefaultGame(fields)) return null;
  const key = JSON.stringify(fields);
  if (filter.key !== key) Object.assign(filter, { key, reply: filterWords(fields, filter) });
  return filter.reply;
}
