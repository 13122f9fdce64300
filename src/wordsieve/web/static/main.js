// Joins the page's controls to the player's actions, and draws the page from the game.

import { actions } from "./actions.js";
import { drawAdvice } from "./advice.js";
import { drawBoards, drawDraft, drawShape } from "./board.js";
import { highContrast } from "./catalogue.js";
import { shown } from "./changes.js";
import { setUpCheatSheet } from "./cheats.js";
import { drawDetails } from "./details.js";
import { $, focusEntry, maskWords, openSheets, speakIn } from "./dom.js";
import { loading } from "./engine.js";
import { freshen } from "./fresh.js";
import * as model from "./game.js";
import { setUpImports } from "./imports.js";
import { setUpJournal } from "./journal.js";
import { drawKeyboard } from "./keyboard.js";
import { drawMessages, slipInQuestion } from "./messages.js";
import { arrive } from "./navigation.js";
import { offered } from "./offer.js";
import { rules, status } from "./questions.js";
import { drawReview } from "./review.js";
import { drawSettings, setUpSettings } from "./settings.js";
import { store } from "./store.js";
import "./taps.js";
import { drawWords } from "./words.js";

const PARTS = [
  drawShape,
  drawSettings,
  drawMessages,
  drawAdvice,
  drawDraft,
  drawKeyboard,
  drawBoards, // after those that take its room
  drawDetails,
  drawWords,
  drawReview,
];

function draw() {
  const view = { ...shown.passing, game: store.game, rules: rules() };
  view.phase = model.phase(view.game, view.rules);
  view.reveal ??= view.game.practice ? "count" : store.settings.spoilers;
  Object.assign(view, offered(view.reveal === "word"));
  view.slip = slipInQuestion(view);
  document.documentElement.dataset.language = view.rules.language === "tr" ? "tr" : "";
  maskWords(view.rules.page?.offensive);
  speakIn({
    ...view.rules.variant.terms,
    ...(store.settings.theme === "contrast" && highContrast),
  });
  $("undo").disabled = !store.depth;
  for (const part of PARTS) part(view, actions);
}

// Typing anywhere goes to a field, which also serves screen readers and accented letters.
function takeKey(event) {
  const { key, target } = event;
  if (openSheets().length || event.isComposing) return;
  if ((event.ctrlKey || event.metaKey) && !event.altKey) return;
  const own = { Backspace: actions.backspace, Escape: actions.cancel };
  if (!target.closest("button:not(.tile, .key, .tab), summary, a")) own.Enter = actions.enter;
  if (own[key]) {
    event.preventDefault();
    if (!(event.repeat && key === "Enter")) own[key](); // held down, it would pass board after board
  } else if (/^(\S|Dead|Process)$/u.test(key)) focusEntry();
}

function takeTyped(event) {
  if (event.isComposing) return;
  const text = $("entry").value;
  $("entry").value = "";
  actions.type(text);
}

function start() {
  document.addEventListener("keydown", takeKey);
  $("entry").addEventListener("input", takeTyped);
  $("entry").addEventListener("compositionend", takeTyped);
  $("undo").onclick = () => actions.undo();
  $("new-game").onclick = actions.newGame;
  $("open-settings").onclick = actions.openSettings;
  $("open-coach").onclick = actions.openCoach;
  $("open-import").onclick = actions.openImport;
  $("practise").onclick = () => actions.practise();
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", focusEntry);
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  }
  setUpJournal(actions);
  setUpCheatSheet();
  setUpImports(actions);
  setUpSettings(actions);
  status.onChange = draw;
  loading.onChange = draw;
  arrive();
  freshen();
}

if (!document.body.classList.contains("lacking")) start();
