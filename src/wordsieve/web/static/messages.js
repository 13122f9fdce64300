// This module draws the messages under the rows. They are rebuilt from the current state each time.

import { limits, wording } from "./catalogue.js";
import { $, button, displayWord, el, setChildren, terms } from "./dom.js";
import { playedRows, shownBoard, untouchedRows } from "./game.js";
import { dismissFetchNotes, historyFetch, updatePastAnswers } from "./past-answers.js";
import { currentRating, currentReply, refusedSettings, status } from "./questions.js";
import { dayButtons } from "./review.js";
import { today } from "./saved.js";
import { settingLabel, withSettingLabels } from "./settings.js";
import { store } from "./store.js";
import { isUnfinished } from "./thinking.js";

/** Create a message with a CSS class and some buttons. */
const messageBox = (text, kind, ...buttons) =>
  el(`div.message.${kind}`, {}, el("p", {}, withSettingLabels(text)), ...buttons);
/** Create the ✕ button that dismisses a message. */
const dismissButton = (action) => button("✕", action, "", { "aria-label": "Dismiss" });

/** Draw every message that applies to the current state. */
export function drawMessages(view, actions) {
  const parts = [
    requestErrorMessage,
    noticeMessage,
    dayQuestionMessage,
    colourWarningMessage,
    ratingMessage,
    leftOutMessage,
    noteMessages,
    pastAnswerMessages,
    otherDayMessage,
  ];
  setChildren(
    $("messages"),
    parts.map((part) => part(view, actions)),
  );
}

/** Return the message about a request that failed, or null if none did. */
function requestErrorMessage({ phase, advice }, actions) {
  if (!status.problem) return null;
  const needsRetry = !status.problem.isRefusal && (phase !== "playing" || advice);
  return messageBox(status.problem.text, "problem", needsRetry && button("Retry", actions.retry));
}

/** Return the notice about the player's last action, with its Undo or other buttons, if any. */
function noticeMessage({ notice }, actions) {
  if (!notice) return null;
  let kind = "";
  if (notice.problem) kind = "problem";
  else if (notice.replaced) kind = "offer";
  return messageBox(
    notice.text,
    kind,
    notice.undo && button("Undo", () => actions.undo({ quiet: true })),
    notice.redo && button("Redo", actions.redo),
    notice.replaced && button("Undo", () => actions.restoreReplacedGames(notice.replaced)),
    notice.journal && button("Journal", () => actions.openRecord(notice.journal)),
    dismissButton(actions.dismissNotice),
  );
}

/** Return the message that asks which day's puzzle is being saved, if that has to be asked. */
const dayQuestionMessage = ({ dayQuestion: asked }, actions) =>
  asked && messageBox(asked.question, "offer", ...dayButtons(asked, actions.saveGameOnDay));

/**
 * Return the first warning about wrong colours that the player has not dismissed, if any. It is
 * either a `row` of a `board` that may never have been coloured, or a `fix` from the solver.
 * Uncoloured rows come first, because no small fix can mend them.
 */
export function currentColourWarning({
  game,
  rules,
  phase,
  advice,
  mayBeUncoloured,
  warningsDismissed = 0,
}) {
  if (phase !== "playing" || game.practice) return null;
  const fixes = advice?.corrections ?? [];
  const board = fixes.length ? fixes[0].board - 1 : shownBoard(game, rules);
  let rows = [];
  if (fixes.length || (advice && !advice.guess && !advice.remaining)) {
    rows = untouchedRows(game, rules, board).toReversed();
  } else if (mayBeUncoloured) rows = [game.rows.length - 1];
  return [...rows.map((row) => ({ row, board })), ...fixes.map((fix) => ({ fix }))][
    warningsDismissed
  ];
}

