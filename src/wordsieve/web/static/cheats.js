// The cheat sheet: the advice after each way that the first word can be coloured.

import { $, bar, capitals, counted, el, fill } from "./dom.js";
import { openSheet } from "./navigation.js";
import { adviceOptions, rules } from "./questions.js";
import { miniRow } from "./review.js";
import { gameInWords, inPageWords, modeInWords } from "./settings.js";
import { store } from "./store.js";
import { isUnfinished, slice, slices } from "./thinking.js";

const ROWS_A_SLICE = 200; // at most, since a request may not be long
const PRINTED_TILES = 20; // across a page, and rows down it
const PRINTED_ROWS = 50;
let requests = new AbortController();
let finished = "";

/** `sheet` has the `first` word, every reply's `colours`, and the `replies` so far by those. */
function draw({ first, colours, replies, key }, state) {
  const known = colours.filter((each) => replies.has(each)).map((each) => replies.get(each));
  const row = ({ colours: own, count, guess, proved, claim }) =>
    el(
      "li",
      { "data-key": own },
      miniRow(`${first}=${own}`),
      el("span.soft", {}, `${count.toLocaleString("en")} left`),
      el("b", { title: claim }, capitals(guess), !proved && "~"),
    );
  const widest = Math.floor(PRINTED_TILES / rules().length);
  const columns = Math.min(widest, Math.ceil(known.length / PRINTED_ROWS));
  const about = [
    gameInWords({ ...rules(), boards: 1 }),
    `${modeInWords(rules())} mode`,
    adviceOptions().common && "familiar words",
  ];
  fill(
    $("cheat-heading"),
    el("h2", {}, first ? `After ${capitals(first)}, play…` : "Cheat sheet"),
    el("p.soft", {}, about.filter(Boolean).join(" · ")),
  );
  fill(
    $("cheat-sheet"),
    el("div", { role: "status" }, state),
    known.some(({ proved }) => !proved) && el("p.soft", {}, key),
    el("ul.cheats", { "--rows": known.length, "--columns": columns }, known.map(row)),
  );
  $("print").disabled = !first || known.length < colours.length;
}

/** Every row gets a word first. Those that more time may better then have it, the smallest first. */
async function build(options, signal) {
  const { first, colours, key } = await slice("page/cheats", options, signal);
  const sheet = { first, colours, key, replies: new Map() };
  const fields = (wanted) => ({ ...options, guess: first, colours: wanted });
  const hurried = new Set();
  while (sheet.replies.size < colours.length) {
    const done = sheet.replies.size;
    draw(sheet, [
      el("p.soft", {}, `Working it out: ${done} of ${colours.length}`),
      bar(done / colours.length),
    ]);
    const wanted = fields(colours.slice(done, done + ROWS_A_SLICE));
    const { value: part } = await slices("page/cheats", wanted, signal).next();
    for (const reply of part.replies) sheet.replies.set(reply.colours, reply);
    if (isUnfinished(part)) for (const reply of part.replies) hurried.add(reply);
  }
  const waiting = [...hurried].toSorted((one, other) => one.count - other.count);
  for (const [index, row] of waiting.entries()) {
    draw(
      sheet,
      el("p.soft", {}, `Still thinking about ${counted(waiting.length - index, "row")}…`),
    );
    for await (const part of slices("page/cheats", fields([row.colours]), signal)) {
      sheet.replies.set(row.colours, part.replies[0]);
    }
  }
  draw(sheet);
}

async function start() {
  const opener = $("cheat-opener").value.trim() || undefined;
  const options = { ...adviceOptions(), opener, exclude: store.game.exclude, boards: 1 };
  if (finished === JSON.stringify(options)) return;
  requests.abort();
  [requests, finished] = [new AbortController(), ""];
  const [{ signal }, empty] = [requests, { colours: [] }];
  draw(empty, bar(0.3, "busy"));
  try {
    await build(options, signal);
    finished = JSON.stringify(options);
  } catch (error) {
    if (!signal.aborted) draw(empty, el("p.problem", {}, inPageWords(error.message)));
  }
}

export function setUpCheatSheet() {
  $("open-cheats").onclick = () => {
    $("cheat-opener").value = adviceOptions().opener ?? "";
    openSheet("cheats");
    start();
  };
  $("cheat-opener").onchange = start;
  $("cheats").addEventListener("close", () => requests.abort());
  $("print").onclick = () => print();
}
