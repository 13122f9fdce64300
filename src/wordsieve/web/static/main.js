// Joins the page's controls to the player's actions, and draws the page from the game.

import { actions } from "./actions.js";
import { drawAdvice } from "./advice.js";
import { drawBoards, drawDraft, drawKeyboard } from "./board.js";
import { change, commit, shown, undoable, update } from "./changes.js";
import { setUpCheatSheet } from "./cheats.js";
import { drawDetails } from "./details.js";
import { $, focusEntry, speakIn } from "./dom.js";
import { loading } from "./engine.js";
import { freshen } from "./fresh.js";
import * as model from "./game.js";
import { setUpImports } from "./imports.js";
import { setUpJournal } from "./journal.js";
import { drawMessages } from "./messages.js";
import { arrive, isShape } from "./navigation.js";
import { rules, status } from "./questions.js";
import { drawReview } from "./review.js";
import { drawSettings, setUpSettings } from "./settings.js";
import { choose, store } from "./store.js";

function draw() {
  const view = { ...shown.passing, game: store.game, rules: rules() };
  view.phase = model.phase(view.game, view.rules);
  view.reveal ??= view.game.practice ? "count" : store.settings.spoilers;
  document.documentElement.dataset.language = view.rules.language === "tr" ? "tr" : "";
  speakIn(view.rules.variant.terms);
  $("undo").disabled = !store.depth;
  drawSettings(view);
  for (const part of [drawMessages, drawBoards, drawAdvice, drawDraft, drawKeyboard]) {
    part(view, actions);
  }
  drawDetails(view, actions);
  drawReview(view, actions);
}

// Typing anywhere goes to a field, which also serves screen readers and accented letters.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (document.querySelector("dialog[open]") || event.isComposing) return;
  if ((event.ctrlKey || event.metaKey) && !event.altKey) return;
  const own = { Backspace: actions.backspace, Escape: actions.cancel };
  if (!target.closest("button:not(.tile, .key, .tab), summary, a")) own.Enter = actions.enter;
  if (own[key]) {
    event.preventDefault();
    own[key]();
  } else if (/^(\S|Dead|Process)$/u.test(key)) focusEntry();
});

function takeTyped(event) {
  if (event.isComposing) return;
  const text = $("entry").value;
  $("entry").value = "";
  actions.type(text);
}
$("entry").addEventListener("input", takeTyped);
$("entry").addEventListener("compositionend", takeTyped);
$("undo").onclick = actions.undo;
$("new-game").onclick = actions.newGame;
$("open-settings").onclick = actions.openSettings;
$("open-coach").onclick = actions.openCoach;
$("practise").onclick = () => actions.practise();
setUpJournal(actions.practise);
setUpCheatSheet();
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", focusEntry);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}

setUpImports({
  type: actions.type,
  say: (text, problem) => update({ notice: { text, problem } }),
  take: (game, text, doubts, how) => commit(game, { ...undoable(text), doubts }, how),
});

setUpSettings((name, value) => {
  const reshapes = isShape(name, value);
  const settings = {
    ...(reshapes && name === "game" && { length: "", language: "" }),
    [name]: value,
  };
  if (reshapes && store.game.rows.length) {
    // Rows of another shape cannot carry over.
    commit(model.NEW_GAME, undoable("That change starts a new game."), { fresh: true, settings });
  }
  choose(settings);
  change(reshapes ? model.NEW_GAME : store.game, { reveal: undefined });
});

status.onChange = draw;
loading.onChange = draw;
arrive(false);
freshen();
