// The journal's charts. Each has its figures in words too.

import { bar, counted, el } from "./dom.js";

const MONTHS = 12;
const key = (kind, text) => el("span", {}, el(`i.swatch.${kind}`), text);
const legend = (name, hasSolver) =>
  hasSolver && el("p.legend", {}, key("", name), key("solver", "the solver"));

export function histogram(player, name) {
  const sides = [{ won: player.histogram, lost: player.lost, games: player.games, kind: "" }];
  if (player.rated) {
    const { solver_histogram: won, solver_lost: lost, rated: games } = player;
    sides.push({ won, lost, games, kind: "solver" });
  }
  const longest = Math.max(6, ...sides.map(({ won }) => Object.keys(won).length));
  const labels = [...Array.from({ length: longest }, (_, n) => String(n + 1)), "X"];
  const count = (side, label) => (label === "X" ? side.lost : (side.won[label] ?? 0));
  const most = Math.max(...labels.flatMap((n) => sides.map((side) => count(side, n) / side.games)));
  const row = (label) =>
    el(
      "li",
      {},
      el("b", {}, label),
      sides.map((side) => [
        bar(count(side, label) / side.games / most, side.kind),
        el("span", {}, el("span.unseen", {}, side.kind), String(count(side, label))),
      ]),
    );
  return [el("ul.histogram", {}, labels.map(row)), legend(name, player.rated > 0)];
}

/** Each month's mean, on a line as long as luck alone could move it. */
export function trend(player, name) {
  const months = player.months.slice(-MONTHS);
  if (!months.length) return null;
  const values = months.flatMap((month) => [month.mean, month.solver_mean ?? month.mean]);
  const [low, high] = [Math.floor(Math.min(...values) - 0.3), Math.ceil(Math.max(...values) + 0.3)];
  const at = (value) => `${100 * Math.min(1, Math.max(0, (value - low) / (high - low)))}%`;
  const column = ({ month, games, mean, margin, solver_mean: solver }, index) => {
    const day = new Date(`${month}-15`);
    const isNewYear = month.slice(0, 4) !== months[index - 1]?.month.slice(0, 4);
    const label = `${month}: ${counted(games, "game")}, mean ${mean.toFixed(2)}, give or take ${margin.toFixed(2)}`;
    return el(
      "li",
      { "aria-label": label, title: label },
      el(
        "div",
        {},
        el("i.margin", { "--from": at(mean - margin), "--to": at(mean + margin) }),
        solver && el("i.swatch.solver", { "--at": at(solver) }),
        el("i.swatch", { "--at": at(mean) }),
      ),
      el(
        "small",
        {},
        day.toLocaleDateString("en", { month: "short" }),
        el("br"),
        isNewYear ? month.slice(0, 4) : "\xa0",
      ),
    );
  };
  const marks = Array.from({ length: high - low + 1 }, (_, n) => el("small", {}, String(high - n)));
  return [
    el(
      "div.trend",
      { "--steps": high - low },
      el("div", { "aria-hidden": true }, marks),
      el("ul", {}, months.map(column)),
    ),
    legend(name, player.rated > 0),
    el("p.soft", {}, "Lower is better. Each line shows how far luck alone can move that month."),
  ];
}
