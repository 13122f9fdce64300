// This module builds rows of tiles that cannot be tapped, for the board and for the sheets.

import { COLOURS, el } from "../dom.js";
import * as model from "../model/game.js";
import { parseRow } from "../model/game.js";
import { terms } from "../state/store.js";
import { displayWord } from "../text.js";

/** Return the CSS class for the colour of one tile of a row, or "typed" if it has no colour. */
const tileClass = (colours, place) => COLOURS[colours?.[place]] ?? "typed";

/** Return how many tiles of a row have each colour, as pairs of a count and a CSS class. */
const colourCounts = (colours) =>
  [...(colours.includes("?") ? "gy.?" : "gy.")].map((code) => [
    model.countColour(code, colours),
    COLOURS[code],
  ]);

/** Return the badges that count a row's colours in a game of counts. With no colours, they are blank. */
export const countBadges = (colours) =>
  colourCounts(colours ?? "").map(([count, colour]) =>
    colours
      ? el(`span.count.${colour}`, {}, `${count}${colour === "unknown" ? "?" : ""}`)
      : el("span.count"),
  );

/**
 * Return a row's tiles as elements that cannot be tapped. `extraClassOf(place)` may add a CSS class
 * to a tile.
 */
export function readOnlyTiles(
  word,
  colours,
  { extraClassOf = () => "", isCounted = terms.is_counted } = {},
) {
  const tile = (text, kind, place) => el(`span.tile.${kind}`, { "--place": place }, text);
  if (isCounted && colours) {
    return [
      ...[...word].map((letter, place) => tile(displayWord(letter), "typed", place)),
      ...countBadges(colours),
    ];
  }
  return [...word].map((letter, place) =>
    tile(displayWord(letter), `${tileClass(colours, place)}.${extraClassOf(place)}`, place),
  );
}

/** Return a row as text for a screen reader, such as "CRANE, grey grey yellow grey green". */
export function describeRow(word, colours, isCounted = terms.is_counted) {
  const names =
    isCounted && colours
      ? colourCounts(colours).map(([count, colour]) => `${count} ${terms[colour]}`)
      : [...word].map((_, place) => terms[tileClass(colours, place)] ?? "");
  return `${displayWord(word)}, ${names.join(" ")}`;
}

/**
 * Return a clue as a row of small tiles, with a label for screen readers. The tile at the place
 * `lie`, counted from 1, is crossed out.
 */
export function miniRow(clue, isCounted, lie) {
  const { word, colours } = parseRow(clue);
  return el(
    "div.mini",
    { role: "img", "aria-label": describeRow(word, colours[0], isCounted) },
    readOnlyTiles(word, colours[0], {
      isCounted,
      extraClassOf: (place) => (place + 1 === lie ? "lie" : ""),
    }),
  );
}
