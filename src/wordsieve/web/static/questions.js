// This module asks the service about the game on the board. Each reply is cached with the request
// that it answers, so a stale reply is recognised without anyone having to clear it.

import { GAME_SETTINGS } from "./address.js";
import { post, Refusal } from "./api.js";
import {
  defaultGameForBoards,
  defaultKeyboard,
  limits,
  spareTurns,
  variantOf,
} from "./catalogue.js";
import { lowerCase } from "./dom.js";
import { asksForAnswer, clueStrings, gamePhase, isDraftFull, shownBoard } from "./game.js";
import { mergeIntoStorage, readStorage, today } from "./saved.js";
import { prebuiltProof, prebuiltStart, site } from "./site.js";
import { hasIncompatibleRows, recordUnknownDays, store } from "./store.js";
import { isUnfinished, searchOneSlice } from "./thinking.js";

/** These settings are checkboxes, whose values are stored as "on" or "off". */
export const CHECKBOX_SETTINGS = ["history", "common"];
/** The page offers Retry once a request has taken this long. */
const SLOW_REQUEST_MS = 7000;
/** These routes run a search, so they are asked again with more time until they finish. */
const SEARCH_ROUTES = ["rate", "suggest", "review"];
/** The list of the words that fit starts with this many. */
const WORDS_PER_PAGE = 60;

/**
 * These replies were saved by the last visit. A phone often closes the page while its owner plays a
 * word, and Python takes seconds to start again.
 */
const savedReplies = readStorage("wordsieve-replies");
/**
 * This maps each route to its latest reply: the `value`, the request's `key`, and the `game` key.
 */
const replies = site && savedReplies.version === site.version ? savedReplies.replies : {};
// An unfinished search cannot carry on from the last visit, so its request is sent afresh.
if (isUnfinished(replies.suggest?.value)) replies.suggest.isOld = true;
/**
 * This holds the service's reason for refusing each setting. Play goes on without those settings.
 */
let refused = { settingsKey: "", notes: {} };
/** This holds the key of the requests that are being sent, and the controller that cancels them. */
let activeRequests = { key: "", requests: new AbortController() };
/**
 * This is the state of the page's requests.
 * - `problem` describes a request that failed, and `isSlow` says that one is taking long.
 * - `wordPages` is how many pages of the words that fit are listed.
 * - `reviewKey` and `ratingKey` identify the review and the rating that the player asked for.
 * - `wantsHints` is true while hints are on screen.
 * - `onChange` redraws the page.
 */
export const status = {
  problem: null,
  isSlow: false,
  wordPages: 1,
  reviewKey: "",
  ratingKey: "",
  wantsHints: false,
  onChange: () => {},
};

/** Return the service's reason for refusing each of the current settings, by the setting's name. */
export function refusedSettings() {
  const settingsKey = JSON.stringify(store.settings);
  if (refused.settingsKey !== settingsKey) refused = { settingsKey, notes: {} };
  return refused.notes;
}

/** Return whether the chosen game is only a list of words, which a length or language replaces. */
function isGameReplaced({ game, length, language }) {
  const hasOtherLength = length && Number(length) !== variantOf(game).length;
  return !hasIncompatibleRows(game) && Boolean(language || hasOtherLength);
}

