// This module draws the journal: a tab for each game, its players, and one player's statistics.

import { startPractice } from "../actions/games.js";
import { openImport } from "../actions/imports.js";
import {
  claimName,
  exportJournal,
  listMoreGames,
  removeAllGames,
  removeGames,
  reviewSavedGame,
  showGame,
  showPlayer,
} from "../actions/journal.js";
import { copyLabel } from "../actions/share.js";
import { $, button, el, progressBar, setChildren } from "../dom.js";
import { limits, players, variantOf } from "../model/catalogue.js";
import { site } from "../service/site.js";
import { store } from "../state/store.js";
import { displayWord, localDate, pluralise, withLocalDates, wording } from "../text.js";
import { histogram, monthlyChart } from "./charts.js";
import { withSettingLabels } from "./settings.js";
import { miniRow } from "./tiles.js";

/** Return a section with a heading, or a falsy value if it has no rows. */
const titledSection = (title, rows, ...more) =>
  rows && rows.length !== 0 && el("section", {}, el("h3", {}, title), rows, more);
/** Return a line whose cells are spread across the dialog's width. */
const spacedLine = (...cells) => el("div.line", {}, cells);
/** Return a span of small grey text. */
const mutedText = (text) => el("span.soft", {}, text);

/** Return a sentence from the service as a paragraph, with its days as local dates. */
const paragraph = (text) => el("p", {}, withLocalDates(text));

/** Draw the journal's sheet. */
export function drawJournal() {
  const { record, player: chosen } = store.journal;
  const allPlayers = record?.players ?? [];
  const player = chosen ? allPlayers.find(({ name }) => name === chosen) : allPlayers[0];
  const hasOthers = allPlayers.some((other) => other !== player);
  setChildren(
    $("record"),
    journalHeading(store.journal),
    record?.games.length > 0 && gameTabs(record),
    record && !player && el("section", {}, wording(record.games.length ? "none_here" : "no_games")),
    hasOthers && titledSection("Players", leagueTable(allPlayers, player)),
    player && playerStatistics(player),
    site && el("p.soft", {}, wording("storage_warning")),
    el("p.soft", {}, wording("chat_privacy")),
  );
}

/** Return the top of the journal, with its buttons, any message, and the progress of rating. */
function journalHeading({ record, note, isProblem, gamesToRate, noteButtons }) {
  const message = [note, ...(record?.notes ?? [])].join(" ").trim();
  const noteButton = ([text, onclick]) => button(copyLabel(text), onclick);
  return el(
    "section",
    {},
    spacedLine(
      el("h2", {}, "Journal"),
      el(
        "div.pair",
        {},
        button("Import", openImport),
        record?.games.length > 0 && button("Export", exportJournal),
      ),
    ),
    el(
      "div",
      { role: "status" },
      isProblem ? el("p.problem", {}, withSettingLabels(message)) : paragraph(message),
      el("div.pair", {}, noteButtons.filter(Boolean).map(noteButton)),
    ),
    !record && !isProblem && progressBar(0.3, "busy"),
    gamesToRate > 0 && [
      mutedText(wording("rating_games", { done: gamesToRate - record.unrated, all: gamesToRate })),
      progressBar(1 - record.unrated / gamesToRate),
    ],
  );
}

/** Return a tab for each kind of game in the journal. */
function gameTabs({ game: shown, games: kinds }) {
  const tab = ({ name, label, games: count }) =>
    button(`${label} (${count.toLocaleString("en")})`, () => showGame(name), "", {
      "aria-pressed": name === shown,
      "data-key": name,
    });
  return el("div.games", { role: "group", "aria-label": "Game" }, kinds.map(tab));
}

/** Return the name to show for a player. */
const playerTitle = (name) =>
  new Map([
    [players.me, "You"],
    [players.practice, "Practice games"],
  ]).get(name) ?? name;

/** Return a button for each player, in order of average score, that shows their statistics. */
const leagueTable = (allPlayers, shown) =>
  allPlayers
    .toSorted((one, other) => one.mean - other.mean)
    .map((player) =>
      el(
        "button.choice",
        {
          onclick: () => showPlayer(player.name),
          "aria-pressed": player === shown,
          "data-key": player.name,
        },
        el("b", {}, playerTitle(player.name)),
        mutedText(`${pluralise(player.games, "game")}, average ${player.mean.toFixed(2)} ›`),
      ),
    );

