// These actions concern a game as a whole: starting, saving and reviewing it, its settings, and how
// much help is shown.

import { defaultGame, players } from "../model/catalogue.js";
import * as model from "../model/game.js";
import { post } from "../service/api.js";
import { stopWorker } from "../service/engine.js";
import { dateField, draftKey } from "../service/questions.js";
import { refreshReplies } from "../service/requests.js";
import {
  changeWithoutUndo,
  closeSheets,
  commit,
  noticeWithUndo,
  updateView,
} from "../state/changes.js";
import { today } from "../state/saved.js";
import { changesShape, savedSettings, saveSettings } from "../state/settings.js";
import { helpLevel, store } from "../state/store.js";
import { displayWord, wording } from "../text.js";
import { askAboutGame, showError, submitPracticeGuess } from "./play.js";

/** Start a new game, unless the board is already empty. */
export function newGame() {
  closeSheets();
  if (model.isBlank(store.game)) return;
  const { mode } = savedSettings(); // a link's mode ends with its game
  commit(model.NEW_GAME, noticeWithUndo(wording("new_game")), {
    isNewGame: true,
    settings: mode && { mode },
  });
}

/** Apply and save some settings. Start a new game if the rows played would not fit them. */
export function changeSettings(settings) {
  const reshapes = Object.entries(settings).some(([name, value]) => changesShape(name, value));
  if (reshapes && !model.isBlank(store.game)) {
    commit(model.NEW_GAME, noticeWithUndo(wording("change_starts_game")), {
      isNewGame: true,
      settings,
    });
  }
  saveSettings(settings);
  changeWithoutUndo(store.game, { help: undefined });
}

/** Start a practice game with a new hidden word, from the start or from a journal's position. */
export function startPractice({ clues = [], guess, date, options } = {}) {
  const practice = String(1 + Math.floor(999_999 * Math.random()));
  const game = { ...model.NEW_GAME, rows: clues.map(model.parseRow), practice };
  const { game: gameName = defaultGame, length = "", language = "", mode } = options ?? {};
  const replaySettings = {
    game: gameName,
    length: String(length),
    language,
    mode,
    boards: "",
    history: "",
  };
  closeSheets();
  const notice = guess && {
    text: wording("replay", { guess: displayWord(guess) }),
    hidesRating: true,
  };
  const settings = options ? replaySettings : store.settings;
  commit(game, { notice }, { isNewGame: true, settings, day: options?.date && date });
}

/** Ask the player to confirm giving up a practice game, and give up on the second call. */
export const giveUp = () =>
  store.turn.isGivingUp ? submitPracticeGuess() : updateView({ isGivingUp: true });

/** Ask for a rating of the word in the row being entered. */
export function rateDraft() {
  updateView({ notice: null, ratingKey: draftKey() });
}

/**
 * Save the finished game to the journal, or show the service's question about which day's puzzle
 * it was. Pass `undated` if the player cannot say.
 */
export async function saveGame({ undated } = {}) {
  const { answer, practice } = store.game;
  const wasAdvised = store.unknownDays !== null; // then it was played on this page, today
  const fields = {
    answer: answer || undefined,
    imported: store.dating === "imported" && !wasAdvised,
    undated,
    ...(practice ? { history: false, player: players.practice, today: today() } : dateField()),
  };
  const reply = await askAboutGame("page/journal/add", fields, wording("saving"));
  navigator.storage?.persist?.();
  if (!reply) return;
  if (reply.question) return updateView({ notice: null, dayQuestion: reply });
  const text = [reply.summary, ...reply.notes].join(" ");
  const journal = { game: reply.game, player: practice ? players.practice : players.me };
  updateView({
    notice: { text, journal, replaced: reply.undo },
    dayQuestion: null,
    isSaved: true,
  });
}

/** Save the finished game as the puzzle of `day`, or with no date if `day` is null. */
export function saveGameOnDay(day) {
  if (day) commit(store.game, {}, { day });
  saveGame({ undated: !day });
}

/** Undo a save by importing the journal text of the games that it replaced. */
export async function restoreReplacedGames(journal) {
  try {
    await post("page/journal/import", {}, undefined, new Blob([journal]));
    updateView({ notice: { text: wording("first_game_back") }, isSaved: false });
  } catch (error) {
    showError(error);
  }
}

/** Review the finished game as the puzzle of `day`. */
export function reviewOnDay(day) {
  commit(store.game, { isSaved: store.turn.isSaved && day === store.day }, { day });
}

/** Repeat the requests that failed. A download that has stalled is begun again. */
export function retry() {
  if (store.solver.isStalled) stopWorker("not_loaded");
  refreshReplies({ force: true });
  store.redraw();
}

/** Hide the notice under the rows. */
export const dismissNotice = () => updateView({ notice: null });

/** Hide one of the service's notes for the rest of the visit. */
export function dismissNote(text) {
  store.dismissedNotes = [...store.dismissedNotes, text];
  store.redraw();
}

/** Show this much help until the end of the turn: "hint", "words" or "word". */
export const showHelp = (help) => updateView({ help });

/** Show this much help from now on. In practice, which is played unaided, it lasts for one turn. */
export function chooseHelp(help) {
  if (store.game.practice) showHelp(help === helpLevel() ? "count" : help);
  else changeSettings({ spoilers: help });
}

/** Show the next hint, which gives away a little more. */
export const showNextHint = () => updateView({ hintsSeen: (store.turn.hintsSeen ?? 0) + 1 });

/** Make the list of the words that fit five times as long. */
export const listMoreWords = () => updateView({ wordPages: 5 * (store.turn.wordPages ?? 1) });
