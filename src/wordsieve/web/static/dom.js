// This module builds elements and formats text. Strings only ever become text nodes, so nothing
// that a user types can become markup.

/** Return the element with this id. */
export const $ = (id) => document.getElementById(id);
/** Return the dialogs that are open. The page calls a dialog a sheet. */
export const openSheets = () => [...document.querySelectorAll("dialog[open]")];
/** Focus the hidden input that receives the player's typing. */
export const focusEntry = () => $("entry").focus({ preventScroll: true });

/** This holds the current game's names for things, such as its `word`, `letter` and `green`. */
export const terms = { unknown: "unknown" };

/** Return a CSS value that is one colour in the light theme and another in the dark. */
const themedColour = (light, dark) => `var(--light, ${light}) var(--dark, ${dark})`;

/** Make the page use a game's names for things, and draw tiles in that game's colours. */
export function useTerms(gameTerms) {
  Object.assign(terms, gameTerms);
  const { style } = document.documentElement;
  for (const [index, colour] of ["green", "yellow", "grey"].entries()) {
    style.setProperty(
      `--game-${colour}`,
      gameTerms.shades ? themedColour(...gameTerms.shades[index]) : "",
    );
  }
  style.setProperty("--on-game-yellow", gameTerms.shades ? "#fff" : "");
}

/** Return the text with its first letter in upper case. */
export const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * Create an element, as in `el("button.key", { onclick }, "A")`. An attribute whose name starts
 * with `--` sets a CSS variable, and falsy children are skipped.
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  if (tag === "button") element.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children.flat(3).filter(Boolean));
  return element;
}

/** Create a button with this text and click handler. `classes` are separated by dots. */
export const button = (text, onclick, classes = "", attributes = {}) =>
  el(`button.${classes}`, { onclick, "data-key": text, ...attributes }, text);

/**
 * Make an element's content match these children, and return whether it changed. Matching elements
 * are reused, so they keep the focus and any press that is under way.
 */
export function setChildren(element, ...children) {
  const wanted = el("div", {}, ...children);
  const hasChanged = wanted.innerHTML !== element.innerHTML;
  const hadFocus = element.contains(document.activeElement);
  patchChildren(element, wanted);
  if (hadFocus && document.activeElement === document.body) focusEntry();
  return hasChanged;
}

/** Edit an element's descendants in place until they match those of `wanted`. */
function patchChildren(element, wanted) {
  const children = [...wanted.childNodes];
  for (const extra of [...element.childNodes].slice(children.length)) extra.remove();
  for (const [index, child] of children.entries()) {
    const old = element.childNodes[index];
    if (!old) element.append(child);
    else if (old.nodeName !== child.nodeName || old.dataset?.key !== child.dataset?.key) {
      old.replaceWith(child);
    } else if (child instanceof Text) {
      if (old.data !== child.data) old.data = child.data;
    } else {
      for (const name of new Set([...old.getAttributeNames(), ...child.getAttributeNames()])) {
        if (name === "style") old.style.cssText = child.style.cssText;
        else if (!child.hasAttribute(name)) old.removeAttribute(name);
        else if (old.getAttribute(name) !== child.getAttribute(name)) {
          old.setAttribute(name, child.getAttribute(name));
        }
      }
      old.onclick = child.onclick;
      patchChildren(old, child);
    }
  }
}

/** This maps a colour's code to its tile's CSS class, which is also its key in `terms`. */
export const COLOURS = { ".": "grey", y: "yellow", g: "green", "?": "unknown", "!": "green" };

/** Return the locale whose rules for upper and lower case apply to the game's words. */
const locale = () => document.documentElement.dataset.language || "en";

/** Return the text in lower case, by the rules of the game's language. */
export const lowerCase = (text) =>
  text.normalize("NFC").replaceAll("İ", "i").toLocaleLowerCase(locale());

let offensiveWords = new Set();

/** Set the words that are masked wherever the page shows them. */
export function setOffensiveWords(words) {
  offensiveWords = new Set(words);
}

/** Return a word as it may be shown: an offensive one looks like `w***e`. */
export const maskWord = (word) =>
  offensiveWords.has(word) ? word.replace(/(?<=.).(?=.)|(?<=^.).$/gu, "*") : word;

/**
 * Return a word in upper case, and masked if it is offensive. A letter such as ß, whose capital
 * does not convert back to it, stays as it is.
 */
export const displayWord = (word) =>
  [...maskWord(word)]
    .map((letter) => {
      const capital = letter.toLocaleUpperCase(locale());
      return lowerCase(capital) === letter ? capital : letter;
    })
    .join("");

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

/** Create a horizontal bar that is filled to a fraction between 0 and 1. */
export const progressBar = (fraction, classes = "") =>
  el(`i.bar.${classes}`, { "--share": `${100 * fraction}%` });
