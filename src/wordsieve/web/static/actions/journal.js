// These actions load the journal's statistics, and import, export, remove and review saved games.

import { $, el } from "../dom.js";
import { defaultGame, limits, players } from "../model/catalogue.js";
import { post } from "../service/api.js";
import { gameOptions } from "../service/questions.js";
import { slices } from "../service/thinking.js";
import { openSheet } from "../state/changes.js";
import { saveSettings } from "../state/settings.js";
import { startTask, stopTask, store, update } from "../state/store.js";
import { wording } from "../text.js";
import { copyText, shareOrCopy } from "./share.js";

/** A tap confirms "Remove all" only if it comes at least this long after the first tap. */
const CONFIRM_DELAY_MS = 600;
/** The journal lists this many saved games at first. */
const GAMES_LISTED = 10;

/** Merge changes into the state of the journal's sheet, and redraw it. */
const updateJournal = (changes) => update("journal", changes);

/** Show a status message in the journal's sheet, with buttons given as [text, handler]. */
const showNote = (note, ...noteButtons) =>
  updateJournal({ note, noteButtons, isProblem: false, removeAllTappedAt: null });

/** Show an error's message in the journal's sheet. */
const showJournalError = ({ message }) =>
  updateJournal({ note: message, noteButtons: [], isProblem: true });

/** Return the field that says which name in a chat is the player's own. */
const ownName = () => ({ own_name: store.settings.chatName || undefined });

/** Show the journal's statistics at once, and then update them as unrated games are rated. */
async function loadRecord() {
  const signal = startTask("journal");
  try {
    let seconds = 0; // the first request rates nothing, so that it returns at once
    let unratedBefore = Infinity;
    while (true) {
      const { game, listed = GAMES_LISTED } = store.journal;
      const fields = { seconds, game_name: game, limit: listed, ...ownName() };
      const record = await post("page/journal", fields, signal);
      if (!record.unrated || record.unrated >= unratedBefore) {
        return updateJournal({ record, gamesToRate: 0 });
      }
      updateJournal({ record, gamesToRate: seconds ? store.journal.gamesToRate : record.unrated });
      unratedBefore = record.unrated;
      seconds = 1;
    }
  } catch (error) {
    if (!signal.aborted) showJournalError(error);
  }
}

/** Show the statistics for one kind of game. */
export function showGame(game) {
  updateJournal({ game, player: undefined, listed: undefined, removeAllTappedAt: null });
  loadRecord();
}

/**
 * Send a request that changes the journal, pass its reply to `onReply`, and reload the statistics.
 */
async function changeJournal(route, body, file, onReply) {
  stopTask("journal");
  showNote(wording("working"));
  try {
    if (file?.size > limits.journalBytes) {
      throw new Error(wording("file_too_large", { megabytes: limits.journalBytes / 1e6 }));
    }
    onReply(await post(`page/journal/${route}`, body, undefined, file));
  } catch (error) {
    const dateOrderButton = (text, order) => [text, () => importToJournal(file, { order })];
    if (error.option !== "order") showJournalError(error);
    else {
      showNote(
        wording("ambiguous_dates"),
        dateOrderButton("Day first", "dmy"),
        dateOrderButton("Month first", "mdy"),
      );
    }
  }
  $("journal").querySelector("[role=status]")?.scrollIntoView({ block: "nearest" });
  loadRecord();
}

/** Import a file of games into the journal. `order` says how to read its dates, such as "dmy". */
export function importToJournal(file, { order, onRead } = {}) {
  const { boards, today, history, ...options } = gameOptions();
  navigator.storage?.persist?.();
  Object.assign(store.journal, { game: undefined, player: undefined });
  openSheet("journal");
  changeJournal(
    "import",
    { ...options, ...(order && { order }) },
    file,
    ({ summary, notes, undo }) => {
      showNote(
        [summary, ...notes.slice(0, 5)].join(" "),
        undo && ["Undo", () => restoreGames(undo)],
      );
      onRead?.();
    },
  );
}

/** Import the journal text of removed games. If that replaces any games, offer to undo it too. */
function restoreGames(journal) {
  changeJournal("import", {}, new Blob([journal]), ({ summary, undo }) =>
    undo ? showNote(summary, ["Undo", () => restoreGames(undo)]) : showNote(wording("put_back")),
  );
}

/** Remove one saved game, or all of a player's games of the kind shown, and offer to undo it. */
export function removeGames(selection) {
  // The same game and player stay on screen, even if this leaves them with nothing.
  const { game } = store.journal.record;
  Object.assign(store.journal, { game, player: selection.player });
  const body = { ...selection, game_name: game, ...ownName() };
  changeJournal("remove", body, undefined, ({ summary, text }) =>
    showNote(summary, ["Undo", () => restoreGames(text)]),
  );
}

/**
 * Download the journal, and offer to share or copy it too. An app on a phone's home screen may fail
 * to save a download without being told.
 */
export async function exportJournal() {
  const { text } = (await post("page/journal/export", {}).catch(showJournalError)) ?? {};
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: "journal.json" }).click();
  // Browsers refuse to share a JSON file, so the shared copy is plain text.
  const files = [new File([text], "journal.txt", { type: "text/plain" })];
  showNote(
    wording("exported"),
    navigator.share && ["Send it", () => shareOrCopy({ files }, text, "Send it")],
    ["Copy it", () => copyText(text, "Copy it")],
  );
}

/** Remove all of a player's games of the kind shown, at the second of two deliberate taps. */
export function removeAllGames(player, { timeStamp }) {
  const { removeAllTappedAt } = store.journal;
  if (removeAllTappedAt === null) updateJournal({ removeAllTappedAt: timeStamp });
  else if (timeStamp - removeAllTappedAt > CONFIRM_DELAY_MS) removeGames({ player });
}

/** Show one player's statistics. */
export const showPlayer = (player) => updateJournal({ player, removeAllTappedAt: null });

/** Make the list of saved games five times as long. */
export function listMoreGames() {
  store.journal.listed = 5 * (store.journal.listed ?? GAMES_LISTED);
  loadRecord();
}

/** Count the games under this name in a chat as the player's own. An empty name undoes that. */
export function claimName(chatName) {
  saveSettings({ chatName });
  showPlayer(players.me);
  loadRecord();
}

/** Open the review of a player's saved game, and update it as the search goes on. */
export async function reviewSavedGame(player, { rows, answer, options }) {
  const { high_contrast } = gameOptions();
  const fallback = options.game || options.length ? {} : { game: defaultGame };
  const practice = player === players.practice ? 1 : undefined;
  const fields = {
    ...fallback,
    boards: 1,
    ...options,
    high_contrast,
    clues: rows,
    answer,
    practice,
    names_its_words: Boolean(options.game),
  };
  const signal = startTask("review");
  signal.onabort = () => Object.assign(store, { savedReview: null }); // its sheet has closed
  store.savedReview = {};
  openSheet("review");
  try {
    for await (const review of slices("review", fields, signal)) update("savedReview", { review });
  } catch (error) {
    if (!signal.aborted) update("savedReview", { problem: error.message });
  }
}

/** Open the journal. It shows the `game` and the `player` that are given, or else the usual ones. */
export function openJournal({ game, player } = {}) {
  Object.assign(store.journal, { game, player, listed: undefined });
  openSheet("journal");
  showNote("");
  loadRecord();
}