/** Return the heading of a player's statistics, with the button that says whose they are. */
function playerHeading({ name }) {
  const { chatName } = store.settings;
  const isFriend = !Object.values(players).includes(name);
  return [
    spacedLine(
      el("h2", {}, playerTitle(name)),
      isFriend && button("This is me", () => claimName(name)),
    ),
    name === players.me &&
      chatName &&
      spacedLine(
        mutedText(wording("own_name", { name: chatName })),
        button("Not me", () => claimName("")),
      ),
  ];
}

/** Return the lines of a player's saved games, the latest first, and the buttons below them. */
function savedGames(player) {
  const line = (game) => {
    const label = withLocalDates(game.label);
    const selection = { player: player.name, entry: game.label, guesses: game.guesses };
    return spacedLine(
      game.options ? button(`${label} ›`, () => reviewSavedGame(player.name, game), "kept") : label,
      button("Remove", () => removeGames(selection), "danger", {
        "data-key": JSON.stringify(selection),
      }),
    );
  };
  const removeAll =
    store.journal.removeAllTappedAt === null ? `Remove all ${player.games}` : "Sure?";
  return [
    player.latest.map(line),
    el(
      "div.pair",
      {},
      player.games > player.latest.length && button("Show earlier games", listMoreGames),
      player.games > 1 &&
        button(removeAll, (tap) => removeAllGames(player.name, tap), "danger", {
          "data-key": "remove all",
        }),
    ),
  ];
}

/** Return the sections that show one player's figures, saved games, charts and habits. */
function playerStatistics(player) {
  const name = Object.values(players).includes(player.name) ? "you" : player.name;
  const figure = (value, label) => el("li", {}, el("b", {}, String(value)), mutedText(label));
  const largestLoss = Math.max(...player.loss_by_turn, limits.notableLoss);
  const turnLoss = (loss, index) =>
    el("li", {}, `Turn ${index + 1}`, progressBar(loss / largestLoss, "luck"), loss.toFixed(2));
  const habit = ({ name: title, turns, loss }) => {
    const cost = wording("habit_cost", { times: pluralise(turns, "time"), loss: loss.toFixed(1) });
    return el("p", {}, title, el("br"), mutedText(cost));
  };
  return [
    el(
      "section",
      {},
      playerHeading(player),
      el(
        "ul.figures",
        {},
        figure(player.games, "played"),
        figure(player.mean.toFixed(2), "average"),
        figure(player.lost, "lost"),
        figure(player.streak, "day streak"),
      ),
      player.lost > 0 && el("p.soft", {}, wording("loss_counts")),
      player.summary.map(paragraph),
    ),
    titledSection("Games", savedGames(player)),
    titledSection("Guesses taken", histogram(player, name)),
    titledSection(
      wording("by_month"),
      [paragraph(player.trend.summary)],
      monthlyChart(player, name),
    ),
    player.loss_by_turn.length > 0 &&
      titledSection(
        wording("given_away"),
        el("ul.bars.turns", {}, player.loss_by_turn.map(turnLoss)),
      ),
    titledSection(wording("habits"), player.habits.map(habit)),
    titledSection("Moves that cost most", player.costliest.map(costlyMove)),
    titledSection(
      "Days won, drawn and lost against",
      player.head_to_head.map(({ name: rival, won, drawn, lost }) =>
        spacedLine(playerTitle(rival), mutedText(`${won}–${drawn}–${lost}`)),
      ),
    ),
  ];
}

/** Return the element that shows one of a player's costliest moves, with a button to replay it. */
function costlyMove(costly) {
  const { date, clues, guess, cost, remark, options } = costly;
  const text = `${date ? `${localDate(date)}: ` : ""}${displayWord(guess)} ${cost}. ${remark}`;
  return el(
    "div.move",
    {},
    clues.map((clue) => miniRow(clue, variantOf(options.game).terms.is_counted)),
    spacedLine(
      mutedText(text),
      button("Replay", () => startPractice(costly)),
    ),
  );
}