/** Return the named settings as request options, leaving out any that are unset or do not apply. */
function settingsAsOptions(names) {
  const used = names.filter(
    (name) =>
      store.settings[name] &&
      !refusedSettings()[name] &&
      (name !== "game" || !isGameReplaced(store.settings)) &&
      (name !== "target" || variantOf(store.settings.game).heeds.includes(name)),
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
  if (isDraftFull(game, currentRules()) && status.ratingKey === draftKey()) {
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
    ...(answer && gamePhase(game, currentRules()) === "lost" && { answer }),
  };
}

/** This maps each route to the function that builds its request for the current game. */
const FIELDS_BY_ROUTE = {
  game: gameOptions,
  filter: () => ({ ...positionFields(), limit: WORDS_PER_PAGE * status.wordPages }),
  regex: () => ({ ...positionFields(), board: shownBoard(store.game, currentRules()) }),
  hint: () => ({ ...positionFields(), practice: store.game.practice || undefined }),
  suggest: () => ({ ...positionFields(), ...adviceOptions(), avoid: store.game.avoid, limit: 0 }),
  rate: () => ratingFields({ ...positionFields(), ...settingsAsOptions(["common"]) }),
  review: () => reviewFields({ ...positionFields(), ...settingsAsOptions(["common"]) }),
};
/** Return the fields that a request to this route would have for the current game. */
const requestFields = (route) => FIELDS_BY_ROUTE[route]();

/** Return the `guess` that is being rated, merged with any reply, or null if no rating is due. */
export const currentRating = () =>
  requestFields("rate") && { ...requestFields("rate"), ...currentReply("rate") };

/** Return a string that identifies the current request to this route. */
export const requestKey = (route) => JSON.stringify(requestFields(route));

/** Return the reply to the current request to this route, or null if it has not arrived. */
export function currentReply(route) {
  const reply = replies[route]?.key === requestKey(route) ? replies[route].value : null;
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
  currentReply(route) ?? (replies[route]?.game === requestKey("game") && replies[route].value);

/** Return the routes whose replies the page needs for the current game, the most urgent first. */
function neededRoutes() {
  const isOver = ["won", "lost"].includes(
    gamePhase({ ...store.game, editing: null }, currentRules()),
  );
  const review = status.reviewKey === requestKey("review") && "review";
  return [
    "game",
    "filter",
    !isOver && status.wantsHints && !currentRules().variant.hasAdversary && "hint",
    requestFields("rate") && "rate",
    isOver ? review : "suggest",
    currentRules().variant.hasUsualRule && "regex",
  ].filter(Boolean);
}

/** Return whether this route has an up-to-date reply to the current request. */
const isAnswered = (route) => replies[route]?.key === requestKey(route) && !replies[route].isOld;

/**
 * Return the route to ask next, if any. Routes with no reply come first. After them, while the page
 * is visible, comes the unfinished search that has had the least time.
 */
function nextRoute() {
  const secondsSpent = (route) => replies[route].value.page.thought;
  const unfinished = neededRoutes().filter((r) => isAnswered(r) && isUnfinished(replies[r].value));
  const [leastSearched] = unfinished.toSorted(
    (one, other) => secondsSpent(one) - secondsSpent(other),
  );
  return (
    neededRoutes().find((route) => !isAnswered(route)) ??
    (document.hidden ? undefined : leastSearched)
  );
}

/** Return a string that identifies all the requests that the page currently needs. */
const neededRequestsKey = () =>
  neededRoutes()
    .map((route) => route + requestKey(route))
    .join();

/**
 * Cancel any outdated requests, and send those that are unanswered or unfinished, one at a time.
 * `force` does so even if the needed requests have not changed.
 */
export async function refreshReplies({ force = false } = {}) {
  if (site && currentReply("suggest")?.proved) recordUnknownDays(currentReply("suggest"));
  if (activeRequests.key === neededRequestsKey() && !force) return;
  activeRequests.requests.abort();
  activeRequests = { key: neededRequestsKey(), requests: new AbortController() };
  const { signal } = activeRequests.requests;
  Object.assign(status, { problem: null, isSlow: false });
  for (let route = nextRoute(); route && !status.problem; route = nextRoute()) {
    const timer = setTimeout(() => signal.aborted || setStatus({ isSlow: true }), SLOW_REQUEST_MS);
    const key = requestKey(route);
    const last = isAnswered(route) ? replies[route].value : undefined;
    const send = SEARCH_ROUTES.includes(route) ? searchOneSlice : post;
    const outcome = await send(route, requestFields(route), signal, last).catch((error) => error);
    clearTimeout(timer);
    if (signal.aborted) return;
    if (outcome instanceof Error) recordFailure(route, key, outcome);
    else recordReply(route, key, outcome);
    activeRequests.key = neededRequestsKey();
    setStatus({ isSlow: false });
  }
}

/** Cache a route's reply. On the static site, also save the latest advice for the next visit. */
function recordReply(route, key, value) {
  replies[route] = { key, value, game: requestKey("game") };
  if (route !== "suggest") return;
  recordUnknownDays(value);
  const { game, filter, suggest } = replies;
  if (site) {
    mergeIntoStorage("wordsieve-replies", {
      version: site.version,
      replies: { game, filter, suggest },
    });
  }
}

/** Record a failed request as a refused rating, a refused setting, or a problem to show. */
function recordFailure(route, key, error) {
  const isRefusal = error instanceof Refusal;
  if (route === "rate" && isRefusal) replies.rate = { key, value: { refusal: error.message } };
  else if (error.option in settingsAsOptions([...GAME_SETTINGS, "opener"])) {
    refusedSettings()[error.option] = error.message;
  } else status.problem = { route, text: error.message, isRefusal };
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !status.problem) refreshReplies({ force: true });
});

/** Send every request again, because the past answers have changed. Old replies show meanwhile. */
export function invalidateReplies() {
  for (const reply of Object.values(replies)) reply.isOld = true;
  refreshReplies({ force: true });
}

/** Merge changes into the requests' `status`, and redraw the page. */
function setStatus(changes) {
  Object.assign(status, changes);
  status.onChange();
}
