// The journal: what the kept games show, and bringing them in and out.

import { post } from "./api.js";
import { limits } from "./catalogue.js";
import { histogram, trend } from "./charts.js";
import { $, bar, button, capitals, counted, el, fill, oneMoreLoss } from "./dom.js";
import { gameOptions } from "./questions.js";
import { miniRow } from "./review.js";
import { inPageWords } from "./settings.js";
import { site } from "./site.js";

const ME = "me";
const DOUBLE_TAP_MS = 600;
/** `due` is how many games were unrated at first, and `doubt` a file whose dates have two readings. */
const state = {
  record: null,
  shown: ME,
  note: "",
  isProblem: false,
  due: 0,
  doubt: null,
  sure: "",
};
let requests = new AbortController();
let replay;

function update(changes) {
  Object.assign(state, { sure: "" }, changes);
  draw();
}

const fail = (error) => update({ note: inPageWords(error.message), isProblem: true });

/** Show what is known at once, and then rate the new games a few at a time. */
async function load() {
  requests.abort();
  requests = new AbortController();
  const { signal } = requests;
  try {
    for (let seconds = 0, before = Infinity; ; seconds = 1) {
      const record = await post("page/journal", { seconds }, signal);
      const isDone = !record.unrated || record.unrated >= before;
      update({ record, due: isDone ? 0 : seconds ? state.due : record.unrated, sure: state.sure });
      if (isDone) return;
      before = record.unrated;
    }
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

async function change(route, body, file) {
  requests.abort();
  update({ note: "Working…", isProblem: false, doubt: null });
  try {
    if (file?.size > limits.journalBytes) {
      const most = limits.journalBytes / 1e6;
      throw new Error(`That file is over ${most} MB. Export the chat without media.`);
    }
    const { summary, notes } = await post(`page/journal/${route}`, body, undefined, file);
    update({ note: [summary, ...notes.slice(0, 5)].join(" ") });
  } catch (error) {
    fail(error);
    if (error.option === "order") update({ doubt: file, note: "Its dates can be read two ways." });
  }
  $("journal").querySelector("[role=status]").scrollIntoView({ block: "nearest" });
  load();
}

function importFile(file, order) {
  const { boards, today, history, ...lists } = gameOptions();
  navigator.storage?.persist?.();
  change("import", { ...lists, ...(order && { order }) }, file);
}

async function exportAll() {
  const exported = await post("page/journal/export", {}).catch(fail);
  if (!exported) return;
  const href = URL.createObjectURL(new Blob([exported.text], { type: "application/json" }));
  el("a", { href, download: "journal.json" }).click();
}

/** It takes a second, deliberate tap, since the page cannot undo it. */
function remover(text, body) {
  const key = JSON.stringify(body);
  const isArmed = state.sure === key;
  const press = ({ timeStamp }) => {
    if (!isArmed) update({ sure: key, armedAt: timeStamp });
    else if (timeStamp - state.armedAt > DOUBLE_TAP_MS) change("remove", body);
  };
  return button(isArmed ? "Sure?" : text, press, "danger", { "data-key": key });
}

const section = (title, rows, ...more) =>
  rows && rows.length !== 0 && el("section", {}, el("h3", {}, title), rows, more);
const line = (...cells) => el("div.line", {}, cells);
const soft = (text) => el("span.soft", {}, text);

function draw() {
  const { record, note, isProblem, due, doubt } = state;
  const players = record?.players ?? [];
  const player = players.find(({ name }) => name === state.shown) ?? players[0];
  if (state.sure) state.shown = player?.name; // so that a removal does not turn to another player
  const where = site ? "It stays in this browser, so export it now and then. " : "";
  fill(
    $("journal"),
    el(
      "section",
      {},
      el("h2", {}, "Journal"),
      record && !player && el("p", {}, "No games yet. Finish one and save it, or import some."),
      el(
        "div.pair",
        {},
        button("Import games", () => $("games-file").click()),
        player && button("Export", exportAll),
      ),
      el(
        `p.${isProblem ? "problem" : ""}`,
        { role: "status" },
        [note, ...(record?.notes ?? [])].join(" ").trim(),
      ),
      doubt &&
        el(
          "div.pair",
          {},
          button("Day first", () => importFile(doubt, "dmy")),
          button("Month first", () => importFile(doubt, "mdy")),
        ),
      !record && !isProblem && bar(0.3, "busy"),
      due > 0 && [
        soft(`Rating games: ${due - record.unrated} of ${due}`),
        bar(1 - record.unrated / due),
      ],
    ),
    players.length > 1 && section("Players, and their mean", league(players, player)),
    player && about(player),
    el(
      "p.soft",
      {},
      `${where}Import takes a table of games, an exported journal, or a chat from WhatsApp, Slack or Discord, of which only names and grids are kept.`,
    ),
  );
}

const league = (players, shown) =>
  players
    .toSorted((one, other) => one.mean - other.mean)
    .map(({ name, games, mean, streak }) =>
      el(
        "button.choice",
        {
          onclick: () => update({ shown: name }),
          "aria-pressed": name === shown.name,
          "data-key": name,
        },
        el(
          "div",
          {},
          el("b", {}, name),
          el("br"),
          soft(`${counted(games, "game")}, streak ${streak}`),
        ),
        el("span", {}, `${mean.toFixed(2)} ›`),
      ),
    );

function about(player) {
  const name = player.name === ME ? "you" : player.name;
  const figure = (value, label) => el("li", {}, el("b", {}, String(value)), soft(label));
  const most = Math.max(...player.loss_by_turn, 0.01);
  const turn = (loss, index) =>
    el("li", {}, `Turn ${index + 1}`, bar(loss / most, "luck"), loss.toFixed(2));
  const removable = ({ label, date, answer }) =>
    line(label, remover("Remove", { player: player.name, entry: `${answer} ${date ?? ""}` }));
  return [
    el(
      "section",
      {},
      player.name !== ME && el("h2", {}, name),
      el(
        "ul.figures",
        {},
        figure(player.games, "played"),
        figure(player.mean.toFixed(2), "mean"),
        figure(player.lost, "lost"),
        figure(player.streak, "daily streak"),
      ),
      player.summary.map((text) => el("p", {}, text)),
    ),
    section("Guesses taken", histogram(player, name)),
    section("By month", [el("p", {}, player.trend.summary)], trend(player, name)),
    player.rated > 0 &&
      section("Guesses given away, a game", el("ul.bars.turns", {}, player.loss_by_turn.map(turn))),
    section(
      "Habits, where they cost",
      player.habits.map(({ name, turns, loss }) =>
        el(
          "p",
          {},
          name,
          el("br"),
          soft(`${counted(turns, "time")}, giving away ${loss.toFixed(1)} guesses`),
        ),
      ),
    ),
    section("Costliest moves", player.costliest.map(move)),
    section(
      "Head to head: won, drawn, lost",
      player.head_to_head.map(({ name, won, drawn, lost }) =>
        line(name, soft(`${won}–${drawn}–${lost}`)),
      ),
    ),
    section(
      "Latest games",
      player.latest.map(removable),
      player.games > 1 && remover(`Remove all ${player.games}`, { player: player.name }),
    ),
  ];
}

function move(costly) {
  const { date, clues, guess, loss, risk } = costly;
  const costs = [
    loss >= 0.005 && `gave away ${loss.toFixed(2)} guesses`,
    risk >= 0.001 && `loses ${oneMoreLoss(risk)}`,
  ];
  const text = `${date ? `${date}: ` : ""}${capitals(guess)} ${costs.filter(Boolean).join(" and ")}.`;
  return el(
    "div.move",
    {},
    clues.map(miniRow),
    line(
      soft(text),
      button("Replay", () => replay(costly)),
    ),
  );
}

export function openJournal() {
  $("coach").showModal();
  update({ note: "", isProblem: false, doubt: null });
  load();
}

export function setUpJournal(practise) {
  replay = practise;
  $("coach").addEventListener("close", () => requests.abort());
  $("games-file").onchange = ({ target }) => {
    if (target.files.length) importFile(target.files[0]);
    target.value = "";
  };
}
