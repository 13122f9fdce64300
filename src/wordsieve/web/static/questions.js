// Asking about the game as it stands. Each reply is kept with the question that it answers, so
// whether it is out of date is never a matter of remembering to clear it.

import { GAME_SETTINGS } from "./address.js";
import { post, Refusal } from "./api.js";
import { limits, spareTurns, variantOf } from "./catalogue.js";
import { lowerCase } from "./dom.js";
import { clues as cluesOf, isFull, phase, shownBoard } from "./game.js";
import { recall, remember, today } from "./saved.js";
import { prepared, provedEarlier, site } from "./site.js";
import { noteWeights, standsApart, store } from "./store.js";
import { isUnfinished, slice } from "./thinking.js";

export const SWITCHES = ["history", "common"];
const SLOW_MS = 7000;
const THOUGHTFUL = ["rate", "suggest", "review"];
const WORDS_A_PAGE = 60;
const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

// A phone often closes the page while its owner plays a word, and Python takes seconds to return.
const left = recall("wordsieve-replies");
const replies = site && left.version === site.version ? left.replies : {};
if (isUnfinished(replies.suggest?.value)) replies.suggest.isOld = true; // its search is gone
/** Settings that the service refused, with its reasons. Play goes on without them. */
let refused = { under: "", notes: {} };
let asking = { key: "", requests: new AbortController() };
/** `pages` is how many of the words are listed. Each `…Of` is the key of what was asked for. */
export const status = {
  problem: null,
  slow: false,
  pages: 1,
  reviewOf: "",
  ratingOf: "",
  onChange: () => {},
};

export function refusedSettings() {
  const under = JSON.stringify(store.settings);
  if (refused.under !== under) refused = { under, notes: {} };
  return refused.notes;
}

/** Return whether the chosen game is only a list of words, which a length or language replaces. */
function isGameReplaced({ game, length, language }) {
  const hasOtherLength = length && Number(length) !== variantOf(game).length;
  return !standsApart(game) && Boolean(language || hasOtherLength);
}

function chosen(names) {
  const used = names.filter(
    (name) =>
      store.settings[name] &&
      !refusedSettings()[name] &&
      (name !== "game" || !isGameReplaced(store.settings)) &&
      (name !== "target" || variantOf(store.settings.game).heeds.includes(name)),
  );
  const value = (name) =>
    SWITCHES.includes(name) ? store.settings[name] === "on" : store.settings[name];
  return Object.fromEntries(used.map((name) => [name, value(name)]));
}

/** A practice word may well be a past answer, unless it replays a position of an earlier day. */
export const gameOptions = () => ({
  ...chosen(GAME_SETTINGS),
  ...(store.game.practice && store.day === today() && { history: false }),
  ...(store.settings.theme === "contrast" && { high_contrast: true }),
  today: store.day,
});

export function adviceOptions() {
  const openers = lowerCase(store.settings.opener).split(/[\s,]+/);
  const isLeftOut = openers.some((word) => store.game.exclude.includes(word));
  return { ...gameOptions(), ...chosen(isLeftOut ? ["common"] : ["opener", "common"]) };
}

/** What every question about the present rows has. */
export const position = () => ({
  ...gameOptions(),
  clues: cluesOf(store.game, rules()),
  exclude: store.game.exclude,
});

/** The game's `date`, if its day is settled. Otherwise the service decides it from the answer. */
export const givenDate = () =>
  rules().variant.hasPuzzles &&
  (store.dating === "given" || store.game.practice) && { date: store.day };

/** Changes with the position and the word being entered, but not with its colours. */
export const draftKey = () => JSON.stringify(position()) + store.game.draft.word;

/** The word being entered, if that was asked for; or in practice, the last one played. */
function toRate(asked) {
  const { game } = store;
  const guess = game.draft.word;
  if (isFull(game, rules()) && status.ratingOf === draftKey()) return { ...asked, guess };
  const last = game.practice && rules().boards === 1 && game.rows[asked.clues.length - 1];
  return last ? { ...asked, clues: asked.clues.slice(0, -1), guess: last.word } : null;
}

/** The game's shape, keyboard and `variant`: from the service, and until then from the settings. */
export function rules() {
  const told = fresh("game");
  if (told) return { ...told, variant: told.page.variant };
  const options = gameOptions();
  const { length, turns, keys } = variantOf(options.game);
  const usual = { length, turns, boards: 1, mode: "normal", keyboard: keys.length ? keys : QWERTY };
  const known = prepared(options)?.game ?? usual;
  const within = (name) => {
    const [least, most] = limits[name];
    const isFit = /^\d+$/.test(options[name]) && options[name] >= least && options[name] <= most;
    return isFit ? Number(options[name]) : known[name];
  };
  const boards = within("boards");
  return {
    ...known,
    length: within("length"),
    boards,
    turns: (boards === 1 && known.turns) || boards + spareTurns,
    mode: options.mode ?? known.mode,
    variant: variantOf(known.game ?? options.game),
  };
}

function toReview(asked) {
  const { game } = store;
  const extra = game.rows[asked.clues.length]; // an address may have a lost game's word as one more row
  const named = game.answer || (/^g+$/.test(extra?.colours) && extra.word);
  return {
    ...asked,
    ...givenDate(),
    ...(named && phase(game, rules()) === "lost" && { answer: named }),
  };
}

