// This module holds the actions that the player's taps and key presses call.

import { post } from "./api.js";
import { defaultGame, players } from "./catalogue.js";
import {
  changeDraft,
  changeWithoutUndo,
  commit,
  noticeWithUndo,
  transient,
  updateView,
} from "./changes.js";
import { $, displayWord, focusEntry, lowerCase, openSheets, terms } from "./dom.js";
import { stopWorker } from "./engine.js";
import * as model from "./game.js";
import { openJournal, openRecord } from "./journal.js";
import { openSheet, undo } from "./navigation.js";
import { acceptBetterWord, tappedWord } from "./offer.js";
import {
  currentReply,
  currentRules,
  dateField,
  draftKey,
  gameOptions,
  refreshReplies,
  requestKey,
  status,
} from "./questions.js";
import { today } from "./saved.js";
import { withSettingLabels } from "./settings.js";
import { changesShape, savedSettings, saveSettings, store } from "./store.js";

/**
 * Return typed text as the game's own letters, dropping any other characters. Where the keyboard
 * lacks them, é becomes e and ß becomes ss.
 */
function toGameLetters(text, { keyboard, language }) {
  const isOnKeyboard = (letters) =>
    [...letters].every((letter) => keyboard.join("").includes(letter));
  const unaccented = (letter) =>
    ({ ß: "ss", œ: "oe", æ: "ae" })[letter] ?? letter.normalize("NFD")[0];
  return (lowerCase(text).match(/\S/gu) ?? [])
    .map((letter) =>
      language && !isOnKeyboard(letter) && isOnKeyboard(unaccented(letter))
        ? unaccented(letter)
        : letter,
    )
    .filter((letter) => /[\p{L}\p{M}]/u.test(letter) || isOnKeyboard(letter))
    .join("");
}

/** Return how many letters the player has typed in the row being entered. */
const draftLength = () => [...store.game.draft.word].length;

/** Keep the first `keepCount` letters of the row being entered, and append the `added` letters. */
function retypeDraft(keepCount, added, stepOptions) {
  if (!model.acceptsLetters(store.game, currentRules())) return;
  if (transient.current.notice?.isAboutDraft) transient.current.notice = null;
  Object.assign(transient.current, { isMarkingUnknown: false, digitsTyped: [] });
  changeDraft(model.withDraftLetters(store.game, currentRules(), keepCount, added), stepOptions);
}

/**
 * Send a request about the game on the board, and show `waitingText` if the reply is slow. Return
 * the reply, or null if the request failed or the game has changed meanwhile.
 */
async function askAboutGame(route, fields, waitingText) {
  const { game } = store;
  const clues = model.clueStrings(game, currentRules());
  const timer = setTimeout(
    () => store.game === game && updateView({ notice: { text: waitingText } }),
    300,
  );
  const reply = await post(route, { ...gameOptions(), clues, ...fields }).catch((error) => error);
  clearTimeout(timer);
  const isStale = store.game !== game;
  if (transient.current.notice?.text === waitingText) updateView({ notice: null });
  if (reply instanceof Error && !isStale) showError(withSettingLabels(reply.message));
  return isStale || reply instanceof Error ? null : reply;
}

/** Show an error message under the rows, until the player types again. */
const showError = (text) => updateView({ notice: { text, problem: true, isAboutDraft: true } });

/**
 * Accept the typed word as the answer of a lost game's board, if it fits the rows. After the last
 * answer, open the review.
 */
async function submitAnswer(game) {
  const rules = currentRules();
  const { word } = game.draft;
  const board = model.boardToAnswer(game, rules);
  const colours = Array(rules.boards).fill("");
  for (const open of model.unsolvedBoards(model.playedRows(game, rules), rules)) {
    colours[open] = (open === board ? "g" : "?").repeat(rules.length);
  }
  const clues = [...model.clueStrings(game, rules), model.formatRow({ word, colours })];
  const fitting = await askAboutGame("filter", { clues }, "Checking…");
  if (!fitting) return;
  const { words } = fitting.boards[board] ?? fitting;
  if (!words.includes(word)) {
    return showError(`${displayWord(word)} does not fit these rows. Check it, and their colours.`);
  }
  const answer = [...model.knownAnswers(game), word].join(", ");
  const lost = { ...game, ...model.NO_DRAFT, answer };
  commit(lost, noticeWithUndo("The answer was noted."), { joinsOpenStep: true });
  if (!model.asksForAnswer(lost, rules)) actions.openReview();
}

