// This module draws the on-screen keyboard. In a game of counts, numbers replace the letters once a
// whole word is typed.

import { backspace, markUnknown, setCount, submitDraft, typeText } from "../actions/play.js";
import { $, button, COLOURS, el, setChildren } from "../dom.js";
import * as model from "../model/game.js";
import { terms } from "../state/store.js";
import { capitalise, displayWord } from "../text.js";

/** The number keys take this many rows. The letter keys are padded to match, so nothing moves. */
const NUMBER_KEY_ROWS = 3;

/** Create one key. The Tab key skips it, since a player who can press Tab can also type. */
const keyButton = (text, label, kind, onclick, attributes = {}) =>
  button(text, onclick, `key.${kind}`, { "aria-label": label, tabindex: -1, ...attributes });

/** Return the ordinary form of a Greek or Hebrew final letter, which has no key of its own. */
const nonFinalForm = (letter) => "σכמנפצ"["ςךםןףץ".indexOf(letter)] ?? letter;

/** Draw the on-screen keyboard, with its Enter, Delete and `?` keys. */
export function drawKeyboard(view) {
  const { game, rules } = view;
  const canColour = model.acceptsColours(game, rules);
  const rows = canColour && terms.is_counted ? numberKeys(view) : letterKeys(view);
  while (terms.is_counted && rows.length < NUMBER_KEY_ROWS) rows.push([el("span.gap")]);
  const isReady = model.isDraftFull(game, rules) && model.acceptsLetters(game, rules);
  const enterLabel =
    isReady && !game.practice && model.nextBoardToColour(game, rules) !== undefined
      ? "Next"
      : "Enter";
  // Each board gets its own Enter element, so that a double tap confirms only one board.
  const enterAttributes = { "data-key": `enter ${model.shownBoard(game, rules)}` };
  rows
    .at(-1)
    .unshift(
      keyButton(
        enterLabel,
        enterLabel,
        `wide.${isReady ? "primary" : ""}`,
        submitDraft,
        enterAttributes,
      ),
    );
  rows.at(-1).push(keyButton("⌫", `Delete ${terms.letter}`, "wide.back", backspace));
  if (!terms.is_counted && rules.boards === 1 && !game.practice) {
    const pressed = { "aria-pressed": Boolean(view.isMarkingUnknown) };
    const rowWithRoom = rows.length > 2 ? rows.at(-2) : rows[0];
    const key = keyButton("?", "Mark a colour as unknown", "unsure", markUnknown, pressed);
    rowWithRoom.push(canColour ? key : el("span.spare")); // so that no other key moves
  }
  $("keyboard").classList.toggle("roomy", terms.is_counted && rows.every((r) => r.length <= 8));
  setChildren(
    $("keyboard"),
    rows.map((keys) => el("div", {}, keys)),
  );
}

/**
 * Return the rows of letter keys. Under Wordle's usual rule, each has the best colour that its
 * letter has had. Other rules say nothing about a single letter.
 */
function letterKeys({ game, rules }) {
  const board = model.shownBoard(game, rules);
  const keyColours = {};
  for (const code of rules.variant.hasUsualRule ? ".yg" : "") {
    for (const { word, colours } of model.playedRows(game, rules)) {
      const letters = [...word].map(nonFinalForm);
      const hasTile = (letter, colour) =>
        letters.some((other, place) => other === letter && colours[board]?.[place] === colour);
      for (const letter of letters) {
        // A grey tile may be a spare copy of a letter whose other tile has an unknown colour.
        const mayBeHidden = code === "." && hasTile(letter, "?");
        if (hasTile(letter, code) && !mayBeHidden) keyColours[letter] = COLOURS[code];
      }
    }
  }
  return rules.keyboard.map((letters) =>
    [...letters].map((letter) => {
      const label = [displayWord(letter), terms[keyColours[letter]]].filter(Boolean).join(", ");
      return keyButton(displayWord(letter), label, keyColours[letter] ?? "", () =>
        typeText(letter),
      );
    }),
  );
}

/** Return the rows of keys that set how many greens and yellows a guess got. */
function numberKeys({ game, rules }) {
  const counts = model.draftCounts(game, rules);
  const row = (code) => [
    el("b.legend", {}, capitalise(terms[COLOURS[code]])),
    ...Array.from({ length: rules.length + 1 }, (_, number) => {
      const isChosen = counts?.[code] === number;
      const label = `${number} ${terms[COLOURS[code]]}`;
      const attributes = { "aria-pressed": isChosen, "data-key": label };
      const kind = `number.${isChosen ? COLOURS[code] : ""}`;
      return keyButton(String(number), label, kind, () => setCount(code, number), attributes);
    }),
  ];
  const unknown = counts?.["?"] ? `${counts["?"]} unknown` : "Not sure?";
  const attributes = { "data-key": "unsure" };
  return [
    row("g"),
    row("y"),
    [keyButton(unknown, unknown, "unsure.long", markUnknown, attributes)],
  ];
}
