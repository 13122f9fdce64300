import { phrases } from "./model/catalogue.js";
import { store, terms } from "./state/store.js";

/**
 * Return one of the service's sentences or phrases, with the values and the game's own names for
 * things in place of its `{names}`. `web/wording.py` has them all.
 */
export const wording = (key, values = {}) =>
  phrases[key].replace(/\{(\w+)\}/g, (_, name) => values[name] ?? terms[name]);

/** Return the text with its first letter in upper case. */
export const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

/** Return the text in lower case, by the rules of the game's language. */
export const lowerCase = (text) =>
  text.normalize("NFC").replaceAll("İ", "i").toLocaleLowerCase(store.spelling.locale);

/** Return a word as it may be shown: an offensive one looks like `w***e`. */
export const maskWord = (word) =>
  store.spelling.offensive.has(word) ? word.replace(/(?<=.).(?=.)|(?<=^.).$/gu, "*") : word;

/**
 * Return a word in upper case, and masked if it is offensive. A letter such as ß, whose capital
 * does not convert back to it, stays as it is.
 */
export const displayWord = (word) =>
  [...maskWord(word)]
    .map((letter) => {
      const capital = letter.toLocaleUpperCase(store.spelling.locale);
      return lowerCase(capital) === letter ? capital : letter;
    })
    .join("");

/** Return a day such as 2026-01-31 in the way that the player's own browser writes dates. */
export const localDate = (day, format = { dateStyle: "medium" }) =>
  new Date(`${day}T12:00`).toLocaleDateString(undefined, format);

/** Return the text with each day in it written as a local date. */
export const withLocalDates = (text) =>
  text.replace(/\b\d{4}-\d\d-\d\d\b/g, (day) => localDate(day));

/** Return a number with its noun, such as "1 word" or "2,315 words". */
export const pluralise = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

/** Format a probability as a percentage, without ever rounding it to 0% or 100%. */
export function formatPercent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0.999 && share < 1) return ">99.9%";
  return `${(100 * share).toFixed(share < 0.1 || (share > 0.99 && share < 1) ? 1 : 0)}%`;
}

/** Describe an added chance of losing in words, such as "1 more game in 14". */
export function describeExtraLosses(risk) {
  if (risk > 0.1) return `${Math.min(99, Math.round(100 * risk))} more games in 100`;
  return `1 more game in ${Number((1 / risk).toPrecision(2)).toLocaleString("en")}`;
}
