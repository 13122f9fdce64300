// The journal: what the kept games show, and bringing them in and out.

import { post } from "./api.js";
import { limits, players as names, usual, variantOf } from "./catalogue.js";
import { histogram, trend } from "./charts.js";
import { $, bar, button, capitals, counted, el, fill, oneMoreLoss } from "./dom.js";
import { openSheet } from "./navigation.js";
import { gameOptions } from "./questions.js";
import { awaitedReview, miniRow, reviewOf } from "./review.js";
import { inPageWords } from "./settings.js";
import { copy, share } from "./share.js";
import { site } from "./site.js";
import { slices } from "./thinking.js";

const WHERE_KEPT =
  "The journal is kept only in this browser. Safari clears it after a week without a visit, unless this page is on your home screen. So export it now and then.";
const SECOND_THOUGHT_MS = 600;
/**
 * `game` names the game whose record the player has chosen, if any. `due` is how many games were
 * unrated at first. `offers` are the text and action of buttons for the `note`.
 */
const state = {
  record: null,
  game: null,
  shown: names.me,
  note: "",
  isProblem: false,
  offers: [],
  due: 0,
  armedAt: null,
};
let requests = new AbortController();
let reviewing = new AbortController();
let actions;

function update(changes) {
  Object.assign(state, changes);
  draw();
}

const say = (note, ...offers) => update({ note, offers, isProblem: false, armedAt: null });
const fail = (error) => update({ note: inPageWords(error.message), offers: [], isProblem: true });

/** Show what is known at once, and then rate the new games a few at a time. */
async function load() {
  requests.abort();
  requests = new AbortController();
  const { signal } = requests;
  try {
    for (let seconds = 0, before = Infinity; ; seconds = 1) {
      const record = await post("page/journal", { seconds, game_name: state.game }, signal);
      if (state.game && !record.players.length) return showGame(null); // its last game has gone
      const isDone = !record.unrated || record.unrated >= before;
      update({ record, due: isDone ? 0 : seconds ? state.due : record.unrated });
      if (isDone) return;
      before = record.unrated;
    }
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

function showGame(game) {
  update({ game, armedAt: null });
  load();
}

/** `tell` says what came of it. */
async function change(route, body, file, tell) {
  requests.abort();
  say("Working…");
  try {
    if (file?.size > limits.journalBytes) {
      const most = limits.journalBytes / 1e6;
      throw new Error(`That file is over ${most} MB. Export the chat without media.`);
    }
    tell(await post(`page/journal/${route}`, body, undefined, file));
  } catch (error) {
    const inOrder = (text, order) => [text, () => importFile(file, { order })];
    if (error.option !== "order") fail(error);
    else
      say(
        "Its dates can be read two ways.",
        inOrder("Day first", "dmy"),
        inOrder("Month first", "mdy"),
      );
  }
  $("journal").querySelector("[role=status]").scrollIntoView({ block: "nearest" });
  load();
}

function importFile(file, { order, onRead } = {}) {
  const { boards, today, history, ...lists } = gameOptions();
  navigator.storage?.persist?.();
  change("import", { ...lists, ...(order && { order }) }, file, ({ summary, notes, undo }) => {
    say([summary, ...notes.slice(0, 5)].join(" "), undo && ["Undo", () => putBack(undo)]);
    onRead?.();
  });
}

/** Import a journal of games that were taken out. If that replaces any, it can be undone in turn. */
function putBack(journal) {
  change("import", {}, new Blob([journal]), ({ summary, undo }) =>
    undo ? say(summary, ["Undo", () => putBack(undo)]) : say("Put back."),
  );
}

function remove(which) {
  const body = { ...which, game_name: state.record.game };
  change("remove", body, undefined, ({ summary, text }) =>
    say(summary, ["Undo", () => putBack(text)]),
  );
}

/** An app on a home screen may save no download, and cannot tell. So there are two more ways. */
async function exportAll() {
  const { text } = (await post("page/journal/export", {}).catch(fail)) ?? {};
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: "journal.json" }).click();
  const files = [new File([text], "journal.txt", { type: "text/plain" })]; // JSON may not be shared
  say(
    "Exported as journal.json. If nothing was saved:",
    navigator.share && ["Send it", ({ target }) => share({ files }, text, target)],
    ["Copy it", ({ target }) => copy(text, target)],
  );
}

/** It takes a second, deliberate tap. */
function removeAll({ name, games }) {
  const press = ({ timeStamp }) => {
    if (state.armedAt === null) update({ armedAt: timeStamp, shown: name });
    else if (timeStamp - state.armedAt > SECOND_THOUGHT_MS) remove({ player: name });
  };
  const text = state.armedAt === null ? `Remove all ${games}` : "Sure?";
  return button(text, press, "danger", { "data-key": "remove all" });
}

async function openKept({ rows, answer, options }) {
  reviewing = new AbortController();
  const { signal } = reviewing;
  const { high_contrast } = gameOptions();
  const lists = options.game || options.length ? {} : { game: usual };
  const fields = { ...lists, ...options, boards: 1, high_contrast, clues: rows, answer };
  fill($("kept-review"), awaitedReview());
  openSheet("kept");
  try {
    for await (const review of slices("review", fields, signal))
      fill($("kept-review"), reviewOf(review));
  } catch (error) {
    if (!signal.aborted) fill($("kept-review"), awaitedReview(error.message));
  }
}

