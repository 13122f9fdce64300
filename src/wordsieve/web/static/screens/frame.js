// This module draws the page's frame: its theme, its header and menu, and which sheets are open.

import { buildCheatSheet, openCheatSheet } from "../actions/cheat-sheet.js";
import { newGame, startPractice } from "../actions/games.js";
import { openImport } from "../actions/imports.js";
import { openJournal } from "../actions/journal.js";
import { $, focusEntry } from "../dom.js";
import { isBlank } from "../model/game.js";
import { closeSheet, openSheet } from "../state/changes.js";
import { undo } from "../state/navigation.js";
import { store, terms } from "../state/store.js";
import { gameLabel, modeLabel, withSettingLabels } from "./settings.js";

/** Return a CSS value that is one colour in the light theme and another in the dark. */
const themedColour = (light, dark) => `var(--light, ${light}) var(--dark, ${dark})`;

/** Pass the theme, the game's colours and its shape to the style sheets. */
export function drawTheme({ rules }) {
  const { style, dataset } = document.documentElement;
  dataset.theme = store.settings.theme;
  for (const [index, colour] of ["green", "yellow", "grey"].entries()) {
    style.setProperty(`--game-${colour}`, terms.shades ? themedColour(...terms.shades[index]) : "");
  }
  style.setProperty("--on-game-yellow", terms.shades ? "#fff" : "");
  style.setProperty("--length", rules.length);
  document.body.classList.toggle("several-boards", rules.boards > 1);
}

/** Name the game in the header, and show Undo and New once they would do something. */
export function drawHeader({ game, rules }) {
  const gameName = game.practice ? "Practice" : rules.game && gameLabel(rules);
  const mode = rules.variant.hasUsualRule ? modeLabel(rules) : game.practice && rules.variant.label;
  $("playing").textContent = [gameName, mode].filter(Boolean).join(" · ");
  $("undo").classList.toggle("idle", !store.depth);
  $("new-game").classList.toggle("idle", isBlank(game));
  $("open-cheats").hidden = rules.variant.lies;
}

/** Open and close the sheets, so that those on screen are the ones that the store names. */
export function drawSheets() {
  const closing = [...document.querySelectorAll("dialog[open]")].filter(
    ({ id }) => !store.sheets.includes(id),
  );
  for (const sheet of closing) sheet.close();
  for (const sheet of store.sheets.map($).filter(({ open }) => !open)) {
    sheet.showModal();
    sheet.firstElementChild.scrollTop = 0;
  }
  if (closing.length && !store.sheets.length) focusEntry();
  $("import-note").textContent = withSettingLabels(store.importNote);
}

/** Attach the handlers of the header, the menu and the sheets' own buttons. */
export function setUpFrame() {
  const handlers = {
    undo: () => undo(),
    "new-game": newGame,
    "open-menu": () => openSheet("menu"),
    "open-import": openImport,
    "open-settings": () => openSheet("settings"),
    "open-journal": () => openJournal(),
    "open-cheats": openCheatSheet,
    "open-details": () => openSheet("more"),
    practise: () => startPractice(),
    print: () => print(),
  };
  for (const [id, handler] of Object.entries(handlers)) $(id).onclick = handler;
  $("cheat-opener").onchange = buildCheatSheet;
  for (const sheet of document.querySelectorAll("dialog")) {
    const close = (event) => {
      event.preventDefault();
      closeSheet(sheet.id);
    };
    sheet.onsubmit = close;
    sheet.oncancel = close;
    sheet.onclick = (event) => (event.target === sheet ? close(event) : undefined);
    // A browser may close a sheet without asking first, as at a second Escape.
    sheet.onclose = () => !sheet.open && store.sheets.includes(sheet.id) && closeSheet(sheet.id);
  }
}
