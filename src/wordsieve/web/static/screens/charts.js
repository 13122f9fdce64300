// This module draws the journal's charts. Each chart also gives its figures as text.

import { el, progressBar } from "../dom.js";
import { localDate, pluralise, wording } from "../text.js";

/** The chart of monthly means covers at most this many of the latest months. */
const MONTHS_SHOWN = 12;
/** Return one entry of a chart's legend: a colour swatch and its label. */
const legendEntry = (kind, text) => el("span", {}, el(`i.swatch.${kind}`), text);
/**
 * Return the legend that tells the player from the solver, or false if the solver is not charted.
 */
const legend = (name, hasSolver) =>
  hasSolver && el("p.legend", {}, legendEntry("", name), legendEntry("solver", "the solver"));

/** Return a bar chart of how many guesses a player's games took, beside the solver's results. */
export function histogram(player, name) {
  const series = [{ won: player.histogram, lost: player.lost, games: player.games, kind: "" }];
  if (player.rated) {
    const { solver_histogram: won, solver_lost: lost, rated: games } = player;
    series.push({ won, lost, games, kind: "solver" });
  }
  const longest = Math.max(6, ...series.map(({ won }) => Object.keys(won).length));
  const labels = [...Array.from({ length: longest }, (_, n) => String(n + 1)), "X"];
  const count = (side, label) => (label === "X" ? side.lost : (side.won[label] ?? 0));
  const largestShare = Math.max(
    ...labels.flatMap((n) => series.map((side) => count(side, n) / side.games)),
  );
  const row = (label) =>
    el(
      "li",
      {},
      el("b", {}, label),
      series.map((side) => [
        progressBar(count(side, label) / side.games / largestShare, side.kind),
        el("span", {}, el("span.visually-hidden", {}, side.kind), String(count(side, label))),
      ]),
    );
  return [el("ul.histogram", {}, labels.map(row)), legend(name, player.rated > 0)];
}

/** Return a chart of a player's mean score in each month, with an error bar for luck. */
export function monthlyChart(player, name) {
  const months = player.months.slice(-MONTHS_SHOWN);
  if (!months.length) return null;
  const values = months.flatMap((month) => [month.mean, month.solver_mean ?? month.mean]);
  const low = Math.floor(Math.min(...values) - 0.3);
  const high = Math.ceil(Math.max(...values) + 0.3);
  const heightOf = (value) => `${100 * Math.min(1, Math.max(0, (value - low) / (high - low)))}%`;
  const column = ({ month, games, mean, margin, solver_mean: solver }, index) => {
    const isNewYear = month.slice(0, 4) !== months[index - 1]?.month.slice(0, 4);
    const label = wording("month", {
      month: localDate(`${month}-15`, { month: "long", year: "numeric" }),
      games: pluralise(games, "game"),
      mean: mean.toFixed(2),
      margin: margin.toFixed(2),
    });
    return el(
      "li",
      { "aria-label": label, title: label },
      el(
        "div",
        {},
        el("i.margin", { "--from": heightOf(mean - margin), "--to": heightOf(mean + margin) }),
        solver && el("i.swatch.solver", { "--at": heightOf(solver) }),
        el("i.swatch", { "--at": heightOf(mean) }),
      ),
      el(
        "small",
        {},
        localDate(`${month}-15`, { month: "short" }),
        el("br"),
        isNewYear ? month.slice(0, 4) : "\xa0",
      ),
    );
  };
  const axisLabels = Array.from({ length: high - low + 1 }, (_, n) =>
    el("small", {}, String(high - n)),
  );
  return [
    el(
      "div.trend",
      { "--steps": high - low },
      el("div", { "aria-hidden": true }, axisLabels),
      el("ul", {}, months.map(column)),
    ),
    legend(name, player.rated > 0),
    el("p.soft", {}, wording("chart_key")),
  ];
}
