// This module draws the messages under the rows. They are rebuilt from the current state each time.

import {
  dismissNote,
  dismissNotice,
  newGame,
  restoreReplacedGames,
  retry,
  saveGameOnDay,
} from "../actions/games.js";
import { openJournal } from "../actions/journal.js";
import { dismissFetchNotes, updatePastAnswers } from "../actions/past-answers.js";
import {
  applyCorrection,
  confirmColours,
  editRow,
  respellRow,
  restoreLeftOutWords,
  useWord,
} from "../actions/play.js";
import { $, button, el, setChildren } from "../dom.js";
import { playedRows } from "../model/game.js";
import { currentRating, currentReply, refusedSettings } from "../service/questions.js";
import { isUnfinished } from "../service/thinking.js";
import { openSheet } from "../state/changes.js";
import { undo } from "../state/navigation.js";
import { today } from "../state/saved.js";
import { store } from "../state/store.js";
import { displayWord, localDate, withLocalDates, wording } from "../text.js";
import { dayButtons } from "./review.js";
import { settingLabel, withSettingLabels } from "./settings.js";

/** Create a message with a CSS class and some buttons. */
const messageBox = (text, kind, ...buttons) =>
  el(`div.message.${kind}`, {}, el("p", {}, withSettingLabels(text)), buttons);
/** Create the ✕ button that dismisses a message. */
const dismissButton = (action) => button("✕", action, "", { "aria-label": "Dismiss" });

/** Return a button for each word that the player may have meant, which calls `use` with it. */
const meantButtons = (words, use) =>
  (words ?? []).map((word) => button(displayWord(word), () => use(word)));

/** Return the buttons for the words that the player may have meant by a word that was refused. */
const meantForDraft = (similar) => meantButtons(similar?.[store.game.draft.word], useWord);

/** Draw every message that applies to the current state. */
export function drawMessages(view) {
  const parts = [
    requestErrorMessage,
    noticeMessage,
    dayQuestionMessage,
    colourQuestionMessage,
    ratingMessage,
    leftOutMessage,
    noteMessages,
    pastAnswerMessages,
    otherDayMessage,
  ];
  setChildren(
    $("messages"),
    parts.map((part) => part(view)),
  );
}

/** Return the message about a request that failed, or null if none did. */
function requestErrorMessage({ phase, advice }) {
  if (!store.requests.problem) return null;
  const needsRetry = !store.requests.problem.isRefusal && (phase !== "playing" || advice);
  return messageBox(store.requests.problem.text, "problem", needsRetry && button("Retry", retry));
}

/** Return the notice about the player's last action, with its Undo or other buttons, if any. */
function noticeMessage({ notice }) {
  if (!notice) return null;
  let kind = "";
  if (notice.problem) kind = "problem";
  else if (notice.replaced) kind = "offer";
  return messageBox(
    notice.problem ? notice.text : withLocalDates(notice.text),
    `${kind}.${meantForDraft(notice.similar).length ? "offer" : ""}`,
    meantForDraft(notice.similar),
    notice.undo && button("Undo", () => undo({ quiet: true })),
    notice.redo && button("Redo", () => history.forward()),
    notice.replaced && button("Undo", () => restoreReplacedGames(notice.replaced)),
    notice.journal && button("Journal", () => openJournal(notice.journal)),
    dismissButton(dismissNotice),
  );
}

/** Return the message that asks which day's puzzle is being saved, if that has to be asked. */
const dayQuestionMessage = ({ dayQuestion: asked }) =>
  asked && messageBox(asked.question, "offer", ...dayButtons(asked, saveGameOnDay));

/** Return the message that asks whether a colour was entered wrongly, if there is reason to ask. */
function colourQuestionMessage({ colourQuestion, advice, fitting, rules, phase }) {
  if (!colourQuestion) {
    const isOver = ["won", "lost"].includes(phase);
    const isWrong = isOver && fitting && [fitting, ...fitting.boards].some(({ count }) => !count);
    return isWrong && messageBox(wording("impossible_game"), "fix");
  }
  const { fix, row, board, key } = colourQuestion;
  if (!fix) {
    return messageBox(
      wording(rules.boards > 1 ? "did_you_colour_board" : "did_you_colour", {
        row: row + 1,
        board: board + 1,
      }),
      "fix",
      button("Colour it", () => editRow(row, board)),
      button("It's right", () => confirmColours(key)),
    );
  }
  return messageBox(
    `${advice.guess ? `${wording("only_unlikely")}. ` : ""}${fix.question}`,
    "fix",
    button("Fix", () => applyCorrection(fix), "", { "aria-label": `Fix it: ${fix.question}` }),
    button("No", () => confirmColours(key), "", { "data-key": key }),
  );
}

