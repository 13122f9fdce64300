// This module draws what stands under the board: a line that says what to do next, and the buttons
// that act on the row being entered or on the finished game.

import { giveUp, newGame, rateDraft, saveGame, startPractice } from "../actions/games.js";
import { cancelDraft, colourAllGreen, deleteRow, leaveOutWord } from "../actions/play.js";
import { copyLabel, shareOrCopy } from "../actions/share.js";
import { $, button, setChildren } from "../dom.js";
import { parseHash } from "../model/address.js";
import { defaultGame, isDefaultGame } from "../model/catalogue.js";
import * as model from "../model/game.js";
import { openSheet } from "../state/changes.js";
import { offeredWords } from "../state/offer.js";
import { terms } from "../state/store.js";
import { wording } from "../text.js";
import { liesToMark } from "./board.js";

/** The button "Another word" uses the game's own noun only if it has at most this many letters. */
const MAX_BUTTON_NOUN_LENGTH = 5;

/** Draw the prompt and its buttons. */
export function drawPrompt(view) {
  const text = view.inputError || promptText(view);
  if ($("prompt").textContent !== text) $("prompt").textContent = text;
  $("prompt").className = view.inputError ? "problem" : "";
  const buttons =
    { editing: editingButtons, playing: playingButtons }[view.phase] ?? gameOverButtons;
  setChildren($("tools"), buttons(view));
}

/** Return the line that tells the player what to do next. */
function promptText(view) {
  const { game, rules } = view;
  if (model.asksForAnswer(game, rules)) return wording("type_answer");
  if (!model.acceptsLetters(game, rules)) return "";
  if (view.isAwaitingColours) return wording("awaiting_colours");
  if (!model.isDraftFull(game, rules) || game.practice) return typingPrompt(view);
  if (terms.is_counted) return wording("tap_counts");
  if (view.isMarkingUnknown) return wording("tap_unknown");
  if (rules.boards > 1) {
    const key = model.nextBoardToColour(game, rules) === undefined ? "Enter" : "Next";
    return wording("colour_board", { board: model.shownBoard(game, rules) + 1, key });
  }
  if (model.isWin(game.draft.colours[0])) return wording("enter_win");
  if (model.awaitsAdversary(game, rules)) return wording("adversary_replies", rules.variant);
  const hasDigitKeys = matchMedia("(hover: hover)").matches && !rules.keyboard.join().includes("1");
  return wording(hasDigitKeys ? "click_tiles" : "tap_tiles");
}

/** Return the prompt for a word that is still to be typed. On an empty board it says how to play. */
function typingPrompt(view) {
  const { game, rules } = view;
  const { variant } = rules;
  const row = model.draftRowIndex(game);
  if (game.editing !== null) return wording("retype_row");
  if (rules.boards > 1 && !model.draftBoards(game, rules).includes(model.shownBoard(game, rules))) {
    return wording("board_solved");
  }
  if (game.practice) {
    if (variant.hasAdversary) return wording("practice_adversary");
    return wording(variant.givesFirstRow && row === 1 ? "practice_given_row" : "practice_turn");
  }
  if (row) return wording(liesToMark(view).length ? "next_row_with_lie" : "next_row");
  if (variant.hasAdversary) return wording("welcome_adversary", variant);
  if (terms.tip) return `${variant.lies ? variant.rule : ""} ${terms.tip}`;
  return wording(terms.is_counted ? "welcome_counts" : "welcome");
}

/** Return the button that colours every tile green, or false unless there is a whole word to colour. */
const allGreenButton = ({ game, rules }) =>
  model.acceptsColours(game, rules) &&
  !model.awaitsAdversary(game, rules) &&
  button(`All ${terms.green}`, colourAllGreen);

/** Return the buttons for a played row that is being changed. */
function editingButtons(view) {
  const lacksColours = model.firstUncolouredRow(view.game, view.rules) === view.game.editing;
  return [
    allGreenButton(view),
    !lacksColours && button("Cancel", cancelDraft),
    button("Delete this row", deleteRow, "danger"),
  ];
}

/** Return the buttons for a game that is under way. Most of them act on a word that is typed. */
function playingButtons(view) {
  const { game, rules, advice } = view;
  const word = model.isDraftFull(game, rules) && game.draft.word;
  const isOffered = view.help === "word" && offeredWords().includes(word);
  const rate = word && !isOffered && rules.boards === 1 && button("Rate it", rateDraft);
  if (game.practice) {
    return [
      rate,
      !game.rows.length && !word && !rules.variant.hasAdversary && inviteButton(rules),
      button(view.isGivingUp ? "Really give up?" : "Give up", giveUp),
    ];
  }
  const noun = terms.word.length > MAX_BUTTON_NOUN_LENGTH ? "one" : terms.word;
  return [
    allGreenButton(view),
    rate,
    isOffered &&
      advice?.remaining > 1 &&
      button(`Another ${noun}`, () => leaveOutWord("avoid", word)),
    word && button("Not accepted?", () => leaveOutWord("exclude", word)),
  ];
}

/**
 * Return the button that shares a link to this practice game. The link names the game, since the
 * friend's own settings might choose another.
 */
function inviteButton({ game, variant }) {
  const link = new URL(location.href);
  const query = parseHash(link.hash);
  query.delete("draft");
  if (game && variant.isOffered) query.set("game", game);
  else if (game && isDefaultGame(variant)) query.set("game", defaultGame);
  link.hash = query;
  const key = `Share this ${terms.word}`;
  return button(copyLabel(key), () => shareOrCopy({ url: link.href }, link.href, key));
}

/** Return the buttons for a game that is won or lost. */
function gameOverButtons({ game, rules, phase, isSaved }) {
  const rows = model.playedRows(game, rules).length;
  const needsAnswer = model.asksForAnswer(game, rules);
  const isComplete = phase === "won" || (rows === rules.turns && !needsAnswer);
  return [
    rows > 0 && button("Review", () => openSheet("review"), needsAnswer ? "" : "primary"),
    isComplete &&
      !isSaved &&
      !rules.variant.hasAdversary &&
      button("Save to journal", () => saveGame()),
    game.practice ? button("Play again", () => startPractice()) : button("New game", newGame),
  ];
}