const section = (title, rows, ...more) =>
  rows && rows.length !== 0 && el("section", {}, el("h3", {}, title), rows, more);
const line = (...cells) => el("div.line", {}, cells);
const soft = (text) => el("span.soft", {}, text);

function draw() {
  const { record, note, isProblem, due, offers } = state;
  const players = record?.players ?? [];
  const player = players.find(({ name }) => name === state.shown) ?? players[0];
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
        button("Import games", actions.openImport),
        player && button("Export", exportAll),
      ),
      el(
        "div",
        { role: "status" },
        el(
          `p.${isProblem ? "problem" : ""}`,
          {},
          [note, ...(record?.notes ?? [])].join(" ").trim(),
        ),
        el(
          "div.pair",
          {},
          offers.filter(Boolean).map(([text, press]) => button(text, press)),
        ),
      ),
      !record && !isProblem && bar(0.3, "busy"),
      due > 0 && [
        soft(`Rating games: ${due - record.unrated} of ${due}`),
        bar(1 - record.unrated / due),
      ],
    ),
    player && gameChoice(record),
    players.length > 1 && section("Players, and their mean", league(players, player)),
    player && about(player),
    site && el("p.soft", {}, WHERE_KEPT),
    el("p.soft", {}, "Of a chat from WhatsApp, Slack or Discord, only names and results are kept."),
  );
}

/** Every figure is for one game, so the others are a tap away. */
function gameChoice({ game: shown, games }) {
  if (games.length === 1) return shown !== usual && el("h2", {}, games[0].label);
  const choice = ({ name, label, games: count }) =>
    button(`${label} (${count.toLocaleString("en")})`, () => showGame(name), "", {
      "aria-pressed": name === shown,
      "data-key": name,
    });
  return section("Game", el("div.games", {}, games.map(choice)));
}

const titleOf = (name) => (name === names.practice ? "Practice games" : name);

const league = (players, shown) =>
  players
    .toSorted((one, other) => one.mean - other.mean)
    .map(({ name, games, mean, streak }) =>
      el(
        "button.choice",
        {
          onclick: () => update({ shown: name, armedAt: null }),
          "aria-pressed": name === shown.name,
          "data-key": name,
        },
        el(
          "div",
          {},
          el("b", {}, titleOf(name)),
          el("br"),
          soft(`${counted(games, "game")}, streak ${streak}`),
        ),
        el("span", {}, `${mean.toFixed(2)} ›`),
      ),
    );

function about(player) {
  const name = Object.values(names).includes(player.name) ? "you" : player.name;
  const figure = (value, label) => el("li", {}, el("b", {}, String(value)), soft(label));
  const most = Math.max(...player.loss_by_turn, 0.01);
  const turn = (loss, index) =>
    el("li", {}, `Turn ${index + 1}`, bar(loss / most, "luck"), loss.toFixed(2));
  const kept = (game) => {
    const { label, guesses, options } = game;
    const which = { player: player.name, entry: label, guesses };
    return line(
      options ? button(`${label} ›`, () => openKept(game), "kept") : label,
      button("Remove", () => remove(which), "danger", { "data-key": JSON.stringify(which) }),
    );
  };
  return [
    el(
      "section",
      {},
      player.name !== names.me && el("h2", {}, titleOf(player.name)),
      el(
        "ul.figures",
        {},
        figure(player.games, "played"),
        figure(player.mean.toFixed(2), "mean"),
        figure(player.lost, "lost"),
        figure(player.streak, "daily streak"),
      ),
      el("p.soft", {}, "In the mean a loss counts as one guess more than the turns: 7 in Wordle."),
      player.summary.map((text) => el("p", {}, text)),
    ),
    section("Latest games", player.latest.map(kept), player.games > 1 && removeAll(player)),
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
  ];
}

function move(costly) {
  const { date, clues, guess, loss, risk, options } = costly;
  const costs = [
    loss >= 0.005 && `gave away ${loss.toFixed(2)} guesses`,
    risk >= 0.001 && `loses ${oneMoreLoss(risk)}`,
  ];
  const text = `${date ? `${date}: ` : ""}${capitals(guess)} ${costs.filter(Boolean).join(" and ")}.`;
  return el(
    "div.move",
    {},
    clues.map((clue) => miniRow(clue, variantOf(options.game).terms.is_counted)),
    line(
      soft(text),
      button("Replay", () => actions.practise(costly)),
    ),
  );
}

/** With a `file`, that is imported, and `onRead` called if it could be. */
export function openJournal(file, onRead) {
  openSheet("coach");
  if (file) return importFile(file, { onRead });
  say("");
  load();
}

/** Open the journal at one player's record of one game. */
export function openRecord({ game, player }) {
  Object.assign(state, { game, shown: player });
  openJournal();
}

export function setUpJournal(given) {
  actions = given;
  $("coach").addEventListener("close", () => requests.abort());
  $("kept").addEventListener("close", () => reviewing.abort());
}
