// This module starts the page: it connects the controls to the player's actions, and draws the
// game.

import { actions, giveFirstRow } from "./actions.js";
import { drawAdvice } from "./advice.js";
import { drawBoards, drawDraft, drawShape } from "./board.js";
import { highContrast } from "./catalogue.js";
import { revealLevel, transient } from "./changes.js";
import { setUpCheatSheet } from "./cheat-sheet.js";
import { drawDetails } from "./details.js";
import { $, focusEntry, openSheets, setOffensiveWords, useTerms } from "./dom.js";
import { loading } from "./engine.js";
import * as model from "./game.js";
import { setUpImports } from "./imports.js";
import { setUpJournal } from "./journal.js";
import { drawKeyboard } from "./keyboard.js";
import { currentColourWarning, drawMessages } from "./messages.js";
import { openFromUrl } from "./navigation.js";
import { adviceToShow } from "./offer.js";
import { updatePastAnswers } from "./past-answers.js";
import { currentRules, status } from "./questions.js";
import { drawReview } from "./review.js";
import { drawSettings, setUpSettings } from "./settings.js";
import { store } from "./store.js";
import "./taps.js";
import { drawWords } from "./words.js";

/** Each of these functions draws one part of the page, and they run in this order. */
const DRAW_FUNCTIONS = [
  drawShape,
  drawSettings,
  drawMessages,
  drawAdvice,
  drawDraft,
  drawKeyboard,
  drawBoards, // runs after the parts that decide how much room is left for the rows
  drawDetails,
  drawWords,
  drawReview,
];

/**
 * Redraw the whole page. Every part is given the same `view`, which holds the game, its rules and
 * phase, the advice, and the transient display state.
 */
function drawPage() {
  const view = { ...transient.current, game: store.game, rules: currentRules() };
  view.phase = model.gamePhase(view.game, view.rules);
  view.reveal = revealLevel();
  Object.assign(view, adviceToShow(view.reveal === "word"));
  view.colourWarning = currentColourWarning(view);
  document.documentElement.dataset.language = view.rules.language === "tr" ? "tr" : "";
  setOffensiveWords(view.rules.page?.offensive);
  useTerms({
    ...view.rules.variant.terms,
    ...(store.settings.theme === "contrast" && highContrast),
  });
  $("undo").disabled = !store.depth;
  for (const drawPart of DRAW_FUNCTIONS) drawPart(view, actions);
  giveFirstRow(view);
}

/**
 * Handle Enter, Backspace and Escape, and send other typing to the hidden input. That input also
 * serves screen readers and accented letters.
 */
function handleKeyDown(event) {
  const { key, target } = event;
  if (openSheets().length || event.isComposing) return;
  if ((event.ctrlKey || event.metaKey) && !event.altKey) return;
  const handlers = { Backspace: actions.backspace, Escape: actions.cancel };
  if (!target.closest("button:not(.tile, .key, .tab), summary, a")) {
    handlers.Enter = actions.submitDraft;
  }
  if (handlers[key]) {
    event.preventDefault();
    // If Enter repeated while held down, it would confirm one board after another.
    if (!(event.repeat && key === "Enter")) handlers[key]();
  } else if (/^(\S|Dead|Process)$/u.test(key)) focusEntry();
}

/** Move the text that was typed in the hidden input into the game. */
function handleTextInput(event) {
  if (event.isComposing) return;
  const text = $("entry").value;
  $("entry").value = "";
  actions.typeText(text);
}

/** Attach the page's event handlers, and load the game from the URL. */
function startPage() {
  document.addEventListener("keydown", handleKeyDown);
  $("entry").addEventListener("input", handleTextInput);
  $("entry").addEventListener("compositionend", handleTextInput);
  $("undo").onclick = () => actions.undo();
  $("new-game").onclick = actions.newGame;
  $("open-settings").onclick = actions.openSettings;
  $("open-coach").onclick = actions.openCoach;
  $("open-import").onclick = actions.openImport;
  $("practise").onclick = () => actions.startPractice();
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", focusEntry);
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  }
  setUpJournal(actions);
  setUpCheatSheet();
  setUpImports(actions);
  setUpSettings(actions);
  status.onChange = drawPage;
  loading.onChange = drawPage;
  openFromUrl();
  updatePastAnswers();
}

if (!document.body.classList.contains("unsupported")) startPage();