/**
 * Return the message that rates the player's word. It has no grade until the search has ended, and
 * names other words only while the best guess is on show.
 */
function ratingMessage({ game, notice, help }) {
  const request = !notice?.hidesRating && currentRating();
  if (!request) return null;
  const { refusal, similar, ratings: [result] = [] } = request;
  const guess = displayWord(request.guess);
  if (refusal) return messageBox(refusal, "problem.offer", meantForDraft(similar));
  const warning = request.page?.warns && result.reasons[0];
  if (!result || isUnfinished(request)) {
    return messageBox([wording("rating", { guess }), warning].filter(Boolean).join(" "), "");
  }
  // Other words are named only if the rating is proved, since the advice may name another.
  const namesWords = help === "word" && !game.practice && result.proved;
  const sentences = [
    wording("grade", { guess, comment: result.comment, skill: result.skill }),
    ...(namesWords ? result.remarks : result.reasons.slice(0, 1)),
  ];
  return messageBox(sentences.join(" "), warning ? "fix" : "");
}

/**
 * Return the message that lists the words left out of the advice, with a button to put them back.
 */
function leftOutMessage({ game, notice, phase }) {
  const words = [...game.exclude, ...game.avoid].map(displayWord).join(", ");
  const isShown = words && !notice && phase === "playing";
  return (
    isShown &&
    messageBox(wording("left_out", { list: words }), "", button("Put back", restoreLeftOutWords))
  );
}

/**
 * Return a message for each setting that was refused, and for each note in the service's replies.
 */
function noteMessages({ game, rules, advice, help, fitting }) {
  const isStart = !game.rows.length;
  const texts = new Set([
    ...((isStart && currentReply("game")?.notes) || []),
    ...(fitting?.notes ?? []),
    ...((help === "word" && advice?.notes) || []),
  ]);
  // Notes about the game itself are shown only until the first row is played.
  if (!isStart) for (const text of currentReply("game")?.notes ?? []) texts.delete(text);
  if (game.rows.length > playedRows(game, rules).length) {
    texts.add(wording("extra_row"));
  }
  return [
    Object.keys(refusedSettings()).map((name) =>
      messageBox(
        wording("setting_unused", { setting: settingLabel(name) }),
        "",
        button("See why", () => openSheet("settings")),
      ),
    ),
    [...texts]
      .filter((text) => !store.dismissedNotes.includes(text))
      .map((text) => noteMessage(text, fitting?.page.similar ?? {})),
  ];
}

/** Return a note as a message. One about a row's unlisted word has buttons that respell it. */
function noteMessage(text, similar) {
  const word = Object.keys(similar).find((each) => text.startsWith(`${displayWord(each)} `));
  const buttons = meantButtons(similar[word], (meant) => respellRow(word, meant));
  return messageBox(
    text,
    buttons.length ? "offer" : "",
    buttons,
    dismissButton(() => dismissNote(text)),
  );
}

/** Return the offer to fetch past answers and the notes from a fetch, until a row is played. */
function pastAnswerMessages({ game, rules }) {
  if (game.rows.length) return null;
  return [
    store.pastAnswers.offer &&
      !currentRating() &&
      !game.practice &&
      rules.variant.hasPuzzles &&
      messageBox(
        store.pastAnswers.offer,
        "offer",
        button("Yes, fetch them", () => updatePastAnswers(true)),
        button("No", () => updatePastAnswers(false)),
      ),
    store.pastAnswers.notes.length > 0 &&
      messageBox(
        store.pastAnswers.notes.slice(0, 3).join(" "),
        "",
        dismissButton(dismissFetchNotes),
      ),
  ];
}

/** Return the message that says that the game on the board is not today's puzzle, if it is not. */
const otherDayMessage = ({ game, rules }) =>
  store.day !== today() &&
  !game.practice &&
  rules.variant.hasPuzzles &&
  messageBox(
    wording("other_day", { day: localDate(store.day) }),
    "",
    button("Start today's", newGame),
  );
