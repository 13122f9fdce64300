// The reasons behind the advice: a sheet on a phone, and beside the board on a wide screen.

import { spoken } from "./board.js";
import { $, button, capitals, counted, el, fill, oneMoreLoss, percent, terms } from "./dom.js";
import { shownBoard } from "./game.js";
import { fresh } from "./questions.js";
import { copy } from "./share.js";

const AS_QUICK = 0.0005; // guesses

export function drawDetails(view, actions) {
  const { advice, reveal, phase } = view;
  const hasAdvice = phase === "playing" && advice?.guess;
  fill(
    $("details"),
    hasAdvice && reveal !== "word" && el("h2", {}, "Details"),
    hasAdvice && reveal === "word" && [why(view), runnersUp(advice, actions), splitChart(advice)],
    hasAdvice &&
      el(
        "section.pair",
        {},
        button(`See the ${terms.words} that fit`, actions.showWords),
        reveal !== "word" && button("Show the best guess", () => actions.reveal("word")),
      ),
  );
  drawFacts(fresh("regex"), view);
}

function why({ advice: { guess, reason, common, details }, isThinking }) {
  return el(
    "section",
    {},
    el("h2", {}, `Why ${capitals(guess)}?`),
    el("p", {}, [reason, ...details, isThinking && "Still thinking…"].filter(Boolean).join(" ")),
    common && el("p", {}, common.summary),
  );
}

/** A runner-up may take fewer guesses only by losing more games, and then that is what matters. */
function runnersUp(advice, actions) {
  const row = (other) => {
    const extra = other.expected - advice.expected;
    const risk = (advice.win_probability ?? 0) - (other.win_probability ?? 0);
    const costs = [
      extra >= AS_QUICK && `${extra.toFixed(3)} guesses slower`,
      risk > 1e-12 && `loses ${oneMoreLoss(risk)}`,
    ];
    return el(
      "button.choice",
      { onclick: () => actions.use(other.guess), "data-key": other.guess },
      el("b", {}, capitals(other.guess)),
      el("span.soft", {}, costs.filter(Boolean).join(", and ") || "about as good"),
    );
  };
  const rows = advice.alternatives.map(row);
  return rows.length > 0 && el("section", {}, el("h3", {}, "Runners-up"), rows);
}

function splitChart({ guess, groups }) {
  if (groups.length < 2) return null;
  const [top] = groups;
  const summary = `${counted(groups.length, "possible outcome")}. The likeliest (${percent(top.probability)}) leaves ${counted(top.count, terms.word)}.`;
  const columns = groups.slice(0, 40).map((group) =>
    el("i", {
      "--share": `${(100 * group.probability) / top.probability}%`,
      title: `${spoken(guess, group.colours)}: ${counted(group.count, terms.word)}`,
    }),
  );
  return el(
    "section",
    {},
    el("h3", {}, `How ${capitals(guess)} splits the ${terms.words}`),
    el("div.columns", { "aria-hidden": true }, columns),
    el("p.soft", {}, summary),
  );
}

function drawFacts(known, { game, rules }) {
  if (!rules.variant.hasUsualRule) {
    return fill($("facts"), el("p.soft", {}, "Only the usual colours can be written as regexes."));
  }
  if (!known) return fill($("facts"), el("p.soft", {}, "Not worked out yet."));
  const regexes = ["required", "absent", "green", "misplaced", "combined"].map((name) =>
    el(
      "div.regex",
      {},
      el("span.soft", {}, name),
      el("code", {}, known[name]),
      button("Copy", ({ target }) => copy(known[name], target, target.previousSibling), "", {
        "aria-label": `Copy the ${name} regex`,
      }),
    ),
  );
  const facts = known.facts.length ? known.facts : ["Nothing is known yet."];
  fill(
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
