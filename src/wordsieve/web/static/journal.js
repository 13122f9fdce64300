// This module draws the journal's statistics, and imports, exports and removes saved games.

import { post } from "./api.js";
import { defaultGame, limits, players, variantOf, wording } from "./catalogue.js";
import { histogram, monthlyChart } from "./charts.js";
import {
  $,
  button,
  describeExtraLosses,
  displayWord,
  el,
  pluralise,
  progressBar,
  setChildren,
} from "./dom.js";
import { openSheet } from "./navigation.js";
import { gameOptions } from "./questions.js";
import { miniRow, reviewPlaceholder, reviewSections } from "./review.js";
import { withSettingLabels } from "./settings.js";
import { copyText, shareOrCopy } from "./share.js";
import { site } from "./site.js";
import { slices } from "./thinking.js";

const STORAGE_WARNING =
  "The journal is kept only in this browser. Safari clears it after a week without a visit, unless this page is on your home screen. So export it now and then.";
/** A tap confirms "Remove all" only if it comes at least this long after the first tap. */
const CONFIRM_DELAY_MS = 600;
/**
 * This is the state of the journal's dialog.
 * - `record` is the service's latest reply, with the statistics.
 * - `game` and `playerName` are the kind of game and the player that were chosen.
 * - `note` is the status message, and `noteButtons` are its buttons, as [text, handler].
 * - `gamesToRate` counts the games that were unrated when loading began.
 * - `removeAllTappedAt` is the time of a tap on "Remove all" that awaits confirmation.
 */
const state = {
  record: null,
  game: null,
  playerName: players.me,
  note: "",
  isProblem: false,
  noteButtons: [],
  gamesToRate: 0,
  removeAllTappedAt: null,
};
let requests = new AbortController();
let reviewRequests = new AbortController();
let actions;

/** Merge changes into the state of the journal's dialog, and redraw it. */
function updateJournal(changes) {
  Object.assign(state, changes);
  drawJournal();
}

/** Show a status message in the journal's dialog, with buttons given as [text, handler]. */
const showNote = (note, ...noteButtons) =>
  updateJournal({ note, noteButtons, isProblem: false, removeAllTappedAt: null });
/** Show an error's message in the journal's dialog. */
const showJournalError = (error) =>
  updateJournal({ note: withSettingLabels(error.message), noteButtons: [], isProblem: true });

/** Show the journal's statistics at once, and then update them as unrated games are rated. */
async function loadRecord() {
  requests.abort();
  requests = new AbortController();
  const { signal } = requests;
  try {
    let seconds = 0; // the first request rates nothing, so that it returns at once
    let unratedBefore = Infinity;
    while (true) {
      const record = await post("page/journal", { seconds, game_name: state.game }, signal);
      if (state.game && !record.players.length) return showGame(null); // its last game was removed
      if (!record.unrated || record.unrated >= unratedBefore) {
        return updateJournal({ record, gamesToRate: 0 });
      }
      updateJournal({ record, gamesToRate: seconds ? state.gamesToRate : record.unrated });
      unratedBefore = record.unrated;
      seconds = 1;
    }
  } catch (error) {
    if (!signal.aborted) showJournalError(error);
  }
}

/** Show the statistics for one kind of game, or for the default kind if `game` is null. */
function showGame(game) {
  updateJournal({ game, removeAllTappedAt: null });
  loadRecord();
}

/**
 * Send a request that changes the journal, pass its reply to `onReply`, and reload the statistics.
 */
async function changeJournal(route, body, file, onReply) {
  requests.abort();
  showNote("Working…");
  try {
    if (file?.size > limits.journalBytes) {
      const megabytes = limits.journalBytes / 1e6;
      throw new Error(`That file is over ${megabytes} MB. Export the chat without media.`);
    }
    onReply(await post(`page/journal/${route}`, body, undefined, file));
  } catch (error) {
    const dateOrderButton = (text, order) => [text, () => importFile(file, { order })];
    if (error.option !== "order") showJournalError(error);
    else {
      showNote(
        "Its dates can be read two ways.",
        dateOrderButton("Day first", "dmy"),
        dateOrderButton("Month first", "mdy"),
      );
    }
  }
  $("journal").querySelector("[role=status]").scrollIntoView({ block: "nearest" });
  loadRecord();
}

/** Import a file of games into the journal. `order` says how to read its dates, such as "dmy". */
function importFile(file, { order, onRead } = {}) {
  const { boards, today, history, ...options } = gameOptions();
  navigator.storage?.persist?.();
  changeJournal(
    "import",
    { ...options, ...(order && { order }) },
    file,
    ({ summary, notes, undo }) => {
      showNote(
        [summary, ...notes.slice(0, 5)].join(" "),
        undo && ["Undo", () => restoreGames(undo)],
      );
      onRead?.();
    },
  );
}

