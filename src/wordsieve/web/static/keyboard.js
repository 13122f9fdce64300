// The keys: letters and, once a word is whole in a game of counts, numbers in their place.

import { $, button, COLOURS, capitalised, capitals, el, fill, terms } from "./dom.js";
import * as model from "./game.js";

const ROWS = 3; // that the numbers take, so that letters take as many

// Tab passes the keys by: whoever can press Tab can type.
const key = (text, label, kind, onclick, more = {}) =>
  button(text, onclick, `key.${kind}`, { "aria-label": label, tabindex: -1, ...more });

/** A Greek or Hebrew final form has no key of its own. */
const plain = (letter) => "σכמנפצ"["ςךםןףץ".indexOf(letter)] ?? letter;

export function drawKeyboard(view, actions) {
  const { game, rules } = view;
  const takesColours = model.takesColours(game, rules);
  const rows =
    takesColours && terms.is_counted ? numberKeys(view, actions) : letterKeys(view, actions);
  while (terms.is_counted && rows.length < ROWS) rows.push([el("span.gap")]);
  const isReady = model.isFull(game, rules) && model.takesLetters(game, rules);
  const enter =
    isReady && !game.practice && model.nextBoard(game, rules) !== undefined ? "Next" : "Enter";
  // Each board has a key of its own, so that a double tap passes only one.
  const name = { "data-key": `enter ${model.shownBoard(game, rules)}` };
  rows.at(-1).unshift(key(enter, enter, `wide.${isReady ? "primary" : ""}`, actions.enter, name));
  rows.at(-1).push(key("⌫", `Delete ${terms.letter}`, "wide.back", actions.backspace));
  if (takesColours && !terms.is_counted && rules.boards === 1) {
    const pressed = { "aria-pressed": Boolean(view.isUnsure) };
    const room = rows.length > 2 ? rows.at(-2) : rows[0];
    room.push(key("?", "Mark a colour as unknown", "unsure", actions.unsure, pressed));
  }
  $("keyboard").classList.toggle("roomy", terms.is_counted && rows.every((r) => r.length <= 8));
  fill(
    $("keyboard"),
    rows.map((keys) => el("div", {}, keys)),
  );
}

/** Only the usual colours say anything of a letter by itself. */
function letterKeys({ game, rules }, actions) {
  const board = model.shownBoard(game, rules);
  const known = {};
  for (const code of rules.variant.hasUsualRule ? ".yg" : "") {
    for (const { word, colours } of model.played(game, rules)) {
      const letters = [...word].map(plain);
      const shows = (letter, colour) =>
        letters.some((other, place) => other === letter && colours[board]?.[place] === colour);
      for (const letter of letters) {
        const mayBeHidden = code === "." && shows(letter, "?"); // the grey one may be a spare copy
        if (shows(letter, code) && !mayBeHidden) known[letter] = COLOURS[code];
      }
    }
  }
  return rules.keyboard.map((letters) =>
    [...letters].map((letter) => {
      const label = [capitals(letter), terms[known[letter]]].filter(Boolean).join(", ");
      return key(capitals(letter), label, known[letter] ?? "", () => actions.type(letter));
    }),
  );
}

function numberKeys({ game, rules }, actions) {
  const counts = model.draftCounts(game, rules);
  const row = (code) => [
    el("b.legend", {}, capitalised(terms[COLOURS[code]])),
    ...Array.from({ length: rules.length + 1 }, (_, number) => {
      const isChosen = counts?.[code] === number;
      const label = `${number} ${terms[COLOURS[code]]}`;
      const more = { "aria-pressed": isChosen, "data-key": label };
      const kind = `number.${isChosen ? COLOURS[code] : ""}`;
      return key(String(number), label, kind, () => actions.count(code, number), more);
    }),
  ];
  const unknown = counts?.["?"] ? `${counts["?"]} unknown` : "Not sure?";
  const more = { "data-key": "unsure" };
  return [row("g"), row("y"), [key(unknown, unknown, "unsure.long", actions.unsure, more)]];
}
