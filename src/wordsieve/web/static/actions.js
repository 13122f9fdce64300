// What the player can do.

import { post } from "./api.js";
import { usual } from "./catalogue.js";
import { change, commit, shown, undoable, update } from "./changes.js";
import { $, capitals, focusEntry, lowerCase, terms } from "./dom.js";
import { stopWorker } from "./engine.js";
import * as model from "./game.js";
import { openJournal } from "./journal.js";
import { undo } from "./navigation.js";
import { draftKey, fresh, gameOptions, keyOf, refresh, rules, status } from "./questions.js";
import { inPageWords } from "./settings.js";
import { store } from "./store.js";

/** Typed text as this game's letters: é is E, and ß is SS, where its keyboard lacks them. */
function asTiles(text, { keyboard, language }) {
  const has = (letters) => [...letters].every((letter) => keyboard.join("").includes(letter));
  const plain = (letter) => ({ ß: "ss", œ: "oe", æ: "ae" })[letter] ?? letter.normalize("NFD")[0];
  return (lowerCase(text).match(/\S/gu) ?? [])
    .map((letter) => (language && !has(letter) && has(plain(letter)) ? plain(letter) : letter))
    .filter((letter) => /[\p{L}\p{M}]/u.test(letter) || has(letter))
    .join("");
}

/** The word of a lost game is taken only if it would have given these colours. */
async function takeAnswer(game) {
  const { word } = game.draft;
  const clues = [
    ...model.played(game, rules()).map(model.rowText),
    `${word}=${"g".repeat(rules().length)}`,
  ];
  const sifted = await post("filter", { ...gameOptions(), clues }).catch((error) => error);
  if (store.game !== game) return;
  if (!sifted.count) {
    const text =
      sifted.message ?? `${capitals(word)} does not fit these rows. Check it, and their colours.`;
    return update({ notice: { text, problem: true } });
  }
  commit({ ...game, ...model.NO_DRAFT, answer: word }, undoable("The answer was noted."));
  actions.review();
}

/** Ask about this very game. There is no reply if it has changed since, or a problem was shown. */
async function ask(route, fields, waiting) {
  const { game } = store;
  const clues = model.played(game, rules()).map(model.rowText);
  const timer = setTimeout(() => store.game === game && update({ notice: { text: waiting } }), 300);
  const reply = await post(route, { ...gameOptions(), clues, ...fields }).catch((error) => error);
  clearTimeout(timer);
  const isStale = store.game !== game;
  if (shown.passing.notice?.text === waiting) update({ notice: null });
  if (reply instanceof Error && !isStale)
    update({ notice: { text: inPageWords(reply.message), problem: true } });
  return isStale || reply instanceof Error ? null : reply;
}

/** Play a guess against the hidden word or, with none, give up. */
async function referee(guess) {
  const reply = await ask("page/practice", { seed: store.game.practice, guess }, "Getting ready…");
  if (!reply) return;
  const game = model.withRows(store.game, reply.clues.map(model.parseRow));
  const isWon = model.phase(game, rules()) === "won";
  commit({ ...game, answer: isWon ? "" : reply.answers.join(", ") });
}

