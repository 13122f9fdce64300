// This module holds all of the page's state, in one object. Actions change it and then call
// `store.redraw`, which draws every screen from it. No other module keeps any state.

import { NEW_GAME } from "../model/game.js";

export const store = {
  /** This is what the player has entered. `model/game.js` describes its fields. */
  game: NEW_GAME,
  /** These are the settings in force, by name. Each value is a string. */
  settings: {},
  /** The game is the puzzle of this day. */
  day: "",
  /**
   * This is "given" if share text or the player named the day, "imported" if the rows came from a
   * picture or text with no day, and otherwise empty.
   */
  dating: "",
  /** This counts the steps that can be undone. */
  depth: 0,
  /** This is true while more typing and colouring will join the latest step. */
  isOpen: false,
  /** The game's first advice lacked these days' past answers. It is null before any advice. */
  unknownDays: null,
  /**
   * This display state lasts until the game's next step, such as a `notice`, the `doubts` about a
   * screenshot, or how many hints have been seen.
   */
  turn: {},
  /** These are the ids of the open dialogs, which the page calls sheets. The last is on top. */
  sheets: [],
  /** These are the `words` on offer, and the `key` of the request for advice that they answer. */
  offer: { key: "", words: [] },
  /** The player has closed the service's notes that have these texts. */
  dismissedNotes: [],
  /** The button with this `key` has just copied something, and shows this `text` for a while. */
  copied: { key: "", text: "" },

  /** This maps a route to its latest reply: the `value`, the request's `key`, and its `game`. */
  replies: {},
  /** This holds the service's reason for refusing each setting. Play goes on without those. */
  refused: { settingsKey: "", notes: {} },
  /**
   * This describes the requests about the game: the `key` of those being sent, any `problem` with
   * one, whether one `isSlow`, and whether any search has replied during this visit.
   */
  requests: { key: "", problem: null, isSlow: false, hasSearched: false },
  /** This maps the name of each task under way to the controller that cancels it. */
  tasks: {},
  /**
   * This describes the static site's worker. `share` is the fraction of it that has been
   * downloaded, or null once it is ready. `queue` holds the requests that wait for it.
   */
  solver: {
    worker: null,
    share: null,
    isStalled: false,
    mayStart: false,
    queue: [],
    running: null,
  },
  /** On a first visit, this lists the words that fit until Python is ready. */
  earlyFilter: null,

  /**
   * This is the state of the journal's sheet.
   * - `record` is the service's latest reply, with the statistics.
   * - `game` and `player` name the kind of game and the player that were chosen.
   * - `listed` is how many of the player's saved games are listed.
   * - `note` is the status message, and `noteButtons` are its buttons, as [text, handler].
   * - `gamesToRate` counts the games that were unrated when loading began.
   * - `removeAllTappedAt` is the time of a tap on "Remove all" that awaits confirmation.
   */
  journal: { note: "", noteButtons: [], gamesToRate: 0, removeAllTappedAt: null },
  /** While a saved game is reviewed, this holds the latest `review` or a `problem`. */
  savedReview: null,
  /** This holds the cheat `sheet` that was built last, whether it `isBusy`, and any `problem`. */
  cheats: { sheet: null, isBusy: false, problem: "" },
  /** The Import sheet shows this status message. */
  importNote: "",
  /** This is the service's latest word on fetching past answers. */
  pastAnswers: { automatic: false, offer: "", status: "", notes: [] },

  /** These are the game's names for things, such as its `word`, `letter` and `green`. */
  terms: { unknown: "unknown" },
  /** Words are put in capitals by the rules of this `locale`, and `offensive` ones are masked. */
  spelling: { locale: "en", offensive: new Set() },
  /** These are the page's notes on the browser: its address, history, clock, taps and layout. */
  browser: { lastHash: "", pendingUndo: null, lastSeenDay: "", lastTap: null, boardsHeight: 0 },
  /** This function draws the whole page. `main.js` sets it. */
  redraw: () => {},
};

export const { terms } = store;

/** Merge changes into one part of the store, and redraw the page. */
export function update(part, changes) {
  Object.assign(store[part], changes);
  store.redraw();
}

/** Cancel the task with this name, if there is one. */
export const stopTask = (name) => store.tasks[name]?.abort();

/** Cancel any earlier task with this name, and return the signal that cancels the new one. */
export function startTask(name) {
  stopTask(name);
  store.tasks[name] = new AbortController();
  return store.tasks[name].signal;
}

/** Call `action` after a delay, unless a later task with this name has cancelled it. */
export function runLater(name, milliseconds, action) {
  const signal = startTask(name);
  const timer = setTimeout(action, milliseconds);
  signal.onabort = () => clearTimeout(timer);
}

/** Return how much help is shown on this turn: "count", "hint", "words" or "word". */
export const helpLevel = () =>
  store.turn.help ?? (store.game.practice ? "count" : store.settings.spoilers);
