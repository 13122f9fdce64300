// What the player can do.

import { post } from "./api.js";
import { players, usual } from "./catalogue.js";
import { change, commit, draft, shown, undoable, update } from "./changes.js";
import { $, COLOURS, capitals, focusEntry, lowerCase, openSheets, terms } from "./dom.js";
import { stopWorker } from "./engine.js";
import * as model from "./game.js";
import { openJournal, openRecord } from "./journal.js";
import { openSheet, undo } from "./navigation.js";
import { takeBetter, tappedOffer } from "./offer.js";
import { draftKey, gameOptions, givenDate, keyOf, refresh, rules, status } from "./questions.js";
import { today } from "./saved.js";
import { inPageWords } from "./settings.js";
import { choose, isShape, ownSettings, store } from "./store.js";

/** Typed text as this game's letters: é is E, and ß is SS, where its keyboard lacks them. */
function asTiles(text, { keyboard, language }) {
  const has = (letters) => [...letters].every((letter) => keyboard.join("").includes(letter));
  const plain = (letter) => ({ ß: "ss", œ: "oe", æ: "ae" })[letter] ?? letter.normalize("NFD")[0];
  return (lowerCase(text).match(/\S/gu) ?? [])
    .map((letter) => (language && !has(letter) && has(plain(letter)) ? plain(letter) : letter))
    .filter((letter) => /[\p{L}\p{M}]/u.test(letter) || has(letter))
    .join("");
}

const lettersTyped = () => [...store.game.draft.word].length;

/** Keep so many of the draft's letters, and add others. */
function retype(kept, added, how) {
  if (!model.takesLetters(store.game, rules())) return;
  if (shown.passing.notice?.isOfDraft) shown.passing.notice = null;
  Object.assign(shown.passing, { isUnsure: false, numbersTyped: 0 });
  draft(model.retyped(store.game, rules(), kept, added), how);
}

/** Ask about this very game. There is no reply if it has changed since, or a problem was shown. */
async function ask(route, fields, waiting) {
  const { game } = store;
  const clues = model.clues(game, rules());
  const timer = setTimeout(() => store.game === game && update({ notice: { text: waiting } }), 300);
  const reply = await post(route, { ...gameOptions(), clues, ...fields }).catch((error) => error);
  clearTimeout(timer);
  const isStale = store.game !== game;
  if (shown.passing.notice?.text === waiting) update({ notice: null });
  if (reply instanceof Error && !isStale) showProblem(inPageWords(reply.message));
  return isStale || reply instanceof Error ? null : reply;
}

const showProblem = (text) => update({ notice: { text, problem: true, isOfDraft: true } });

/** The word of a lost game is taken only if it would have given these colours. */
async function takeAnswer(game) {
  const { word } = game.draft;
  const clues = [...model.clues(game, rules()), `${word}=${"g".repeat(rules().length)}`];
  const fitting = await ask("filter", { clues }, "Checking…");
  if (!fitting) return;
  if (!fitting.count) {
    return showProblem(`${capitals(word)} does not fit these rows. Check it, and their colours.`);
  }
  const lost = { ...game, ...model.NO_DRAFT, answer: word };
  commit(lost, undoable("The answer was noted."), { completes: true });
  actions.review();
}

/** Play a guess against the hidden word or, with none, give up. */
async function referee(guess) {
  const reply = await ask("page/practice", { seed: store.game.practice, guess }, "Getting ready…");
  if (!reply) return;
  const game = model.withRows(
    { ...store.game, ...model.NO_DRAFT },
    reply.clues.map(model.parseRow),
  );
  const isWon = model.phase(game, rules()) === "won";
  const answer = isWon ? "" : reply.answers.join(", ");
  commit({ ...game, answer }, {}, { completes: Boolean(guess) });
}

/** The adversary colours a word that the player has not. */
async function takeReply(game) {
  const clues = model.clues(game, rules()).slice(0, model.draftRow(game));
  const reply = await ask("page/practice", { clues, guess: game.draft.word }, "Getting ready…");
  if (reply) confirm({ ...game, draft: model.parseRow(reply.clues.at(-1)) });
}

/** With several boards, Undo is to go back only to the last of them. */
function confirm(game, changes) {
  const edit = model.hasEdit(game) && undoable(`Row ${game.editing + 1} was changed.`);
  commit(model.confirmed(game, rules()), edit || changes, { completes: rules().boards === 1 });
}

function takeColours(game) {
  const [board, coloured] = [model.nextBoard(game, rules()), model.withColours(game, rules())];
  if (board !== undefined) return draft({ ...coloured, board }, { apart: true });
  // A newcomer types the word and then Enter, and misses that the tiles are theirs to colour.
  const [next, row] = [model.confirmed(coloured, rules()), model.draftRow(game)];
  const isUntouched = (each) => model.untouchedRows(next, rules(), each).includes(row);
  const isNew = game.editing === null && !game.grid.length;
  confirm(coloured, { isUncoloured: isNew && model.draftBoards(game, rules()).every(isUntouched) });
}