export const actions = {
  type(text) {
    const { draft, editing, rows } = store.game;
    const letters = asTiles(text, rules());
    const isRetyping = editing !== null && draft.word === rows[editing].word;
    if (letters) actions.setWord((isRetyping ? "" : draft.word) + letters);
    else if (/^[1-9]$/.test(text)) actions.cycle(text - 1);
  },
  setWord(word) {
    if (store.game.practice && shown.passing.notice?.problem) shown.passing.notice = null;
    if (model.takesLetters(store.game, rules())) change(model.withWord(store.game, rules(), word));
  },
  use(word) {
    $("more").close();
    actions.setWord(word);
    const { guess, groups } = fresh("suggest") ?? {};
    if (rules().variant.hasAdversary && word === guess && !store.game.practice) {
      change(model.withColours(store.game, rules(), (_, place) => groups[0].colours[place]));
    }
    focusEntry();
  },
  backspace() {
    const rows = model.played(store.game, rules()).length;
    if (store.game.draft.word) actions.setWord([...store.game.draft.word].slice(0, -1).join(""));
    else if (rows && store.game.editing === null && !store.game.practice)
      update({ complaint: "To change a row, tap it." });
  },
  cycle(place) {
    const { game } = store;
    if (place >= [...game.draft.word].length || model.asksForAnswer(game, rules()) || game.practice)
      return;
    change(model.cycled(game, rules(), place));
  },
  allGreen: () => change(model.withColours(store.game, rules(), () => "g")),
  showBoard: (board) => change({ ...store.game, board }),
  enter() {
    const { game } = store;
    if (!game.draft.word || !model.takesLetters(game, rules())) return;
    if (!model.isFull(game, rules())) {
      return update({
        complaint: `Too short: ${terms.words} have ${rules().length} ${terms.letters}.`,
      });
    }
    if (model.asksForAnswer(game, rules())) return takeAnswer(game);
    if (game.practice) return referee(game.draft.word);
    const board = model.nextBoard(game, rules());
    if (board !== undefined)
      return change({ ...model.withColours(game, rules(), (c) => c), board });
    const row = game.editing === null ? {} : undoable(`Row ${game.editing + 1} was changed.`);
    commit(model.confirmed(model.withWord(game, rules(), game.draft.word), rules()), row);
  },
  edit(row, board) {
    const { game } = store;
    if (game.practice) return actions.showBoard(board);
    const setAside = game.editing === null ? game.draft : shown.passing.setAside;
    change({ ...game, editing: row, board, draft: game.rows[row] }, { setAside });
    focusEntry();
  },
  cancel() {
    const draft = shown.passing.setAside ?? model.NO_DRAFT.draft;
    change({ ...store.game, editing: null, draft }, { setAside: null });
  },
  remove() {
    const { rows, editing } = store.game;
    const notice = undoable(`${capitals(rows[editing].word)} was deleted.`);
    commit(model.withRows(store.game, rows.toSpliced(editing, 1)), notice);
  },
  fix({ clues }) {
    commit(model.withRows(store.game, clues.map(model.parseRow)), undoable("Colours corrected."));
  },
  /** Pass over the word on offer for this turn (`avoid`), or for good (`exclude`). */
  drop(list) {
    const { game } = store;
    const { guess } = fresh("suggest");
    const text = `${capitals(guess)} ${list === "avoid" ? "was passed over" : "is left out"}.`;
    const draft = game.draft.word === guess && model.NO_DRAFT;
    commit(
      { ...game, ...draft, [list]: [...game[list], guess] },
      { ...undoable(text), reveal: "word" },
    );
  },
  newGame() {
    const isBlank = JSON.stringify(store.game) === JSON.stringify(model.NEW_GAME);
    if (!isBlank) commit(model.NEW_GAME, undoable("New game."), { fresh: true });
  },
  /** A new hidden word: from the start, or from a position of the journal. */
  practise({ clues = [], guess, date, options } = {}) {
    const practice = String(1 + Math.floor(999_999 * Math.random()));
    const game = { ...model.NEW_GAME, rows: clues.map(model.parseRow), practice };
    const { game: lists = usual, length = "", language = "", mode } = options ?? {};
    const settings = options && {
      game: lists,
      length: String(length),
      language,
      mode,
      boards: "",
      history: "",
    };
    $("coach").close();
    const notice = guess && {
      text: `You played ${capitals(guess)} here. Find a better one. The hidden one is drawn afresh.`,
      isQuiet: true,
    };
    commit(game, { notice }, { fresh: true, settings, day: options?.date && date });
  },
  giveUp: () => referee(),
  rate() {
    status.ratingOf = draftKey();
    update({ notice: null });
  },
  rateAgain() {
    const { practice, rows } = store.game;
    status.longerRatingOf = keyOf("rate");
    // The advice must not fall behind the rating, which may name a better word.
    if (rows.length && !practice && !fresh("suggest")?.proved) status.longerFor = keyOf("regex");
    update();
  },
  async keep() {
    const { answer, practice } = store.game;
    const fields = {
      answer: answer || undefined,
      boards: undefined,
      ...(practice && { history: false }),
    };
    const kept = await ask("page/journal/add", fields, "Keeping it…");
    navigator.storage?.persist?.();
    if (kept)
      update({
        notice: { text: [kept.summary, ...kept.notes].join(" "), journal: true },
        isKept: true,
      });
  },
  openCoach: openJournal,
  reviewAsToday() {
    status.datedFor = keyOf("regex");
    actions.review();
  },
  undo,
  redo: () => history.forward(),
  thinkLonger() {
    status.longerFor = keyOf("regex");
    update();
  },
  dismiss: () => update({ notice: null }),
  reveal: (reveal) => update({ reveal }),
  listMore() {
    status.listed *= 4;
    update();
  },
  showMore() {
    if (getComputedStyle($("more")).display === "none") $("more").showModal();
    $("more").firstElementChild.scrollTop = 0;
  },
  review() {
    status.reviewOf = keyOf("review");
    refresh({ again: Boolean(status.problem) });
    status.onChange();
    actions.showMore();
  },
  retry() {
    if (status.slow) stopWorker();
    refresh({ again: true });
    status.onChange();
  },
  openSettings: () => $("settings").showModal(),
};
