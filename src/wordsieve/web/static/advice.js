// The panels beside the board.

import { $, COLOURS, bar, capitals, counted, el, fill, percent } from "./dom.js";

const button = (text, onclick, kind = "") => el(`button.${kind}`, { onclick, "data-key": text }, text);

export function drawAdvice(view, actions) {
  const { sifted, advice, reveal } = view;
  const open = sifted ? (sifted.boards.length ? sifted.boards : [sifted]).filter((board) => !board.solved) : [];
  const counts = open.map((board) => board.count.toLocaleString("en")).join(" + ");
  const dead = open.some((board) => !board.count);
  $("count").textContent = !sifted ? "No advice yet"
    : dead ? "No word fits" : !open.length ? "Solved!" : `${counts} ${counts === "1" ? "word" : "words"} left`;
  fill($("best"), sifted && !dead && best(view, actions));
  const showing = sifted && !dead && !sifted.solved && reveal === "word";
  $("details").hidden = !(showing && advice?.guess && advice.remaining > 1);
  if (!$("details").hidden) fill($("details"), runnersUp(advice, actions), splitChart(advice));
  $("candidates").hidden = !showing;
  if (showing) fill($("candidates"), candidates(view, actions));
}

function best({ game, sifted, advice, reveal, review }, actions) {
  if (sifted.finished) {
    const result = sifted.solved ? `You won in ${counted(sifted.clues.length, "guess", "guesses")}.` : "You are out of turns.";
    const canReview = game.boards === 1 && !review;
    return [el("p", {}, result), canReview && el("div.buttons", {}, button("Review this game", actions.review, "primary"))];
  }
  if (reveal === "count") return el("div.buttons", {}, button("Give me a hint", () => actions.reveal("hint")));
  if (!advice?.guess) {
    const waiting = game.ready ? "Thinking…" : "Getting ready. The very first time, this takes about half a minute.";
    return el("div.guess", {}, el("b", { "aria-hidden": true }, "·".repeat(game.length)), el("span.soft", {}, waiting));
  }
  if (reveal === "hint") {
    const hint = `The best guess starts with ${capitals([...advice.guess][0])}${advice.reason ? ", and cannot be the answer" : ""}.`;
    return [el("p", {}, hint), el("div.buttons", {}, button("Show the word", () => actions.reveal("word")))];
  }
  return [
    el("button.guess", { onclick: () => actions.use(advice.guess), "data-key": "Show the word" },
      el("b", {}, capitals(advice.guess)), el("span.soft", {}, "Tap to play it")),
    el("p.badges", {}, badges(advice)),
    advice.reason && el("p.soft", {}, advice.reason),
    el("div.buttons", {}, button("Another word", actions.another), button("The game refused it", actions.refuse)),
  ];
}

function badges(advice) {
  const badge = (text, sure) => el(`span.badge.${sure ? "sure" : ""}`, {}, sure ? `✓ ${text}` : text);
  const chance = advice.win_probability;
  return [
    badge(advice.proved ? `Proved best${advice.covered < 1 ? " for the likely words" : ""}` : "Not proved best", advice.proved),
    advice.guaranteed ? badge("Win guaranteed", true) : chance !== null && badge(`${advice.covered < 1 && chance <= 0.999 ? "At least " : ""}${percent(chance)} to win`),
    badge(`${advice.estimated ? "About " : ""}${advice.expected.toFixed(2)} guesses to go`),
  ];
}

function runnersUp(advice, actions) {
  const chips = advice.alternatives.map((other) => {
    const extra = other.expected - advice.expected;
    const riskier = other.win_probability !== null && other.win_probability < advice.win_probability - 1e-9;
    const cost = riskier ? `${percent(other.win_probability)} to win` : Math.abs(extra) < 1e-9 ? "as good" : `${extra < 0 ? "" : "+"}${extra.toFixed(3)}`;
    return el("button", { onclick: () => actions.use(other.guess), "data-key": other.guess }, el("b", {}, capitals(other.guess)), el("small", {}, cost));
  });
  return chips.length > 0 && el("div", {}, el("h3", {}, "Runners-up, and the extra guesses they cost"), el("div.chips", {}, chips));
}

function splitChart({ guess, groups }) {
  if (!groups.length) return null;
  const [top] = groups;
  const summary = `${counted(groups.length, "possible outcome")}. The likeliest (${percent(top.probability)}) leaves ${counted(top.count, "word")}.`;
  const columns = groups.slice(0, 40).map((group) => el("i", {
    "--share": `${(100 * group.probability) / top.probability}%`,
    title: `${[...group.colours].map((colour) => COLOURS[colour]).join(" ")}: ${counted(group.count, "word")}, ${percent(group.probability)}`,
  }));
  return el("div", {}, el("h3", {}, `How ${capitals(guess)} splits the words`), el("div.columns", { "aria-hidden": true }, columns), el("p.soft", {}, summary));
}

function candidates({ sifted, listed }, actions) {
  const boards = sifted.boards.length ? sifted.boards : [sifted];
  const most = Math.max(3, Math.floor(listed / boards.length));
  const lists = boards.map((board, index) => !board.solved && el("div", {},
    el("h3", {}, boards.length > 1 ? `Board ${index + 1}` : "Likeliest answers"),
    el("ol.bars", {}, board.words.slice(0, most).map((word, rank) => el("li", {},
      el("button", { onclick: () => actions.use(word), "data-key": `${index}${word}` }, capitals(word)),
      bar(board.probabilities[rank] / board.probabilities[0]),
      el("span", {}, percent(board.probabilities[rank])))))));
  return [lists, boards.some((board) => board.count > most) && el("div.buttons", {}, button("Show more", actions.listMore))];
}

export function drawFacts(known) {
  const copy = async ({ target }, text) => {
    getSelection().selectAllChildren(target.previousSibling); // the clipboard is closed to plain http
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    target.textContent = copied ? "Copied" : "Selected";
  };
  const regexes = ["required", "absent", "green", "misplaced", "combined"].map((name) =>
    el("div.regex", {}, el("span.soft", {}, name), el("code", {}, known[name]),
      el("button", { "aria-label": `Copy the ${name} regex`, onclick: (event) => copy(event, known[name]) }, "Copy")));
  const facts = known.facts.length ? known.facts : ["Nothing is known yet."];
  fill($("facts"), el("ul", {}, facts.map((fact) => el("li", {}, fact))), regexes);
}

export function drawMessages({ game, problem, notice, sifted, advice }, actions) {
  const fixes = (advice?.corrections ?? []).slice(0, 3).map((fix) =>
    el("div.fix", {}, el("p", {}, fix.question),
      el("button", { onclick: () => actions.fix(fix), "aria-label": `Fix it: ${fix.question}`, "data-key": fix.question }, "Fix")));
  const lead = fixes.length > 0 && (advice.guess ? "Only unlikely words fit. Is a colour wrong?" : "No word fits these colours.");
  const notes = new Set([...notice, ...(game?.notes ?? []), ...(sifted?.notes ?? []), ...(advice?.notes ?? [])]);
  const parts = [problem && el("p.problem", {}, problem), [...notes].map((note) => el("p", {}, note)), lead && el("p.problem", {}, lead), fixes];
  const drawn = el("div", {}, ...parts);
  if (drawn.textContent !== $("messages").textContent) fill($("messages"), [...drawn.children]); // or it is read out again
}
