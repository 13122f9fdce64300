// This module builds the questions for the service about the game on the board, and finds their
// replies. Each reply is stored with the request that it answers,
// so a stale reply is recognised without anyone having to clear it.

import { GAME_SETTINGS } from "../model/address.js";
import {
  defaultGameForBoards,
  defaultKeyboard,
  limits,
  spareTurns,
  variantOf,
} from "../model/catalogue.js";
import { asksForAnswer, clueStrings, gamePhase, isDraftFull, shownBoard } from "../model/game.js";
import { today } from "../state/saved.js";
import { hasIncompatibleRows } from "../state/settings.js";
import { store } from "../state/store.js";
import { lowerCase } from "../text.js";
import { earlyWords } from "./early-words.js";
import { prebuiltProof, prebuiltStart, site } from "./site.js";

/** These settings are checkboxes, whose values are stored as "on" or "off". */
export const CHECKBOX_SETTINGS = ["history", "common"];
/** The list of the words that fit starts with this many. */
const WORDS_PER_PAGE = 60;

/** Return the service's reason for refusing each of the current settings, by the setting's name. */
export function refusedSettings() {
  const settingsKey = JSON.stringify(store.settings);
  if (store.refused.settingsKey !== settingsKey) store.refused = { settingsKey, notes: {} };
  return store.refused.notes;
}

/** Return whether the chosen game is only a list of words, which a length or language replaces. */
function isGameReplaced({ game, length, language }) {
  const hasOtherLength = length && Number(length) !== variantOf(game).length;
  return !hasIncompatibleRows(game) && Boolean(language || hasOtherLength);
}

/** Return the named settings as request options, leaving out any that are unset or do not apply. */
export function settingsAsOptions(names) {
  const used = names.filter(
    (name) =>
      store.settings[name] &&
      !refusedSettings()[name] &&
      (name !== "game" || !isGameReplaced(store.settings)) &&
      (name !== "target" || variantOf(store.settings.game).applicableOptions.includes(name)),
  );
  const value = (name) =>
    CHECKBOX_SETTINGS.includes(name) ? store.settings[name] === "on" : store.settings[name];
  return Object.fromEntries(used.map((name) => [name, value(name)]));
}

/**
 * Return the request options that describe the current game. Practice ignores past answers, since
 * its word may well be one, unless it replays a position from an earlier day.
 */
export const gameOptions = () => ({
  ...settingsAsOptions(GAME_SETTINGS),
  ...(store.game.practice && store.day === today() && { history: false }),
  ...(store.settings.theme === "contrast" && { high_contrast: true }),
  today: store.day,
});

/** Return the game's options, with the player's own first word and choice of familiar words. */
export function adviceOptions() {
  const openers = lowerCase(store.settings.opener).split(/[\s,]+/);
  const isLeftOut = openers.some((word) => store.game.exclude.includes(word));
  return { ...gameOptions(), ...settingsAsOptions(isLeftOut ? ["common"] : ["opener", "common"]) };
}

/** Return the fields that every request about the current rows has. */
export const positionFields = () => ({
  ...gameOptions(),
  clues: clueStrings(store.game, currentRules()),
  exclude: store.game.exclude,
});

/**
 * Return `{ date }` if the game's day is certain, or else a falsy value. Without a date, the
 * service works out the day from the answer.
 */
export const dateField = () =>
  currentRules().variant.hasPuzzles &&
  (store.dating === "given" || store.game.practice) && { date: store.day };

/**
 * Return a string that identifies the position and the typed word, ignoring that word's colours.
 */
export const draftKey = () => JSON.stringify(positionFields()) + store.game.draft.word;

/**
 * Return the fields of the request for a rating, or null if none is due. It rates the typed word if
 * the player asked, or else the last guess of a practice game.
 */
function ratingFields(fields) {
  const { game } = store;
  const guess = game.draft.word;
  if (isDraftFull(game, currentRules()) && store.turn.ratingKey === draftKey()) {
    return { ...fields, guess };
  }
  const { boards, variant } = currentRules();
  const hasGuessed = fields.clues.length > (variant.givesFirstRow ? 1 : 0);
  const last = game.practice && boards === 1 && hasGuessed && game.rows[fields.clues.length - 1];
  return last ? { ...fields, clues: fields.clues.slice(0, -1), guess: last.word } : null;
}

/**
 * Return the game's length, turns, boards, keyboard and `variant`. They come from the service or,
 * until it has replied, from the settings.
 */