/** This is the practice game whose first row is being asked for, or was last asked for. */
let gameAwaitingFirstRow = null;

/** Put the first row on the board, if this is a practice game that gives one and it has none. */
export async function giveFirstRow({ game, rules }) {
  const lacksRow = game.practice && rules.variant.givesFirstRow && !game.rows.length;
  if (!lacksRow || game === gameAwaitingFirstRow) return;
  gameAwaitingFirstRow = game;
  const fields = { seed: game.practice, clues: undefined };
  const reply = await askAboutGame("page/practice/start", fields, "Getting ready…");
  if (reply) changeWithoutUndo({ ...game, rows: reply.clues.map(model.parseRow) });
}

/** Play a guess against the hidden word of a practice game. With no guess, give up. */
async function submitPracticeGuess(guess) {
  const reply = await askAboutGame(
    "page/practice",
    { seed: store.game.practice, guess },
    "Getting ready…",
  );
  if (!reply) return;
  const game = model.withRows(
    { ...store.game, ...model.NO_DRAFT },
    reply.clues.map(model.parseRow),
  );
  const isWon = model.gamePhase(game, currentRules()) === "won";
  const answer = isWon ? "" : reply.answers.join(", ");
  commit({ ...game, answer }, {}, { joinsOpenStep: Boolean(guess) });
}

/**
 * Keep the rows before `firstRow`, and ask the adversary for its replies to these later guesses.
 * Then make those the game's rows. `notice` says what the player changed.
 */
async function replayAgainstAdversary(game, firstRow, guesses, notice) {
  const clues = model.clueStrings(game, currentRules()).slice(0, firstRow);
  const reply = await askAboutGame("page/replies", { clues, guesses }, "Getting ready…");
  if (!reply) return;
  const rows = reply.clues.map(model.parseRow);
  commit(model.withRows(game, rows), notice ? noticeWithUndo(notice) : {}, { joinsOpenStep: true });
}

/**
 * Enter the draft in a game against an adversary, who colours it unless the player has. Each reply
 * depends on the rows before it, so a change to an earlier row has the later replies worked out.
 */
function submitToAdversary(game) {
  const row = model.draftRowIndex(game);
  const later = game.rows.slice(row + 1).map(({ word }) => word);
  const isUncoloured = model.awaitsAdversary(game, currentRules());
  if (!isUncoloured && !(later.length && model.hasEdit(game))) return submitColours(game);
  const outcome = later.length ? ", and the later replies were worked out again" : "";
  const notice = game.editing !== null && `Row ${row + 1} was changed${outcome}.`;
  const entered = model.confirmDraft(game, currentRules());
  if (isUncoloured) replayAgainstAdversary(entered, row, [game.draft.word, ...later], notice);
  else replayAgainstAdversary(entered, row + 1, later, notice);
}

/**
 * Add the draft to the game's rows. With several boards this is a step of its own, so that Undo
 * takes back only the last board's colours.
 */
function confirmRow(game, changes) {
  const editNotice = model.hasEdit(game) && noticeWithUndo(`Row ${game.editing + 1} was changed.`);
  commit(model.confirmDraft(game, currentRules()), editNotice || changes, {
    joinsOpenStep: currentRules().boards === 1,
  });
}

/**
 * Accept the draft's colours on the board in view, then go to the next board or confirm the row.
 */
function submitColours(game) {
  const board = model.nextBoardToColour(game, currentRules());
  const coloured = model.withDraftColours(game, currentRules());
  if (board !== undefined) return changeDraft({ ...coloured, board }, { isSeparateStep: true });
  // A newcomer may type the word and press Enter without seeing that the tiles need colouring.
  const next = model.confirmDraft(coloured, currentRules());
  const row = model.draftRowIndex(game);
  const isUntouched = (each) => model.untouchedRows(next, currentRules(), each).includes(row);
  const isNew = game.editing === null && !game.grid.length;
  confirmRow(coloured, {
    mayBeUncoloured: isNew && model.draftBoards(game, currentRules()).every(isUntouched),
  });
}

/**
 * Handle a digit typed in a game of counts. The first digit counts the greens and the second the
 * yellows. A third, which Word500 shows, must count the rest. If not, all are asked for again.
 */
function typeCount(number) {
  const { length } = currentRules();
  const { digitsTyped = [], areCountsRefused } = transient.current;
  const typed = [...digitsTyped, number];
  const [g, y = 0] = typed;
  const sum = typed.reduce((total, each) => total + each);
  if (sum > length || (typed.length === 3 && sum !== length)) return refuseCounts(typed);
  transient.current.digitsTyped = typed.length === 3 ? [] : typed;
  // One digit after a refusal may be the end of the refused numbers, so it counts for nothing yet.
  if (areCountsRefused && typed.length === 1) return;
  transient.current.areCountsRefused = false;
  changeDraft(model.withCounts(store.game, currentRules(), { g, y, "?": 0 }));
}

