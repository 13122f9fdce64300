// Building elements. Strings only ever become text, so nothing a user types can become markup.

export const $ = (id) => document.getElementById(id);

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
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Replace an element's content, keeping the focus on the control with the same `data-key`. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...children.flat(2).filter(Boolean));
  if (key) (element.querySelector(`[data-key="${CSS.escape(key)}"]`) ?? $("entry")).focus({ preventScroll: true });
}

export const COLOURS = { ".": "grey", y: "yellow", g: "green" };

const locale = () => document.documentElement.dataset.language || "en";

export const lowerCase = (text) => text.normalize("NFC").replaceAll("İ", "i").toLocaleLowerCase(locale());

/** Letters that would not come back the same, like ß, stay as they are. */
export const capitals = (word) => [...word].map((letter) => {
  const capital = letter.toLocaleUpperCase(locale());
  return lowerCase(capital) === letter ? capital : letter;
}).join("");

export const counted = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

export function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0.999 && share < 1) return ">99.9%";
  return `${(100 * share).toFixed(share < 0.1 || (share > 0.99 && share < 1) ? 1 : 0)}%`;
}

export const bar = (share, kind = "") => el(`i.bar.${kind}`, { "--share": `${100 * share}%` });