/** Import the journal text of removed games. If that replaces any games, offer to undo it too. */
function restoreGames(journal) {
  changeJournal("import", {}, new Blob([journal]), ({ summary, undo }) =>
    undo ? showNote(summary, ["Undo", () => restoreGames(undo)]) : showNote("Put back."),
  );
}

/** Remove one saved game, or all of a player's games of the kind shown, and offer to undo it. */
function removeGames(selection) {
  const body = { ...selection, game_name: state.record.game };
  changeJournal("remove", body, undefined, ({ summary, text }) =>
    showNote(summary, ["Undo", () => restoreGames(text)]),
  );
}

/**
 * Download the journal, and offer to share or copy it too. An app on a phone's home screen may fail
 * to save a download without being told.
 */
async function exportJournal() {
  const { text } = (await post("page/journal/export", {}).catch(showJournalError)) ?? {};
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: "journal.json" }).click();
  // Browsers refuse to share a JSON file, so the shared copy is plain text.
  const files = [new File([text], "journal.txt", { type: "text/plain" })];
  showNote(
    "Exported as journal.json. If nothing was saved:",
    navigator.share && ["Send it", ({ target }) => shareOrCopy({ files }, text, target)],
    ["Copy it", ({ target }) => copyText(text, target)],
  );
}

/** Return the button that removes all of a player's games, after a second tap to confirm. */
function removeAllButton({ name, games }) {
  const onclick = ({ timeStamp }) => {
    if (state.removeAllTappedAt === null) {
      updateJournal({ removeAllTappedAt: timeStamp, playerName: name });
    } else if (timeStamp - state.removeAllTappedAt > CONFIRM_DELAY_MS)
      removeGames({ player: name });
  };
  const text = state.removeAllTappedAt === null ? `Remove all ${games}` : "Sure?";
  return button(text, onclick, "danger", { "data-key": "remove all" });
}

/** Open a dialog with the review of a saved game, and update it as the search goes on. */
async function openSavedGameReview({ rows, answer, options }) {
  reviewRequests = new AbortController();
  const { signal } = reviewRequests;
  const { high_contrast } = gameOptions();
  const fallback = options.game || options.length ? {} : { game: defaultGame };
  const fields = { ...fallback, boards: 1, ...options, high_contrast, clues: rows, answer };
  setChildren($("kept-review"), reviewPlaceholder());
  openSheet("kept");
  try {
    for await (const review of slices("review", fields, signal)) {
      setChildren($("kept-review"), reviewSections(review));
    }
  } catch (error) {
    if (!signal.aborted) setChildren($("kept-review"), reviewPlaceholder(error.message));
  }
}

/** Return a section with a heading, or a falsy value if it has no rows. */
const titledSection = (title, rows, ...more) =>
  rows && rows.length !== 0 && el("section", {}, el("h3", {}, title), rows, more);
/** Return a line whose cells are spread across the dialog's width. */
const spacedLine = (...cells) => el("div.line", {}, cells);
/** Return a span of small grey text. */
const mutedText = (text) => el("span.soft", {}, text);

/** Draw the journal's dialog from its current state. */
function drawJournal() {
  const { record, note, isProblem, gamesToRate, noteButtons } = state;
  const allPlayers = record?.players ?? [];
  const player = allPlayers.find(({ name }) => name === state.playerName) ?? allPlayers[0];
  setChildren(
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
        player && button("Export", exportJournal),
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
          noteButtons.filter(Boolean).map(([text, onclick]) => button(text, onclick)),
        ),
      ),
      !record && !isProblem && progressBar(0.3, "busy"),
      gamesToRate > 0 && [
        mutedText(`Rating games: ${gamesToRate - record.unrated} of ${gamesToRate}`),
        progressBar(1 - record.unrated / gamesToRate),
      ],
    ),
    player && gamePicker(record),
    allPlayers.length > 1 &&
      titledSection("Players, and their mean", leagueTable(allPlayers, player)),
    player && playerStatistics(player),
    site && el("p.soft", {}, STORAGE_WARNING),
    el("p.soft", {}, "Of a chat from WhatsApp, Slack or Discord, only names and results are kept."),
  );
}

/** Return the buttons that choose which kind of game the statistics are for. */
function gamePicker({ game: shown, games }) {
  if (games.length === 1) return shown !== defaultGame && el("h2", {}, games[0].label);
  const choice = ({ name, label, games: count }) =>
    button(`${label} (${count.toLocaleString("en")})`, () => showGame(name), "", {
      "aria-pressed": name === shown,
      "data-key": name,
    });
  return titledSection("Game", el("div.games", {}, games.map(choice)));
}

