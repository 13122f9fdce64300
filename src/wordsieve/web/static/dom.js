// This module builds elements. Strings only ever become text nodes, so nothing that a user types
// can become markup.

/** Return the element with this id. */
export const $ = (id) => document.getElementById(id);
/** Focus the hidden input that receives the player's typing. */
export const focusEntry = () => $("entry").focus({ preventScroll: true });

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
  element.append(...children.flat(Infinity).filter(Boolean));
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
        if (name === "open") continue; // only the player opens and closes a <details>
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

/** Create a horizontal bar that is filled to a fraction between 0 and 1. */
export const progressBar = (fraction, classes = "") =>
  el(`i.bar.${classes}`, { "--share": `${100 * fraction}%` });