const QUESTIONS = {
  game: gameOptions,
  filter: () => ({ ...position(), limit: WORDS_A_PAGE * status.pages }),
  regex: () => ({ ...position(), board: shownBoard(store.game, rules()) }),
  suggest: () => ({ ...position(), ...adviceOptions(), avoid: store.game.avoid, limit: 0 }),
  rate: () => toRate({ ...position(), ...chosen(["common"]) }),
  review: () => toReview({ ...position(), ...chosen(["common"]) }),
};
const question = (route) => QUESTIONS[route]();

/** The rating that is wanted, if one is: its `guess`, and its reply once that has come. */
export const rating = () => question("rate") && { ...question("rate"), ...fresh("rate") };

export const keyOf = (route) => JSON.stringify(question(route));

/** The reply to the present question, if it has come. */
export function fresh(route) {
  const reply = replies[route]?.key === keyOf(route) ? replies[route].value : null;
  return route === "suggest" && site ? withBuilders(reply) : reply;
}

/** The site's builder has some advice ready. A proof stands, and the rest until the worker replies. */
function withBuilders(reply) {
  const { clues, exclude, avoid, opener, common, boards = "1", ...options } = question("suggest");
  if (exclude.length || avoid.length || opener || common || options.target || boards !== "1") {
    return reply;
  }
  const proof = provedEarlier(options, clues);
  // The player's own journal may have answers that the builder lacked, and so other weights.
  const unknownDays = reply?.page.unknown_days ?? (clues.length ? store.unknownDays : null);
  const isForThisGame = proof && [null, proof.page.unknown_days].includes(unknownDays);
  if (isForThisGame) return { ...proof, groups: reply?.guess === proof.guess ? reply.groups : [] };
  const start = !clues.length && prepared(options);
  return (
    reply ?? ((start && start.game.mode === (options.mode ?? "normal") && start.advice) || null)
  );
}

/** The latest reply, which may be to an earlier question about the same game. */
export const latest = (route) =>
  fresh(route) ?? (replies[route]?.game === keyOf("game") && replies[route].value);

function wanted() {
  const isOver = ["won", "lost"].includes(phase({ ...store.game, editing: null }, rules()));
  const review = status.reviewOf === keyOf("review") && "review";
  return [
    "game",
    "filter",
    question("rate") && "rate",
    isOver ? review : "suggest",
    rules().variant.hasUsualRule && "regex",
  ].filter(Boolean);
}

const isAnswered = (route) => replies[route]?.key === keyOf(route) && !replies[route].isOld;

/** Every question gets a reply first. Then, while the player looks, the least considered goes on. */
function nextRoute() {
  const thought = (route) => replies[route].value.page.thought;
  const unfinished = wanted().filter((r) => isAnswered(r) && isUnfinished(replies[r].value));
  const [least] = unfinished.toSorted((one, other) => thought(one) - thought(other));
  return wanted().find((route) => !isAnswered(route)) ?? (document.hidden ? undefined : least);
}

const summary = () =>
  wanted()
    .map((route) => route + keyOf(route))
    .join();

/** Ask whatever is not yet answered, dropping any older questions. */
export async function refresh({ again = false } = {}) {
  if (site && fresh("suggest")?.proved) noteWeights(fresh("suggest"));
  if (asking.key === summary() && !again) return;
  asking.requests.abort();
  asking = { key: summary(), requests: new AbortController() };
  const { signal } = asking.requests;
  Object.assign(status, { problem: null, slow: false });
  for (let route = nextRoute(); route && !status.problem; route = nextRoute()) {
    const timer = setTimeout(() => signal.aborted || setStatus({ slow: true }), SLOW_MS);
    const [key, last] = [keyOf(route), isAnswered(route) ? replies[route].value : undefined];
    const ask = THOUGHTFUL.includes(route) ? slice : post;
    const outcome = await ask(route, question(route), signal, last).catch((error) => error);
    clearTimeout(timer);
    if (signal.aborted) return;
    if (outcome instanceof Error) noteFailure(route, key, outcome);
    else noteReply(route, key, outcome);
    asking.key = summary();
    setStatus({ slow: false });
  }
}

function noteReply(route, key, value) {
  replies[route] = { key, value, game: keyOf("game") };
  if (route !== "suggest") return;
  noteWeights(value);
  const { game, filter, suggest } = replies;
  if (site)
    remember("wordsieve-replies", { version: site.version, replies: { game, filter, suggest } });
}

function noteFailure(route, key, error) {
  const isRefusal = error instanceof Refusal;
  if (route === "rate" && isRefusal) replies.rate = { key, value: { refusal: error.message } };
  else if (error.option in chosen([...GAME_SETTINGS, "opener"])) {
    refusedSettings()[error.option] = error.message;
  } else status.problem = { route, text: error.message, final: isRefusal };
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !status.problem) refresh({ again: true });
});

/** The weights have changed. What is shown stays until its new reply comes. */
export function forgetReplies() {
  for (const reply of Object.values(replies)) reply.isOld = true;
  refresh({ again: true });
}

function setStatus(changes) {
  Object.assign(status, changes);
  status.onChange();
}