/** Typed numbers are the greens and then the yellows. A third, which Word500 shows, is passed over. */
function typeCount(number) {
  const typed = shown.passing.numbersTyped ?? 0;
  shown.passing.numbersTyped = typed + 1;
  if (typed % 3 < 2) actions.count("gy"[typed % 3], number);
}

function closeSheets() {
  for (const sheet of openSheets()) sheet.close();
}

export const actions = {
  type(text) {
    const { draft: row, editing, rows } = store.game;
    const letters = asTiles(text, rules());
    const takesColours = model.takesColours(store.game, rules());
    if (takesColours && text === "?") actions.unsure();
    else if (takesColours && terms.is_counted && /^\d$/.test(text)) typeCount(Number(text));
    else if (!letters) {
      if (/^[1-9]$/.test(text)) actions.cycle(text - 1);
    } else if (editing !== null && row.word === rows[editing].word) retype(0, letters);
    else if (!model.isFull(store.game, rules())) retype(lettersTyped(), letters);
  },
  use(word) {
    closeSheets();
    if (word !== store.game.draft.word) retype(0, word, { apart: lettersTyped() > 0 });
    focusEntry();
  },
  useOffer: () => actions.use(tappedOffer()),
  useBetter: () => actions.use(takeBetter()),
  backspace() {
    const { game } = store;
    if (game.draft.word) retype(lettersTyped() - 1, "");
    else if (game.rows.length && game.editing === null && !game.practice) {
      update({ complaint: "To change a row, tap it." });
    }
  },
  cycle(place) {
    const { game } = store;
    if (place >= lettersTyped() || model.asksForAnswer(game, rules()) || game.practice) return;
    const wanted = shown.passing.isUnsure && "?";
    shown.passing.isUnsure = false;
    if (!terms.is_counted) draft(model.cycled(game, rules(), place, wanted));
  },

  count(code, number) {
    const other = code === "g" ? "y" : "g";
    const had = model.draftCounts(store.game, rules())?.[other] ?? 0;
    draft(model.withCount(store.game, rules(), code, number));
    const has = model.draftCounts(store.game, rules())[other];
    if (has < had)
      update({ complaint: `That leaves room for only ${has} ${terms[COLOURS[other]]}.` });
  },

  /** The next tile that is tapped is unknown. Of counts, one more is, for as long as any is grey. */
  unsure() {
    if (!terms.is_counted) return update({ isUnsure: !shown.passing.isUnsure });
    const { g = 0, y = 0, "?": unknown = 0 } = model.draftCounts(store.game, rules()) ?? {};
    actions.count("?", g + y + unknown < rules().length ? unknown + 1 : 0);
  },

  /** A row of greens was a lie. */
  denyWin() {
    const rows = model.played(store.game, rules());
    const { word, colours } = rows.at(-1);
    const last = { word, colours: [`${colours[0].slice(0, -1)}!`] };
    commit(model.withRows(store.game, [...rows.slice(0, -1), last]), undoable("The game goes on."));
  },
  allGreen: () => draft(model.withColours(store.game, rules(), () => "g")),
  showBoard: (board) => change({ ...store.game, board }),
  enter() {
    const { game } = store;
    if (!game.draft.word || !model.takesLetters(game, rules())) return;
    if (!model.isFull(game, rules())) {
      update({ complaint: `Too short: ${terms.words} have ${rules().length} ${terms.letters}.` });
    } else if (model.asksForAnswer(game, rules())) takeAnswer(game);
    else if (game.practice) referee(game.draft.word);
    else if (model.awaitsReply(game, rules())) takeReply(game);
    else if (terms.is_counted && !model.draftCounts(game, rules())) {
      update({ complaint: `First tap how many are ${terms.green} and ${terms.yellow}.` });
    } else takeColours(game);
  },
  edit(row, board) {
    const { game } = store;
    if (game.practice || game.editing === row) return actions.showBoard(board);
    if (model.hasEdit(game)) {
      return update({ complaint: `First enter row ${game.editing + 1}, or cancel its change.` });
    }
    draft(model.edited(game, row, board), { apart: true });
    focusEntry();
  },
  /** Leave an edit, or else clear the draft. */
  cancel() {
    const { game } = store;
    if (game.editing === null) {
      if (game.draft.word) commit({ ...game, ...model.NO_DRAFT }, undoable("Cleared."));
      return;
    }
    commit(model.unedited(game), {}, { completes: !model.hasEdit(game) });
  },
  remove() {
    const { rows, editing } = store.game;
    const notice = undoable(`${capitals(rows[editing].word)} was deleted.`);
    commit(model.withRows(store.game, rows.toSpliced(editing, 1)), notice, { completes: true });
  },
  fix({ clues }) {
    commit(model.withRows(store.game, clues.map(model.parseRow)), undoable("Colours corrected."));
  },
  /** Go on to the next thing that might be wrong with the colours. */
  denySlip: () => update({ slipsDenied: (shown.passing.slipsDenied ?? 0) + 1 }),
  /** Pass over a word for this turn (`avoid`), or for good (`exclude`). */
  drop(list, word) {
    const { game } = store;
    const emptied = game.draft.word === word && model.NO_DRAFT;
    const text = `${capitals(word)} ${list === "avoid" ? "was passed over" : "is left out"}.`;
    const changes = { ...undoable(text), reveal: shown.passing.reveal };
    commit({ ...game, ...emptied, [list]: [...game[list], word] }, changes);
  },
  putBack: () => commit({ ...store.game, avoid: [], exclude: [] }),
  newGame() {
    if (model.isBlank(store.game)) return;
    const { mode } = ownSettings(); // a link's mode ends with its game
    commit(model.NEW_GAME, undoable("New game."), { fresh: true, settings: mode && { mode } });
  },
  /** Rows of another shape cannot carry over. */
  choose(settings) {
    const reshapes = Object.entries(settings).some(([name, value]) => isShape(name, value));
    if (reshapes && !model.isBlank(store.game)) {
      commit(model.NEW_GAME, undoable("That change starts a new game."), { fresh: true, settings });
    }
    choose(settings);
    change(store.game, { reveal: undefined });
  },
  /** A new hidden word: from the start, or from a position of the journal. */
  practise({ clues = [], guess, date, options } = {}) {
    const practice = String(1 + Math.floor(999_999 * Math.random()));
    const game = { ...model.NEW_GAME, rows: clues.map(model.parseRow), practice };
    const { game: lists = usual, length = "", language = "", mode } = options ?? {};
    const replayed = {
      game: lists,
      length: String(length),
      language,
      mode,
      boards: "",
      history: "",
    };
    closeSheets();
    const notice = guess && {
      text: `You played ${capitals(guess)} here. Find a better one. The hidden one is drawn afresh.`,
      isQuiet: true,
    };
    const settings = options ? replayed : store.settings;
    commit(game, { notice }, { fresh: true, settings, day: options?.date && date });
  },
  giveUp: () => (shown.passing.isGivingUp ? referee() : update({ isGivingUp: true })),
  rate() {
    status.ratingOf = draftKey();
    update({ notice: null });
  },
  /** The service may ask which puzzle it was. A game is `undated` if the player cannot say. */
  async keep({ undated } = {}) {
    const { answer, practice } = store.game;
    const wasAdvised = store.unknownDays !== null; // so it was played on here, and is today's
    const fields = {
      answer: answer || undefined,
      boards: undefined,
      imported: store.dating === "imported" && !wasAdvised,
      undated,
      ...(practice ? { history: false, player: players.practice, today: today() } : givenDate()),
    };
    const kept = await ask("page/journal/add", fields, "Saving it…");
    navigator.storage?.persist?.();
    if (!kept) return;
    if (kept.question) return update({ notice: null, dayQuestion: kept });
    const text = [kept.summary, ...kept.notes].join(" ");
    const journal = { game: kept.game, player: practice ? players.practice : players.me };
    update({ notice: { text, journal, replaced: kept.undo }, dayQuestion: null, isKept: true });
  },
  keepOn(day) {
    if (day) commit(store.game, {}, { day });
    actions.keep({ undated: !day });
  },
  /** Bring back the games that saving this one replaced. */
  async unreplace(journal) {
    try {
      await post("page/journal/import", {}, undefined, new Blob([journal]));
      update({ notice: { text: "Your first game is back in the journal." }, isKept: false });
    } catch (error) {
      showProblem(inPageWords(error.message));
    }
  },
  review() {
    status.reviewOf = keyOf("review");
    refresh({ again: Boolean(status.problem) });
    status.onChange();
    actions.showMore();
  },
  reviewOn(day) {
    commit(store.game, { isKept: shown.passing.isKept && day === store.day }, { day });
    actions.review();
  },
  retry() {
    if (status.slow) stopWorker();
    refresh({ again: true });
    status.onChange();
  },
  undo,
  redo: () => history.forward(),
  dismiss: () => update({ notice: null, isUncoloured: false }),
  reveal: (reveal) => update({ reveal }),
  listMore() {
    status.pages *= 5;
    update();
  },
  showWords() {
    openSheet("words");
    update();
    $("word-list").scrollTop = 0;
  },
  showMore() {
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
