// This module sends the requests that the game on the board needs, one at a time, and stores their
// replies.

import { GAME_SETTINGS } from "../model/address.js";
import { gamePhase } from "../model/game.js";
import { mergeIntoStorage, readStorage } from "../state/saved.js";
import { recordUnknownDays } from "../state/steps.js";
import { helpLevel, startTask, store, update } from "../state/store.js";
import { post, Refusal } from "./api.js";
import {
  currentReply,
  currentRules,
  refusedSettings,
  requestFields,
  requestKey,
  settingsAsOptions,
} from "./questions.js";
import { site } from "./site.js";
import { isUnfinished, searchOneSlice } from "./thinking.js";

/** The page says that a request is slow once it has taken this long. */
const SLOW_REQUEST_MS = 7000;
/** These routes run a search, so they are asked again with more time until they finish. */
const SEARCH_ROUTES = ["rate", "suggest", "review"];

/**
 * Bring back the static site's replies from the last visit. A phone often closes the page while its
 * owner plays a word, and Python takes seconds to start again.
 */
export function restoreReplies() {
  const saved = readStorage("wordsieve-replies");
  if (site && saved.version === site.version) store.replies = saved.replies;
  // An unfinished search cannot carry on from the last visit, so its request is sent afresh.
  if (isUnfinished(store.replies.suggest?.value)) store.replies.suggest.isOld = true;
}

/** Return the routes whose replies the page needs for the current game, the most urgent first. */
function neededRoutes() {
  const isOver = ["won", "lost"].includes(
    gamePhase({ ...store.game, editing: null }, currentRules()),
  );
  const review = store.sheets.includes("review") && !store.savedReview && "review";
  return [
    "game",
    "filter",
    !isOver && helpLevel() === "hint" && !currentRules().variant.hasAdversary && "hint",
    requestFields("rate") && "rate",
    isOver ? review : "suggest",
    currentRules().variant.hasUsualRule && "regex",
  ].filter(Boolean);
}

/** Return whether this route has an up-to-date reply to the current request. */
const isAnswered = (route) =>
  store.replies[route]?.key === requestKey(route) && !store.replies[route].isOld;

/**
 * Return the route to ask next, if any. Routes with no reply come first. After them, while the page
 * is visible, comes the most urgent search that is unfinished.
 */
const nextRoute = () =>
  neededRoutes().find((route) => !isAnswered(route)) ??
  neededRoutes().find((route) => !document.hidden && isUnfinished(store.replies[route].value));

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
  if (store.requests.key === neededRequestsKey() && !force) return;
  const signal = startTask("questions");
  Object.assign(store.requests, { key: neededRequestsKey(), problem: null, isSlow: false });
  for (let route = nextRoute(); route && !store.requests.problem; route = nextRoute()) {
    const timer = setTimeout(
      () => signal.aborted || update("requests", { isSlow: true }),
      SLOW_REQUEST_MS,
    );
    const key = requestKey(route);
    const last = isAnswered(route) ? store.replies[route].value : undefined;
    const send = SEARCH_ROUTES.includes(route) ? searchOneSlice : post;
    const outcome = await send(route, requestFields(route), signal, last).catch((error) => error);
    clearTimeout(timer);
    if (signal.aborted) return;
    if (outcome instanceof Error) recordFailure(route, key, outcome);
    else recordReply(route, key, outcome);
    store.requests.key = neededRequestsKey();
    update("requests", { isSlow: false });
  }
}

/** Cache a route's reply. On the static site, also save the latest advice for the next visit. */
function recordReply(route, key, value) {
  store.replies[route] = { key, value, game: requestKey("game") };
  if (route !== "suggest") return;
  recordUnknownDays(value);
  const { game, filter, suggest } = store.replies;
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
  if (route === "rate" && isRefusal) {
    store.replies.rate = { key, value: { refusal: error.message, similar: error.similar } };
  } else if (error.option in settingsAsOptions([...GAME_SETTINGS, "opener"])) {
    refusedSettings()[error.option] = error.message;
  } else store.requests.problem = { route, text: error.message, isRefusal };
}

/** Carry on with any searches that were paused while the page was hidden. */
export function resumeSearches() {
  if (!document.hidden && !store.requests.problem) refreshReplies({ force: true });
}

/** Send every request again, because the past answers have changed. Old replies show meanwhile. */
export function invalidateReplies() {
  for (const reply of Object.values(store.replies)) reply.isOld = true;
  refreshReplies({ force: true });
}
