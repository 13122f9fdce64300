// The reasons behind the advice: a sheet on a phone, and beside the board on a wide screen.

import { limits } from "./catalogue.js";
import {
  $,
  bar,
  button,
  COLOURS,
  capitals,
  counted,
  el,
  fill,
  oneMoreLoss,
  percent,
  terms,
} from "./dom.js";
import { fresh, keyOf, latest, status } from "./questions.js";

export function drawDetails(view, actions) {
  const advice = view.phase === "playing" && fresh("suggest");
  const isShown = view.reveal === "word" || view.phase === "lost";
  const sifted = fresh("filter") ?? (status.listed > 8 && latest("filter"));
  fill(
    $("details"),
    !isShown &&
      view.phase !== "won" &&
      el("p.soft", {}, `The ${terms.words} stay hidden until you ask for them.`),
    isShown &&
      advice?.guess && [why(advice, view, actions), runnersUp(advice, actions), splitChart(advice)],
    isShown && sifted && !sifted.solved && !fresh("review") && candidates(sifted, actions),
  );
  drawFacts(fresh("regex"));
}

function why({ guess, reason, proved, common, page }, { game }, actions) {
  const canImprove =
    !proved && game.rows.length > 0 && !game.avoid.length && status.longerFor !== keyOf("regex");
  return el(
    "section",
    {},
    el("h2", {}, `Why ${capitals(guess)}?`),
    el("p", {}, [reason, ...page.details].filter(Boolean).join(" ")),
    common && el("p", {}, common.summary),
    canImprove && button(`Think for ${limits.seconds} seconds`, actions.thinkLonger),
  );
}

function runnersUp(advice, actions) {
  const riskOf = (other) => (advice.win_probability ?? 0) - (other.win_probability ?? 0);
  const rows = advice.alternatives.map((other) => {
    const extra = other.expected - advice.expected;
    const guesses =
      Math.abs(extra) < 0.0005
        ? "about as quick"
        : `${Math.abs(extra).toFixed(3)} guesses ${extra < 0 ? "quicker" : "slower"}`;
    const risk =
      riskOf(other) > 1e-12 && `, ${extra > 0 ? "and" : "but"} loses ${oneMoreLoss(riskOf(other))}`;
    return el(
      "button.choice",
      { onclick: () => actions.use(other.guess), "data-key": other.guess },
      el("b", {}, capitals(other.guess)),
      el("span.soft", {}, guesses, risk),
    );
  });
  const isRisky = advice.alternatives.some((other) => riskOf(other) > 1e-12);
  const rule =
    isRisky && el("p.soft", {}, "The chance of winning comes before the number of guesses.");
  return rows.length > 0 && el("section", {}, el("h3", {}, "Runners-up"), rows, rule);
}

function splitChart({ guess, groups }) {
  if (groups.length < 2) return null;
  const [top] = groups;
  const summary = `${counted(groups.length, "possible outcome")}. The likeliest (${percent(top.probability)}) leaves ${counted(top.count, terms.word)}.`;
  const columns = groups.slice(0, 40).map((group) =>
    el("i", {
      "--share": `${(100 * group.probability) / top.probability}%`,
      title: `${[...group.colours].map((colour) => terms[COLOURS[colour]]).join(" ")}: ${counted(group.count, terms.word)}`,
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

function candidates(sifted, actions) {
  const boards = sifted.boards.length ? sifted.boards : [sifted];
  const most = Math.max(3, Math.floor(status.listed / boards.length));
  const list = (board, index) =>
    el(
      "section",
      {},
      el("h3", {}, boards.length > 1 ? `Board ${index + 1}` : "Likeliest answers"),
      board.words
        .slice(0, most)
        .map((word, rank) =>
          el(
            "button.choice",
            { onclick: () => actions.use(word), "data-key": `${index} ${word}` },
            el("b", {}, capitals(word)),
            bar(board.probabilities[rank] / board.probabilities[0]),
            el("span.soft", {}, percent(board.probabilities[rank])),
          ),
        ),
    );
  return [
    ...boards.map((board, index) => !board.solved && board.count > 0 && list(board, index)),
    boards.some((board) => board.count > most) && button("Show more", actions.listMore),
  ];
}

function drawFacts(known) {
  if (!known) return fill($("facts"), el("p.soft", {}, "Not worked out yet."));
  const regexes = ["required", "absent", "green", "misplaced", "combined"].map((name) =>
    el(
      "div.regex",
      {},
      el("span.soft", {}, name),
      el("code", {}, known[name]),
      button("Copy", copyPrevious, "", { "aria-label": `Copy the ${name} regex` }),
    ),
  );
  const facts = known.facts.length ? known.facts : ["Nothing is known yet."];
  fill(
    $("facts"),
    el(
      "ul",
      {},
      facts.map((fact) => el("li", {}, fact)),
    ),
    regexes,
  );
}

/** The clipboard is closed to plain http, so the text is selected too. */
export async function copyPrevious({ target }) {
  getSelection().selectAllChildren(target.previousSibling);
  const copied = await navigator.clipboard?.writeText(target.previousSibling.textContent).then(
    () => true,
    () => false,
  );
  target.textContent = copied ? "Copied" : "Selected";
}
