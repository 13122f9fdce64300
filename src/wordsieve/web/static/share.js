// This module gets text out of the page, by the device's share dialog or else by the clipboard.

/**
 * Copy text to the clipboard, and show the outcome on `button`. Plain HTTP has no clipboard, so the
 * `element` that shows the text is selected too.
 */
export async function copyText(text, button, element) {
  if (element) getSelection().selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    button.textContent = element ? "Selected" : "Not allowed here";
  }
}

/** Pass `data` to `navigator.share`. If that is missing or refuses, copy `text` instead. */
export async function shareOrCopy(data, text, button, element) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (error.name !== "AbortError") await copyText(text, button, element);
  }
}
