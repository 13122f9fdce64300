// This module starts the page, and draws every screen from the store whenever that changes.

import { watchImports } from "./actions/imports.js";
import { watchInput } from "./actions/input.js";
import { updatePastAnswers } from "./actions/past-answers.js";
import { giveFirstRow } from "./actions/play.js";
import { $ } from "./dom.js";
import { drawAdvice } from "./screens/advice.js";
import { drawBoards } from "./screens/board.js";
import { drawCheatSheet } from "./screens/cheat-sheet.js";
import { drawDetails } from "./screens/details.js";
import { drawHeader, drawSheets, drawTheme, setUpFrame } from "./screens/frame.js";
import { drawJournal } from "./screens/journal.js";
import { drawKeyboard } from "./screens/keyboard.js";
import { drawMessages } from "./screens/messages.js";
import { drawPrompt } from "./screens/prompt.js";
import { drawReview } from "./screens/review.js";
import { drawSettings, setUpSettings } from "./screens/settings.js";
import { drawTabs } from "./screens/tabs.js";
import { drawWords } from "./screens/words.js";
import { startSolver } from "./service/engine.js";
import { gameOptions } from "./service/questions.js";
import { restoreReplies, resumeSearches } from "./service/requests.js";
import { site } from "./service/site.js";
import { openFromUrl, watchNavigation } from "./state/navigation.js";
import { restoreOffer, updateOffer } from "./state/offer.js";
import { store } from "./state/store.js";
import { adoptGamesSpelling, currentView } from "./state/view.js";

/** Each of these functions draws one part of the page, and they run in this order. */
const SCREENS = [
  drawTheme,
  drawSettings,
  drawHeader,
  drawTabs,
  drawPrompt,
  drawMessages,
  drawAdvice,
  drawKeyboard,
  drawBoards, // runs after the parts that decide how much room is left for the rows
  drawDetails,
];
/** These sheets are drawn only while they are open, and so hold no spoilers when they are closed. */
const SHEETS = {
  words: drawWords,
  review: drawReview,
  journal: drawJournal,
  cheats: drawCheatSheet,
};

/** Redraw the whole page. */
function drawPage() {
  adoptGamesSpelling();
  updateOffer();
  const view = currentView();
  for (const draw of SCREENS) draw(view);
  for (const [id, draw] of Object.entries(SHEETS)) {
    if (store.sheets.includes(id)) draw(view);
    else $(id).querySelector(".drawn").replaceChildren();
  }
  drawSheets();
  giveFirstRow(view);
}

/** Attach the page's event handlers, and load the game from the URL. */
function startPage() {
  setUpFrame();
  setUpSettings();
  watchInput();
  watchImports();
  watchNavigation(() => updatePastAnswers());
  document.addEventListener("visibilitychange", resumeSearches);
  restoreReplies();
  restoreOffer();
  store.redraw = drawPage;
  openFromUrl();
  if (site) startSolver(gameOptions());
  updatePastAnswers();
}

if (!document.body.classList.contains("unsupported")) startPage();
