// This module draws the reasons for the advice: in a dialog on a phone, or beside the board on a
// wide screen.

import { useWord } from "../actions/play.js";
import { copyLabel, copyText } from "../actions/share.js";
import { $, button, el, setChildren } from "../dom.js";
import { limits } from "../model/catalogue.js";
import { shownBoard } from "../model/game.js";
import { currentReply } from "../service/questions.js";
import { isUnfinished } from "../service/thinking.js";
import { terms } from "../state/store.js";
import { describeExtraLosses, displayWord, formatPercent, pluralise, wording } from "../text.js";
import { describeRow } from "./tiles.js";

/** Draw the details of the advice, and the facts that the clues have revealed. */
export function drawDetails(view) {
  const { advice, help, phase } = view;
  const showsAdvice = phase === "playing" && advice?.guess && help === "word";
  setChildren(
    $("details"),
    showsAdvice
      ? [reasonSection(advice), runnersUpSection(advice), splitChart(advice)]
      : el("h2", {}, "Details"),
  );
  drawFacts(currentReply("regex"), view);
}

/** Return the section that explains why the advised word was chosen. */
function reasonSection(advice) {
  const { guess, claim, reason, common, details, familiar } = advice;
  const thinking = isUnfinished(advice) && !advice.proved && wording("still_thinking");
  return el(
    "section",
    {},
    el("h2", {}, `Why ${displayWord(guess)}?`),
    el("p", {}, el("b", {}, `${claim}.`)),
    el("p", {}, [reason, ...details, thinking].filter(Boolean).join(" ")),
    familiar &&
      el("p", {}, wording("familiar_alternative", { guess: displayWord(familiar.guess) })),
    common && el("p", {}, common.summary),
  );
}

/**
 * Return the section that lists the next best guesses and what each costs. One may need fewer
 * guesses only by losing more games, so that is never shown as a gain.
 */
function runnersUpSection(advice) {
  const row = (other) => {
    const extra = other.expected - advice.expected;
    const risk = (advice.win_probability ?? 0) - (other.win_probability ?? 0);
    const costs = [
      extra >= limits.shownLoss && `${extra.toFixed(3)} guesses slower`,
      risk > limits.shownRisk && `loses ${describeExtraLosses(risk)}`,
    ];
    return el(
      "button.choice",
      { onclick: () => useWord(other.guess), "data-key": other.guess },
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
  const summary = wording("outcomes", {
    outcomes: pluralise(groups.length, "possible outcome"),
    chance: formatPercent(top.probability),
    left: pluralise(top.count, terms.word),
  });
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
    return setChildren($("facts"), el("p.soft", {}, wording("no_regexes")));
  }
  if (!known) return setChildren($("facts"), el("p.soft", {}, wording("getting_ready")));
  const regexes = ["required", "absent", "green", "misplaced", "combined"].map((name) =>
    el(
      "div.regex",
      {},
      el("span.soft", {}, name),
      el("code", {}, known[name]),
      button(
        copyLabel(name, "Copy"),
        ({ target }) => copyText(known[name], name, target.previousSibling),
        "",
        {
          "data-key": name,
          "aria-label": `Copy the ${name} regex`,
        },
      ),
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
