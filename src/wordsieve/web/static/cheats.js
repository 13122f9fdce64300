// The cheat sheet: the advice after each way that the first word can be coloured.

import { $, bar, button, capitals, counted, el, fill, terms } from "./dom.js";
import { openSheet } from "./navigation.js";
import { adviceOptions, rules } from "./questions.js";
import { miniRow } from "./review.js";
import { gameInWords, inPageWords, modeInWords } from "./settings.js";
import { store } from "./store.js";
import { ALL_SECONDS, isUnfinished, slice, slices, untilSeen } from "./thinking.js";

const ROWS_A_SLICE = 200; // at most, since a request may not be long
const PRINTED_TILES = 20; // across a page, and rows down it
const PRINTED_ROWS = 50;
const NO_SHEET = { colours: [] };
let requests = new AbortController();
let last;

/** `sheet` has the `first` word, every reply's `colours`, and the `replies` so far by those. */
function draw({ first, colours, replies, key }, state) {
  const known = colours.filter((each) => replies.has(each)).map((each) => replies.get(each));
  const row = ({ colours: own, count, guess, proved, claim }) =>
    el(
      "li",
      { "data-key": own },
      miniRow(`${terms.is_counted ? "" : first}=${own}`), // counts belong to no tile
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

/** Every row gets a word. The rows that more time may better are left `waiting`. */
async function sketch(options, signal) {
  let outline;
  for await (const part of slices("page/cheats", options, signal)) outline = part;
  const sheet = { ...outline, options, replies: new Map(), waiting: [] };
  const { colours, replies } = sheet;
  while (replies.size < colours.length) {
    draw(sheet, [
      el("p.soft", {}, `Working it out: ${replies.size} of ${colours.length}`),
      bar(replies.size / colours.length),
    ]);
    const wanted = colours.slice(replies.size, replies.size + ROWS_A_SLICE);
    await untilSeen();
    const part = await slice("page/cheats", fieldsFor(sheet, wanted), signal);
    for (const reply of part.replies) replies.set(reply.colours, reply);
    if (isUnfinished(part)) sheet.waiting.push(...part.replies);
  }
  sheet.waiting.sort((one, other) => one.count - other.count);
  return sheet;
}

const fieldsFor = ({ options, first }, colours) => ({ ...options, guess: first, colours });

/** The smallest rows first, for as long as advice would get. The player may ask for more. */
async function improve(sheet, signal) {
  const { waiting, replies } = sheet;
  for (let seconds = 0; waiting.length && seconds < ALL_SECONDS; waiting.shift()) {
    const [{ colours }] = waiting;
    draw(sheet, el("p.soft", {}, `Still thinking about ${counted(waiting.length, "row")}…`));
    for await (const part of slices("page/cheats", fieldsFor(sheet, [colours]), signal)) {
      replies.set(colours, part.replies[0]);
      if (isUnfinished(part)) seconds += part.page.seconds;
    }
  }
  const more = () => attempt((next) => improve(sheet, next));
  draw(sheet, waiting.length > 0 && button("Think more", more));
}

async function attempt(work) {
  requests.abort();
  requests = new AbortController();
  const { signal } = requests;
  try {
    await work(signal);
  } catch (error) {
    if (!signal.aborted) draw(NO_SHEET, el("p.problem", {}, inPageWords(error.message)));
  }
}

function start() {
  const opener = $("cheat-opener").value.trim() || undefined;
  const options = { ...adviceOptions(), opener, exclude: store.game.exclude, boards: 1 };
  attempt(async (signal) => {
    if (JSON.stringify(last?.options) !== JSON.stringify(options)) {
      draw(NO_SHEET, bar(0.3, "busy"));
      last = await sketch(options, signal);
    }
    await improve(last, signal);
  });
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