/** Clear the draft's counts, and say that these numbers do not fit a row. */
function refuseCounts(numbers) {
  changeDraft(model.withoutDraftColours(store.game));
  updateView({
    inputError: `${numbers.join(" + ")} does not make ${currentRules().length}. Give the counts again.`,
    digitsTyped: [],
    areCountsRefused: true,
  });
}

/** Close every open dialog. */
function closeSheets() {
  for (const sheet of openSheets()) sheet.close();
}

/** These are all the things that the player can do. Buttons and keys call them. */
export const actions = {
  /** Handle typed text: letters go into the draft, and digits and `?` set its colours. */
  typeText(text) {
    const { draft: row, editing, rows } = store.game;
    const letters = toGameLetters(text, currentRules());
    const canColour = model.acceptsColours(store.game, currentRules());
    if (canColour && text === "?") actions.markUnknown();
    else if (canColour && terms.is_counted && /^\d$/.test(text)) typeCount(Number(text));
    else if (!letters) {
      if (/^[1-9]$/.test(text)) actions.cycleTile(text - 1);
    } else if (editing !== null && row.word === rows[editing].word) retypeDraft(0, letters);
    else if (!model.isDraftFull(store.game, currentRules())) retypeDraft(draftLength(), letters);
  },
  /** Put a word into the row being entered, in place of whatever was typed. */
  useWord(word) {
    closeSheets();
    if (word !== store.game.draft.word) retypeDraft(0, word, { isSeparateStep: draftLength() > 0 });
    focusEntry();
  },
  /** Put the advised word that is on screen into the row being entered. */
  useOfferedWord: () => actions.useWord(tappedWord()),
  /** Put the better word, which a longer search found, into the row being entered. */
  useBetterWord: () => actions.useWord(acceptBetterWord()),
  /** Delete the last letter of the row being entered. */
  backspace() {
    const { game } = store;
    if (game.draft.word) retypeDraft(draftLength() - 1, "");
    else if (game.rows.length && game.editing === null && !game.practice) {
      updateView({ inputError: "To change a row, tap it." });
    }
  },
  /** Give one tile of the draft its next colour, or mark it unknown if `?` was pressed first. */
  cycleTile(place) {
    const { game } = store;
    if (place >= draftLength() || model.asksForAnswer(game, currentRules()) || game.practice) {
      return;
    }
    const forcedColour = transient.current.isMarkingUnknown && "?";
    transient.current.isMarkingUnknown = false;
    if (!terms.is_counted) {
      changeDraft(model.withTileCycled(game, currentRules(), place, forcedColour));
    }
  },

  /** In a game of counts, set how many tiles of the draft have the colour `code`, if they fit. */
  setCount(code, number) {
    const { length } = currentRules();
    const before = model.draftCounts(store.game, currentRules());
    const counts = { g: 0, y: 0, "?": 0, ...before, [code]: number };
    const room = length - counts.g - counts.y;
    if (room < 0) return refuseCounts([counts.g, counts.y]);
    counts["?"] = Math.min(counts["?"], room);
    changeDraft(model.withCounts(store.game, currentRules(), counts));
  },

  /**
   * Handle the `?` key, after which the next tile tapped is marked unknown. In a game of counts, it
   * turns one grey into an unknown instead, or clears the unknowns if no grey is left.
   */
  markUnknown() {
    if (!terms.is_counted) {
      return updateView({ isMarkingUnknown: !transient.current.isMarkingUnknown });
    }
    const { g = 0, y = 0, "?": unknown = 0 } = model.draftCounts(store.game, currentRules()) ?? {};
    actions.setCount("?", g + y + unknown < currentRules().length ? unknown + 1 : 0);
  },

  /** Mark the last row's greens as containing a lie, so that a game like Fibble goes on. */
  denyWin() {
    const rows = model.playedRows(store.game, currentRules());
    const { word, colours } = rows.at(-1);
    const last = { word, colours: [`${colours[0].slice(0, -1)}!`] };
    commit(
      model.withRows(store.game, [...rows.slice(0, -1), last]),
      noticeWithUndo("The game goes on."),
    );
  },
  /** Colour every tile of the draft green on the board in view. */
  colourAllGreen: () => changeDraft(model.withDraftColours(store.game, currentRules(), () => "g")),
  /** Bring one of several boards into view. */
  showBoard: (board) => changeWithoutUndo({ ...store.game, board }),
  /** Handle the Enter key: submit the row being entered, or say what it still lacks. */
  submitDraft() {
    const { game } = store;
    if (!game.draft.word || !model.acceptsLetters(game, currentRules())) return;
    if (!model.isDraftFull(game, currentRules())) {
      updateView({
        inputError: `Too short: ${terms.words} have ${currentRules().length} ${terms.letters}.`,
      });
    } else if (model.asksForAnswer(game, currentRules())) submitAnswer(game);
    else if (game.practice) submitPracticeGuess(game.draft.word);
    else if (currentRules().variant.hasAdversary) submitToAdversary(game);
    else if (terms.is_counted && !model.draftCounts(game, currentRules())) {
      const inputError = `First tap how many are ${terms.green} and ${terms.yellow}.`;
      updateView({ inputError, digitsTyped: [] });
    } else submitColours(game);
  },
  /** Start editing a row that was played, on one board. */
  editRow(row, board) {
    const { game } = store;
    if (game.practice || game.editing === row) return actions.showBoard(board);
    if (model.hasEdit(game)) {
      return updateView({
        inputError: `First enter row ${game.editing + 1}, or cancel its change.`,
      });
    }
    changeDraft(model.startEditing(game, row, board), { isSeparateStep: true });
    focusEntry();
  },
  /** Stop editing a played row or, if none is being edited, clear the draft. */
  cancel() {
    const { game } = store;
    if (game.editing === null) {
      if (game.draft.word) commit({ ...game, ...model.NO_DRAFT }, noticeWithUndo("Cleared."));
      return;
    }
    commit(model.stopEditing(game), {}, { joinsOpenStep: !model.hasEdit(game) });
  },
  /** Delete the row that is being edited. */
  deleteRow() {
    const { rows, editing } = store.game;
    const text = `${displayWord(rows[editing].word)} was deleted.`;
    const game = model.withRows(store.game, rows.toSpliced(editing, 1));
    const later = rows.slice(editing + 1).map(({ word }) => word);
    if (currentRules().variant.hasAdversary && later.length) {
      replayAgainstAdversary(game, editing, later, text);
    } else commit(game, noticeWithUndo(text), { joinsOpenStep: true });
  },
  /** Replace the game's rows with the corrected clues that the solver proposed. */
  applyCorrection({ clues }) {
    commit(
      model.withRows(store.game, clues.map(model.parseRow)),
      noticeWithUndo("Colours corrected."),
    );
  },
  /** Dismiss the current warning about a wrong colour, and show the next if there is one. */
  dismissColourWarning: () =>
    updateView({ warningsDismissed: (transient.current.warningsDismissed ?? 0) + 1 }),
  /**
   * Leave a word out of the advice: for this turn if `list` is "avoid", or for good if "exclude".
   */
  leaveOutWord(list, word) {
    const { game } = store;
    const emptied = game.draft.word === word && model.NO_DRAFT;
    const text = `${displayWord(word)} ${list === "avoid" ? "was passed over" : "is left out"}.`;
    const changes = { ...noticeWithUndo(text), reveal: transient.current.reveal };
    commit({ ...game, ...emptied, [list]: [...game[list], word] }, changes);
  },
  /** Allow the advice to use every word that was left out. */
  restoreLeftOutWords: () => commit({ ...store.game, avoid: [], exclude: [] }),
  /** Start a new game, unless the board is already empty. */
  newGame() {
    if (model.isBlank(store.game)) return;
    const { mode } = savedSettings(); // a link's mode ends with its game
    commit(model.NEW_GAME, noticeWithUndo("New game."), {
      isNewGame: true,
      settings: mode && { mode },
    });
  },
  /** Apply and save some settings. Start a new game if the rows played would not fit them. */
  changeSettings(settings) {
    const reshapes = Object.entries(settings).some(([name, value]) => changesShape(name, value));
    if (reshapes && !model.isBlank(store.game)) {
      commit(model.NEW_GAME, noticeWithUndo("That change starts a new game."), {
        isNewGame: true,
        settings,
      });
    }
    saveSettings(settings);
    changeWithoutUndo(store.game, { reveal: undefined });
  },
  /** Start a practice game with a new hidden word, from the start or from a journal's position. */
  startPractice({ clues = [], guess, date, options } = {}) {
    const practice = String(1 + Math.floor(999_999 * Math.random()));
    const game = { ...model.NEW_GAME, rows: clues.map(model.parseRow), practice };
    const { game: gameName = defaultGame, length = "", language = "", mode } = options ?? {};
    const replaySettings = {
      game: gameName,
      length: String(length),
      language,
      mode,
      boards: "",
      history: "",
    };
    closeSheets();
    const notice = guess && {
      text: `You played ${displayWord(guess)} here. Find a better one. The hidden one is drawn afresh.`,
      hidesRating: true,
    };
    const settings = options ? replaySettings : store.settings;
    commit(game, { notice }, { isNewGame: true, settings, day: options?.date && date });
  },
  /** Ask the player to confirm giving up a practice game, and give up on the second call. */
  giveUp: () =>
    transient.current.isGivingUp ? submitPracticeGuess() : updateView({ isGivingUp: true }),
  /** Ask for a rating of the word in the row being entered. */
  rateDraft() {
    status.ratingKey = draftKey();
    updateView({ notice: null });
  },
  /**
   * Save the finished game to the journal, or show the service's question about which day's puzzle
   * it was. Pass `undated` if the player cannot say.
   */
  async saveGame({ undated } = {}) {
    const { answer, practice } = store.game;
    const wasAdvised = store.unknownDays !== null; // then it was played on this page, today
    const fields = {
      answer: answer || undefined,
      imported: store.dating === "imported" && !wasAdvised,
      undated,
      ...(practice ? { history: false, player: players.practice, today: today() } : dateField()),
    };
    const reply = await askAboutGame("page/journal/add", fields, "Saving it…");
    navigator.storage?.persist?.();
    if (!reply) return;
    if (reply.question) return updateView({ notice: null, dayQuestion: reply });
    const text = [reply.summary, ...reply.notes].join(" ");
    const journal = { game: reply.game, player: practice ? players.practice : players.me };
    updateView({
      notice: { text, journal, replaced: reply.undo },
      dayQuestion: null,
      isSaved: true,
    });
  },
  /** Save the finished game as the puzzle of `day`, or with no date if `day` is null. */
  saveGameOnDay(day) {
    if (day) commit(store.game, {}, { day });
    actions.saveGame({ undated: !day });
  },
  /** Undo a save by importing the journal text of the games that it replaced. */
  async restoreReplacedGames(journal) {
    try {
      await post("page/journal/import", {}, undefined, new Blob([journal]));
      updateView({ notice: { text: "Your first game is back in the journal." }, isSaved: false });
    } catch (error) {
      showError(withSettingLabels(error.message));
    }
  },
  /** Ask for the review of the finished game, and show it. */
  openReview() {
    status.reviewKey = requestKey("review");
    refreshReplies({ force: Boolean(status.problem) });
    status.onChange();
    actions.showDetails();
  },
  /** Review the finished game as the puzzle of `day`. */
  reviewOnDay(day) {
    commit(store.game, { isSaved: transient.current.isSaved && day === store.day }, { day });
    actions.openReview();
  },
  /** Repeat the requests that failed or are slow. A slow worker is restarted first. */
  retry() {
    if (status.isSlow) stopWorker();
    refreshReplies({ force: true });
    status.onChange();
  },
  undo,
  redo: () => history.forward(),
  /** Hide the notice under the rows. */
  dismissNotice: () => updateView({ notice: null, mayBeUncoloured: false }),
  /** Show more of the advice for this turn: `reveal` is "hint", "words" or "word". */
  revealAdvice: (reveal) => updateView({ reveal, hintsSeen: 0 }),
  /** Show the next hint, which gives away a little more. */
  showNextHint() {
    const last = (currentReply("hint")?.hints.length ?? 1) - 1;
    updateView({ hintsSeen: Math.min(last, (transient.current.hintsSeen ?? 0) + 1) });
  },
  /** Make the list of the words that fit five times as long. */
  listMoreWords() {
    status.wordPages *= 5;
    updateView();
  },
  /** Open the dialog that lists the words that fit. */
  showWords() {
    openSheet("words");
    updateView();
    $("word-list").scrollTop = 0;
  },
  /** Open the details of the advice, unless a wide screen shows them already. */
  showDetails() {
    if (getComputedStyle($("more")).display === "none") openSheet("more");
    $("more").firstElementChild.scrollTop = 0;
  },
  closeSheets,
  openCoach: () => openJournal(),
  openRecord,
  openSettings: () => openSheet("settings"),
  openImport() {
    $("import-note").replaceChildren();
    openSheet("import");
  },
};
