// Building elements. Strings only ever become text, so nothing a user types can become markup.

export const $ = (id) => document.getElementById(id);
export const openSheets = () => [...document.querySelectorAll("dialog[open]")];
export const focusEntry = () => $("entry").focus({ preventScroll: true });

/** What the game in play calls things: its `word`, `words`, `letter`, `green` and so on. */
export const terms = { unknown: "unknown" };

const inBothThemes = (light, dark) => `var(--light, ${light}) var(--dark, ${dark})`; // see themes.css

/** From now on the page speaks in these terms, and draws tiles in their shades. */
export function speakIn(own) {
  Object.assign(terms, own);
  const { style } = document.documentElement;
  for (const [index, colour] of ["green", "yellow", "grey"].entries()) {
    style.setProperty(`--own-${colour}`, own.shades ? inBothThemes(...own.shades[index]) : "");
  }
  style.setProperty("--on-own", own.shades ? "#fff" : "");
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** `el("button.key", {onclick}, "A")`. Names starting with -- set CSS variables. */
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

export const button = (text, onclick, kind = "", attributes = {}) =>
  el(`button.${kind}`, { onclick, "data-key": text, ...attributes }, text);

/**
 * Make an element's content like these children, and say whether that changed it. Elements that
 * stay are kept, and with them the focus and any press that is under way.
 */
export function fill(element, ...children) {
  const wanted = el("div", {}, ...children);
  const hasChanged = wanted.innerHTML !== element.innerHTML;
  const hadFocus = element.contains(document.activeElement);
  patch(element, wanted);
  if (hadFocus && document.activeElement === document.body) focusEntry();
  return hasChanged;
}

function patch(element, wanted) {
  const children = [...wanted.childNodes];
  for (const extra of [...element.childNodes].slice(children.length)) extra.remove();
  for (const [index, child] of children.entries()) {
    const old = element.childNodes[index];
    if (!old) element.append(child);
    else if (old.nodeName !== child.nodeName || old.dataset?.key !== child.dataset?.key)
      old.replaceWith(child);
    else if (child instanceof Text) {
      if (old.data !== child.data) old.data = child.data;
    } else {
      for (const name of new Set([...old.getAttributeNames(), ...child.getAttributeNames()])) {
        if (name === "style") old.style.cssText = child.style.cssText;
        else if (!child.hasAttribute(name)) old.removeAttribute(name);
        else if (old.getAttribute(name) !== child.getAttribute(name))
          old.setAttribute(name, child.getAttribute(name));
      }
      old.onclick = child.onclick;
      patch(old, child);
    }
  }
}

/** The class of a tile, which is also the key of its name among the `terms`. */
export const COLOURS = { ".": "grey", y: "yellow", g: "green", "?": "unknown", "!": "green" };

const locale = () => document.documentElement.dataset.language || "en";

export const lowerCase = (text) =>
  text.normalize("NFC").replaceAll("İ", "i").toLocaleLowerCase(locale());

let offensive = new Set();

/** From now on these words are masked wherever the page names them. */
export function maskWords(words) {
  offensive = new Set(words);
}

/** Return the word as a person may be shown it: an offensive one looks like `w***e`. */
export const masked = (word) =>
  offensive.has(word) ? word.replace(/(?<=.).(?=.)|(?<=^.).$/gu, "*") : word;

/** Return the word masked and in upper case. Letters that would not come back, like ß, stay. */
export const capitals = (word) =>
  [...masked(word)]
    .map((letter) => {
      const capital = letter.toLocaleUpperCase(locale());
      return lowerCase(capital) === letter ? capital : letter;
    })
    .join("");

export const counted = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

export function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0.999 && share < 1) return ">99.9%";
  return `${(100 * share).toFixed(share < 0.1 || (share > 0.99 && share < 1) ? 1 : 0)}%`;
}

export function oneMoreLoss(risk) {
  if (risk > 0.1) return `${Math.min(99, Math.round(100 * risk))} more games in 100`;
  return `1 more game in ${Number((1 / risk).toPrecision(2)).toLocaleString("en")}`;
}

export const bar = (share, kind = "") => el(`i.bar.${kind}`, { "--share": `${100 * share}%` });
