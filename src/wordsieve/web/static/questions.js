// Asking about the game as it stands. Each reply is kept with the question that it answers, so
// whether it is out of date is never a matter of remembering to clear it.

import { post, Refusal } from "./api.js";
import { limits, spareTurns, variantOf } from "./catalogue.js";
import { isFull, phase, played, rowText } from "./game.js";
import { prepared, provedEarlier, site } from "./site.js";
import { GAME_SETTINGS, noteWeights, recall, remember, store, today } from "./store.js";

export const SWITCHES = ["history", "common"];
const SLOW_MS = 7000;
const LONGER = { seconds: limits.seconds };
const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

// A phone often closes the page while its owner plays a word, and Python takes seconds to return.
const left = recall("wordsieve-replies");
const replies = site && left.version === site.version ? left.replies : {};
/** Settings that the service refused, with its reasons. Play goes on without them. */
let refused = { under: "", notes: {} };
let asking = { key: "", requests: new AbortController() };
export const status = {
  problem: null,
  slow: false,
  listed: 8,
  reviewOf: "",
  longerFor: "",
  ratingOf: "",
  longerRatingOf: "",
  datedFor: "",
  onChange: () => {},
};

export function refusedSettings() {
  const under = JSON.stringify(store.settings);
  if (refused.under !== under) refused = { under, notes: {} };
  return refused.notes;
}

function chosen(names) {
  const used = names.filter(
    (name) =>
      store.settings[name] &&
      !refusedSettings()[name] &&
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
  today: store.day,
});

export const adviceOptions = () => ({ ...gameOptions(), ...chosen(["opener", "common"]) });

/** Changes with the position and the word being entered, but not with its colours. */
export const draftKey = () => keyOf("regex") + store.game.draft.word;

/** The word being entered, if that was asked for; or in practice, the last one played. */
function toRate(position) {
  const { game } = store;
  const guess = game.draft.word;
  if (isFull(game, rules()) && status.ratingOf === draftKey()) return { ...position, guess };
  const last = game.practice && rules().boards === 1 && game.rows[position.clues.length - 1];
  return last ? { ...position, clues: position.clues.slice(0, -1), guess: last.word } : null;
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

function question(route) {
  if (route === "game") return gameOptions();
  const { exclude, avoid, answer, rows } = store.game;
  const clues = played(store.game, rules()).map(rowText);
  const position = { ...gameOptions(), clues, exclude };
  if (route === "rate") {
    const asked = toRate({ ...position, ...chosen(["common"]) });
    return status.longerRatingOf === JSON.stringify(asked) ? { ...asked, ...LONGER } : asked;
  }
  if (route === "review") {
    const extra = rows[clues.length]; // an address may have a lost game's word as one more row
    const named = answer || (/^g+$/.test(extra?.colours) && extra.word);
    return {
      ...position,
      ...chosen(["common"]),
      ...(status.datedFor === JSON.stringify(position) && { date: store.day }),
      ...(named && phase(store.game, rules()) === "lost" && { answer: named }),
    };
  }
  if (route === "suggest") {
    const time = status.longerFor === JSON.stringify(position) && LONGER;
    return { ...position, ...adviceOptions(), ...time, avoid, limit: 0 };
  }
  return route === "filter" ? { ...position, limit: status.listed } : position;
}

/** The rating that is wanted, if one is: its `guess`, and its reply once that has come. */
export const rating = () => question("rate") && { ...question("rate"), ...fresh("rate") };

export const keyOf = (route) => JSON.stringify(question(route));

/** The reply to the present question, if it has come. */
export function fresh(route) {
  const reply = replies[route]?.key === keyOf(route) ? replies[route].value : null;
  return route === "suggest" && site ? withBuilders(reply) : reply;
}

/** The site's builder has some advice ready. It stands until the worker's is at least as good. */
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
    "regex",
  ].filter(Boolean);
}

/** Ask whatever is not yet answered, dropping any older questions. */
export async function refresh({ again = false } = {}) {
  const summary = () =>
    wanted()
      .map((route) => route + keyOf(route))
      .join();
  if (site && fresh("suggest")?.proved) noteWeights(fresh("suggest"));
  if (asking.key === summary() && !again) return;
  asking.requests.abort();
  asking = { key: summary(), requests: new AbortController() };
  const { signal } = asking.requests;
  const unanswered = () =>
    wanted().find((route) => replies[route]?.key !== keyOf(route) || replies[route].isOld);
  Object.assign(status, { problem: null, slow: false });
  for (let route = unanswered(); route && !status.problem; route = unanswered()) {
    const timer = setTimeout(() => signal.aborted || update({ slow: true }), SLOW_MS);
    const key = keyOf(route);
    const outcome = await post(route, question(route), signal).catch((error) => error);
    clearTimeout(timer);
    if (signal.aborted) return;
    if (!(outcome instanceof Error)) replies[route] = { key, value: outcome, game: keyOf("game") };
    else if (route === "rate" && outcome instanceof Refusal) {
      replies.rate = { key, value: { refusal: outcome.message } };
    } else if (outcome.option in chosen([...GAME_SETTINGS, "opener"])) {
      refusedSettings()[outcome.option] = outcome.message;
    } else status.problem = { route, text: outcome.message, final: outcome instanceof Refusal };
    if (route === "suggest" && outcome.page) noteWeights(outcome);
    if (site && route === "suggest") {
      const { game, filter, suggest } = replies;
      remember("wordsieve-replies", { version: site.version, replies: { game, filter, suggest } });
    }
    asking.key = summary();
    update({ slow: false });
  }
}

/** The weights have changed. What is shown stays until its new reply comes. */
export function forgetReplies() {
  for (const reply of Object.values(replies)) reply.isOld = true;
  refresh({ again: true });
}

function update(changes) {
  Object.assign(status, changes);
  status.onChange();
}
