// These actions get text out of the page, by the device's share dialog or else by the clipboard.

import { runLater, store, update } from "../state/store.js";

/** A button says "Copied" for this long. */
const COPIED_MS = 3000;

/**
 * Copy text to the clipboard, and show the outcome on the button with this key. Plain HTTP has no
 * clipboard, so the `element` that shows the text is selected instead.
 */
export async function copyText(text, key, element) {
  let outcome = "Copied";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (element) getSelection().selectAllChildren(element);
    element?.scrollIntoView({ block: "nearest" });
    outcome = element ? "Selected" : "Not allowed here";
  }
  update("copied", { key, text: outcome });
  runLater("copied", COPIED_MS, () => update("copied", { key: "" }));
}

/** Pass `data` to `navigator.share`. If that is missing or refuses, copy `text` instead. */
export async function shareOrCopy(data, text, key, element) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (error.name !== "AbortError") await copyText(text, key, element);
  }
}

/** Return a button's label, or for a while the outcome of copying with the button of this key. */
export const copyLabel = (key, label = key) =>
  store.copied.key === key ? store.copied.text : label;