/** Return the message that asks whether a colour was entered wrongly, if there is reason to ask. */
function colourWarningMessage({ colourWarning, advice, rules, phase }, actions) {
  if (!colourWarning) {
    const fitting = ["won", "lost"].includes(phase) && currentReply("filter");
    const isWrong = fitting && [fitting, ...fitting.boards].some((board) => !board.count);
    const text = `No listed ${terms.word} gives all these colours. If one is wrong, tap its row.`;
    return isWrong && messageBox(text, "fix");
  }
  const { fix, row, board } = colourWarning;
  if (!fix) {
    return messageBox(
      `Did you colour row ${row + 1}${rules.boards > 1 ? ` of board ${board + 1}` : ""}?`,
      "fix",
      button("Colour it", () => actions.editRow(row, board)),
      button("It's right", actions.dismissColourWarning),
    );
  }
  return messageBox(
    `${advice.guess ? `${wording("only_unlikely", terms)}. ` : ""}${fix.question}`,
    "fix",
    button("Fix", () => actions.applyCorrection(fix), "", {
      "aria-label": `Fix it: ${fix.question}`,
    }),
    button("No", actions.dismissColourWarning, "", { "data-key": fix.question }),
  );
}

/**
 * Return the message that rates the player's word. It names other words only while the best guess
 * is on show.
 */
function ratingMessage({ game, notice, reveal }) {
  const request = !notice?.hidesRating && currentRating();
  if (!request) return null;
  const { guess, refusal, ratings: [result] = [] } = request;
  if (!result) {
    return messageBox(refusal ?? `Rating ${displayWord(guess)}…`, refusal ? "problem" : "");
  }
  // Other words are named only if the rating is proved, since the advice may name another.
  const namesWords = reveal === "word" && !game.practice && result.proved;
  const sentences = [
    `${displayWord(guess)}: ${result.comment} (skill ${result.skill}).`,
    ...(namesWords ? result.remarks : result.reasons.slice(0, 1)),
    !result.proved && (isUnfinished(request) ? "Still thinking…" : `${result.claim}.`),
  ];
  const isTrap = result.trap && (result.risk >= limits.notableRisk || result.comment === "risky");
  return messageBox(sentences.filter(Boolean).join(" "), isTrap ? "fix" : "");
}

/**
 * Return the message that lists the words left out of the advice, with a button to put them back.
 */
function leftOutMessage({ game, notice, phase }, actions) {
  const words = [...game.exclude, ...game.avoid].map(displayWord).join(", ");
  const isShown = words && !notice && phase === "playing";
  return (
    isShown &&
    messageBox(`Left out: ${words}.`, "", button("Put back", actions.restoreLeftOutWords))
  );
}

/**
 * Return a message for each setting that was refused, and for each note in the service's replies.
 */
function noteMessages({ game, rules, advice, reveal }, actions) {
  const isStart = !game.rows.length;
  const texts = new Set([
    ...((isStart && currentReply("game")?.notes) || []),
    ...(currentReply("filter")?.notes ?? []),
    ...((!(game.practice && reveal !== "word") && advice?.notes) || []),
  ]);
  // Notes about the game itself are shown only until the first row is played.
  if (!isStart) for (const text of currentReply("game")?.notes ?? []) texts.delete(text);
  if (game.rows.length > playedRows(game, rules).length) {
    texts.add("The game was over before the last row, which is not counted.");
  }
  return [
    Object.keys(refusedSettings()).map((name) =>
      messageBox(
        `Your “${settingLabel(name)}” setting does not fit, so it is not used.`,
        "",
        button("See why", actions.openSettings),
      ),
    ),
    [...texts].map((text) => messageBox(text, "")),
  ];
}

/** Return the offer to fetch past answers and the notes from a fetch, until a row is played. */
function pastAnswerMessages({ game, rules }) {
  if (game.rows.length) return null;
  return [
    historyFetch.offer &&
      !currentRating() &&
      !game.practice &&
      rules.variant.hasPuzzles &&
      messageBox(
        historyFetch.offer,
        "offer",
        button("Yes, fetch them", () => updatePastAnswers(true)),
        button("No", () => updatePastAnswers(false)),
      ),
    historyFetch.notes.length > 0 &&
      messageBox(historyFetch.notes.slice(0, 3).join(" "), "", dismissButton(dismissFetchNotes)),
  ];
}

/** Return the message that says that the game on the board is not today's puzzle, if it is not. */
const otherDayMessage = ({ game, rules }, actions) =>
  store.day !== today() &&
  !game.practice &&
  rules.variant.hasPuzzles &&
  messageBox(`This is the puzzle of ${store.day}.`, "", button("Start today's", actions.newGame));
