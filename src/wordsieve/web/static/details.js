// This module draws the reasons for the advice: in a dialog on a phone, or beside the board on a
// wide screen.

import { describeRow } from "./board.js";
import { wording } from "./catalogue.js";
import {
  $,
  button,
  describeExtraLosses,
  displayWord,
  el,
  formatPercent,
  pluralise,
  setChildren,
  terms,
} from "./dom.js";
import { shownBoard } from "./game.js";
import { currentReply } from "./questions.js";
import { copyText } from "./share.js";

/** A runner-up is called slower only if it needs at least this many more guesses on average. */
const MIN_EXTRA_GUESSES = 0.0005;

/** Draw the details of the advice, and the facts that the clues have revealed. */
export function drawDetails(view, actions) {
  const { advice, reveal, phase } = view;
  const hasAdvice = phase === "playing" && advice?.guess;
  setChildren(
    $("details"),
    hasAdvice && reveal !== "word" && el("h2", {}, "Details"),
    hasAdvice &&
      reveal === "word" && [
        reasonSection(view),
        runnersUpSection(advice, actions),
        splitChart(advice),
      ],
    hasAdvice &&
      el(
        "section.pair",
        {},
        button(`See the ${terms.words} that fit`, actions.showWords),
        reveal !== "word" && button("Show the best guess", () => actions.revealAdvice("word")),
      ),
  );
  drawFacts(currentReply("regex"), view);
}

/** Return the section that explains why the advised word was chosen. */
function reasonSection({ advice: { guess, reason, common, details }, isThinking }) {
  return el(
    "section",
    {},
    el("h2", {}, `Why ${displayWord(guess)}?`),
    el("p", {}, [reason, ...details, isThinking && "Still thinking…"].filter(Boolean).join(" ")),
    common && el("p", {}, common.summary),
  );
}

/**
 * Return the section that lists the next best guesses and what each costs. One may need fewer
 * guesses only by losing more games, so that is never shown as a gain.
 */
function runnersUpSection(advice, actions) {
  const row = (other) => {
    const extra = other.expected - advice.expected;
    const risk = (advice.win_probability ?? 0) - (other.win_probability ?? 0);
    const costs = [
      extra >= MIN_EXTRA_GUESSES && `${extra.toFixed(3)} guesses slower`,
      risk > 1e-12 && `loses ${describeExtraLosses(risk)}`,
    ];
    return el(
      "button.choice",
      { onclick: () => actions.useWord(other.guess), "data-key": other.guess },
      el("b", {}, displayWord(other.guess)),
      el("span.soft", {}, costs.filter(Boolean).join(", and ") || wording("as_good")),
    );
  };
  const rows = advice.alternatives.map(row);
  return rows.length > 0 && el("section", {}, el("h3", {}, "Runners-up"), rows);
}

/** Return a chart of how the advised guess splits the remaining words into groups by colours. */
function splitChart({ guess, groups }) {
  if (groups.length < 2) return null;
  const [top] = groups;
  const summary = `${pluralise(groups.length, "possible outcome")}. The likeliest (${formatPercent(top.probability)}) leaves ${pluralise(top.count, terms.word)}.`;
  const columns = groups.slice(0, 40).map((group) =>
    el("i", {
      "--share": `${(100 * group.probability) / top.probability}%`,
      title: `${describeRow(guess, group.colours)}: ${pluralise(group.count, terms.word)}`,
    }),
  );
  return el(
    "section",
    {},
    el("h3", {}, `How ${displayWord(guess)} splits the ${terms.words}`),
    el("div.columns", { "aria-hidden": true }, columns),
    el("p.soft", {}, summary),
  );
}

/** Draw what the clues reveal about the answer, as sentences and as regular expressions. */
function drawFacts(known, { game, rules }) {
  if (!rules.variant.hasUsualRule) {
    return setChildren(
      $("facts"),
      el("p.soft", {}, "Only the usual colours can be written as regexes."),
    );
  }
  if (!known) return setChildren($("facts"), el("p.soft", {}, "Not worked out yet."));
  const regexes = ["required", "absent", "green", "misplaced", "combined"].map((name) =>
    el(
      "div.regex",
      {},
      el("span.soft", {}, name),
      el("code", {}, known[name]),
      button("Copy", ({ target }) => copyText(known[name], target, target.previousSibling), "", {
        "aria-label": `Copy the ${name} regex`,
      }),
    ),
  );
  const facts = known.facts.length ? known.facts : [wording("nothing_known")];
  setChildren(
    $("facts"),
    rules.boards > 1 && el("h3", {}, `Board ${shownBoard(game, rules) + 1}`),
    el(
      "ul",
      {},
      facts.map((fact) => el("li", {}, fact)),
    ),
    regexes,
  );
}
