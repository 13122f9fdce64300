// This module works out, from the store, the facts that several screens need.

import { highContrast } from "../model/catalogue.js";
import * as model from "../model/game.js";
import { currentReply, currentRules } from "../service/questions.js";
import { helpLevel, store, terms } from "./store.js";

/**
 * Return the view that every screen is given: this turn's display state, the game, its rules and
 * phase, the level of help, the advice, the words that fit and any doubt about a colour.
 */
export function currentView() {
  const { game } = store;
  const rules = currentRules();
  const view = {
    ...store.turn,
    game,
    rules,
    phase: model.gamePhase(game, rules),
    help: helpLevel(),
    advice: currentReply("suggest"),
    fitting: currentReply("filter"),
  };
  return { ...view, colourQuestion: colourQuestion(view) };
}

/** Make the store's names for things, and its way of showing words, those of the current game. */
export function adoptGamesSpelling() {
  const { variant, language, page } = currentRules();
  Object.assign(terms, variant.terms, store.settings.theme === "contrast" && highContrast);
  store.spelling = { locale: language === "tr" ? "tr" : "en", offensive: new Set(page?.offensive) };
}

/** Return the words that fit the board in view, with their count, or null until they are known. */
export const wordsOfShownBoard = ({ game, rules, fitting }) =>
  fitting && (fitting.boards[model.shownBoard(game, rules)] ?? fitting);

/** Return the only word that fits a game of one board, or undefined. Practice has none. */
export const lastWordLeft = ({ game, rules, fitting }) =>
  rules.boards === 1 && !game.practice && fitting?.count === 1 ? fitting.words[0] : undefined;

/**
 * Return the first question about a wrong colour that the player has not answered, if any. It is
 * about a `row` that may never have been coloured, or is a `fix` from the solver. Its `key` names it
 * in the game's `confirmed` list.
 *
 * A row is doubted only if no likely word fits and the likeliest fix is in that row, so an honest
 * row of greys is left alone.
 */
function colourQuestion({ game, rules, phase, advice }) {
  if (phase !== "playing" || game.practice || !advice) return null;
  const [likeliest] = advice.corrections;
  const board = likeliest ? likeliest.board - 1 : model.shownBoard(game, rules);
  const isDoubted = (row) =>
    likeliest
      ? likeliest.changes.some((change) => change.row === row + 1)
      : !advice.guess && !advice.remaining;
  const keyOf = (row, place = "") => `${game.rows[row].word}.${place}`;
  const questions = [
    ...model
      .untouchedRows(game, rules, board)
      .filter(isDoubted)
      .toReversed()
      .map((row) => ({ row, board, key: keyOf(row) })),
    ...advice.corrections.map((fix) => ({
      fix,
      key: fix.changes.map(({ row, place, colour }) => keyOf(row - 1, place + colour)).join("_"),
    })),
  ];
  return questions.find(({ key }) => !game.confirmed.includes(key));
}