/** Return the heading for a player's statistics. */
const playerTitle = (name) => (name === players.practice ? "Practice games" : name);

/** Return a button for each player, in order of mean score, that shows that player's statistics. */
const leagueTable = (allPlayers, shown) =>
  allPlayers
    .toSorted((one, other) => one.mean - other.mean)
    .map(({ name, games, mean, streak }) =>
      el(
        "button.choice",
        {
          onclick: () => updateJournal({ playerName: name, removeAllTappedAt: null }),
          "aria-pressed": name === shown.name,
          "data-key": name,
        },
        el(
          "div",
          {},
          el("b", {}, playerTitle(name)),
          el("br"),
          mutedText(`${pluralise(games, "game")}, streak ${streak}`),
        ),
        el("span", {}, `${mean.toFixed(2)} ›`),
      ),
    );

/** Return the sections that show one player's figures, charts, habits and latest games. */
function playerStatistics(player) {
  const name = Object.values(players).includes(player.name) ? "you" : player.name;
  const figure = (value, label) => el("li", {}, el("b", {}, String(value)), mutedText(label));
  const largestLoss = Math.max(...player.loss_by_turn, 0.01);
  const turnLoss = (loss, index) =>
    el("li", {}, `Turn ${index + 1}`, progressBar(loss / largestLoss, "luck"), loss.toFixed(2));
  const savedGameLine = (game) => {
    const { label, guesses, options } = game;
    const selection = { player: player.name, entry: label, guesses };
    return spacedLine(
      options ? button(`${label} ›`, () => openSavedGameReview(game), "kept") : label,
      button("Remove", () => removeGames(selection), "danger", {
        "data-key": JSON.stringify(selection),
      }),
    );
  };
  return [
    el(
      "section",
      {},
      player.name !== players.me && el("h2", {}, playerTitle(player.name)),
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
    titledSection(
      "Latest games",
      player.latest.map(savedGameLine),
      player.games > 1 && removeAllButton(player),
    ),
    titledSection("Guesses taken", histogram(player, name)),
    titledSection(
      wording("by_month"),
      [el("p", {}, player.trend.summary)],
      monthlyChart(player, name),
    ),
    player.loss_by_turn.length > 0 &&
      titledSection(
        wording("given_away"),
        el("ul.bars.turns", {}, player.loss_by_turn.map(turnLoss)),
      ),
    titledSection(
      wording("habits"),
      player.habits.map(({ name, turns, loss }) =>
        el(
          "p",
          {},
          name,
          el("br"),
          mutedText(`${pluralise(turns, "time")}, giving away ${loss.toFixed(1)} guesses`),
        ),
      ),
    ),
    titledSection("Costliest moves", player.costliest.map(costlyMove)),
    titledSection(
      "Head to head: won, drawn, lost",
      player.head_to_head.map(({ name, won, drawn, lost }) =>
        spacedLine(name, mutedText(`${won}–${drawn}–${lost}`)),
      ),
    ),
  ];
}

/** Return the element that shows one of a player's costliest moves, with a button to replay it. */
function costlyMove(costly) {
  const { date, clues, guess, loss, risk, remark, options } = costly;
  const costs = [
    loss >= limits.notableLoss && wording("gave_away", { loss: loss.toFixed(2) }),
    risk >= limits.notableRisk && `loses ${describeExtraLosses(risk)}`,
  ];
  const text = `${date ? `${date}: ` : ""}${displayWord(guess)} ${costs.filter(Boolean).join(" and ")}. ${remark}`;
  return el(
    "div.move",
    {},
    clues.map((clue) => miniRow(clue, variantOf(options.game).terms.is_counted)),
    spacedLine(
      mutedText(text),
      button("Replay", () => actions.startPractice(costly)),
    ),
  );
}

/**
 * Open the journal's dialog. If a `file` is given, import it, and call `onRead` if that succeeds.
 */
export function openJournal(file, onRead) {
  openSheet("coach");
  if (file) return importFile(file, { onRead });
  showNote("");
  loadRecord();
}

/** Open the journal's dialog at one player's statistics for one kind of game. */
export function openRecord({ game, player }) {
  Object.assign(state, { game, playerName: player });
  openJournal();
}

/** Give the journal the player's actions, and cancel its requests whenever its dialogs close. */
export function setUpJournal(playerActions) {
  actions = playerActions;
  $("coach").addEventListener("close", () => requests.abort());
  $("kept").addEventListener("close", () => reviewRequests.abort());
}