export function currentRules() {
  const reply = currentReply("game");
  if (reply) return { ...reply, variant: reply.page.variant };
  const options = gameOptions();
  const { length, turns, keys } = variantOf(options.game);
  const defaults = {
    length,
    turns,
    boards: 1,
    mode: "normal",
    keyboard: keys.length ? keys : defaultKeyboard,
  };
  const known = prebuiltStart(options)?.game ?? defaults;
  const numberSetting = (name) => {
    const [min, max] = limits[name];
    const isValid = /^\d+$/.test(options[name]) && options[name] >= min && options[name] <= max;
    return isValid ? Number(options[name]) : known[name];
  };
  const boards = numberSetting("boards");
  const variant = variantOf(known.game ?? options.game);
  return {
    ...known,
    length: numberSetting("length"),
    boards,
    turns: (boards === 1 && known.turns) || boards + spareTurns,
    mode: options.mode ?? known.mode,
    variant: boards > 1 && variant.isDaily ? variantOf(defaultGameForBoards) : variant,
  };
}

/**
 * Return the fields of the request for a review, with the game's date and answer if they are known.
 */
function reviewFields(fields) {
  const { game } = store;
  // A URL may give a lost game's answer as one more row, all green.
  const extraRow = game.rows[fields.clues.length];
  const typed = !asksForAnswer(game, currentRules()) && game.answer;
  const answer = typed || (/^g+$/.test(extraRow?.colours) && extraRow.word);
  return {
    ...fields,
    ...dateField(),
    practice: game.practice || undefined,
    ...(answer && gamePhase(game, currentRules()) === "lost" && { answer }),
  };
}

/** This maps each route to the function that builds its request for the current game. */
const FIELDS_BY_ROUTE = {
  game: gameOptions,
  filter: () => ({ ...positionFields(), limit: WORDS_PER_PAGE * (store.turn.wordPages ?? 1) }),
  regex: () => ({ ...positionFields(), board: shownBoard(store.game, currentRules()) }),
  hint: () => ({ ...positionFields(), practice: store.game.practice || undefined }),
  suggest: () => ({ ...positionFields(), ...adviceOptions(), avoid: store.game.avoid, limit: 0 }),
  rate: () => ratingFields({ ...positionFields(), ...settingsAsOptions(["common"]) }),
  review: () => reviewFields({ ...positionFields(), ...settingsAsOptions(["common"]) }),
};
/** Return the fields that a request to this route would have for the current game. */
export const requestFields = (route) => FIELDS_BY_ROUTE[route]();

/** Return the `guess` that is being rated, merged with any reply, or null if no rating is due. */
export const currentRating = () =>
  requestFields("rate") && { ...requestFields("rate"), ...currentReply("rate") };

/** Return a string that identifies the current request to this route. */
export const requestKey = (route) => JSON.stringify(requestFields(route));

/** Return the reply to the current request to this route, or null if it has not arrived. */
export function currentReply(route) {
  const reply = store.replies[route]?.key === requestKey(route) ? store.replies[route].value : null;
  if (route === "filter") return reply ?? earlyWords(requestFields(route));
  return route === "suggest" && site ? withPrebuiltAdvice(reply) : reply;
}

/**
 * Return the advice that was built into the static site for this position, or else `reply`.
 * Proved prebuilt advice is preferred to the reply. Unproved advice stands in until a reply comes.
 */
function withPrebuiltAdvice(reply) {
  const {
    clues,
    exclude,
    avoid,
    opener,
    common,
    boards = "1",
    ...options
  } = requestFields("suggest");
  if (exclude.length || avoid.length || opener || common || options.target || boards !== "1") {
    return reply;
  }
  const proof = prebuiltProof(options, clues);
  // The player's journal may have past answers that the site lacked, which change the weights.
  const unknownDays = reply?.page.unknown_days ?? (clues.length ? store.unknownDays : null);
  const isForThisGame = proof && [null, proof.page.unknown_days].includes(unknownDays);
  if (isForThisGame) return { ...proof, groups: reply?.guess === proof.guess ? reply.groups : [] };
  const start = !clues.length && prebuiltStart(options);
  const isSameMode = start && start.game.mode === (options.mode ?? "normal");
  return reply ?? ((isSameMode && start.advice) || null);
}

/** Return a route's latest reply, even if it was for an earlier position of the same game. */
export const latestReply = (route) =>
  currentReply(route) ??
  (store.replies[route]?.game === requestKey("game") && store.replies[route].value);
