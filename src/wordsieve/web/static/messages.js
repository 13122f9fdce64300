// What the page has to tell, under the rows. It is worked out afresh from the present state.

import { limits } from "./catalogue.js";
import { $, button, capitals, el, fill, terms } from "./dom.js";
import { dismissNotes, freshen, freshening } from "./fresh.js";
import { played } from "./game.js";
import { fresh, rating, refusedSettings, status } from "./questions.js";
import { inPageWords, labelOf } from "./settings.js";
import { store, today } from "./store.js";

const message = (text, kind, ...buttons) =>
  el(`div.message.${kind}`, {}, el("p", {}, inPageWords(text)), ...buttons);
const closer = (action) => button("✕", action, "plain", { "aria-label": "Dismiss" });

/** The reasons name no other word, so they spoil nothing. */
function ratingMessage(namesBest, actions) {
  if (!rating()) return null;
  const { guess, clues, seconds, refusal, ratings: [rated] = [] } = rating();
  if (!rated) return message(refusal ?? `Rating ${capitals(guess)}…`, refusal ? "problem" : "");
  // An unproved rival may not be the word on offer, which had more time.
  const isNamed = namesBest && rated.proved && rated.skill < 100;
  const best = isNamed ? [`${capitals(rated.best)} is better.`] : [];
  // No opener is proved in five seconds, but its rough estimate can be bettered.
  const canImprove =
    !rated.proved && !seconds && (clues.length > 0 || rated.win_probability === null);
  const verdict = `${capitals(guess)}: ${rated.comment} (skill ${rated.skill}).`;
  return message(
    [verdict, rated.reasons[0], ...best, ...(rated.proved ? [] : [`${rated.claim}.`])].join(" "),
    rated.trap && rated.risk >= limits.notableRisk ? "fix" : "",
    canImprove && button("Think longer", actions.rateAgain),
  );
}

export function drawMessages({ game, rules, notice, phase, reveal }, actions) {
  const { problem } = status;
  const advice = fresh("suggest");
  const fixes =
    phase === "playing" && !game.practice ? (advice?.corrections ?? []).slice(0, 3) : [];
  const lead = advice?.guess ? `Only unlikely ${terms.words} fit. ` : "";
  const standing = game.rows.length ? [] : (fresh("game")?.notes ?? []);
  const notes = new Set([
    ...standing,
    ...(fresh("filter")?.notes ?? []),
    ...((!(game.practice && reveal !== "word") && advice?.notes) || []),
  ]);
  const extra = game.rows.length - played(game, rules).length;
  const sifted = ["won", "lost"].includes(phase) && fresh("filter");
  const endsInError = sifted && [sifted, ...sifted.boards].some((board) => !board.count);
  const needsRetry = problem && !problem.final && (phase !== "playing" || advice);
  fill(
    $("messages"),
    problem && message(problem.text, "problem", needsRetry && button("Retry", actions.retry)),
    notice &&
      message(
        notice.text,
        notice.problem ? "problem" : "",
        notice.undo && button("Undo", actions.undo),
        notice.redo && button("Redo", actions.redo),
        notice.journal && button("Journal", actions.openCoach),
        closer(actions.dismiss),
      ),
    endsInError &&
      message(
        `No listed ${terms.word} gives all these colours. If one is wrong, tap its row.`,
        "fix",
      ),
    !notice?.isQuiet && ratingMessage(reveal === "word" && !game.practice, actions),
    fixes.map((fix) =>
      message(
        lead + fix.question,
        "fix",
        button("Fix", () => actions.fix(fix), "", { "aria-label": `Fix it: ${fix.question}` }),
      ),
    ),
    Object.keys(refusedSettings()).map((name) =>
      message(
        `Your “${labelOf(name)}” setting does not fit, so it is not used.`,
        "",
        button("See why", actions.openSettings),
      ),
    ),
    [...notes].map((note) => message(note, "")),
    freshening.offer &&
      !rating() &&
      !game.rows.length &&
      !game.practice &&
      rules.variant.hasPuzzles &&
      message(
        freshening.offer,
        "offer",
        button("Yes, fetch them", () => freshen(true)),
        button("No", () => freshen(false)),
      ),
    freshening.notes.length > 0 &&
      !game.rows.length &&
      message(freshening.notes.slice(0, 3).join(" "), "", closer(dismissNotes)),
    extra > 0 && message("The game was over before the last row, which is not counted.", ""),
    store.day !== today() &&
      !game.practice &&
      rules.variant.hasPuzzles &&
      message(`This is the puzzle of ${store.day}.`, "", button("Start today's", actions.newGame)),
  );
}
