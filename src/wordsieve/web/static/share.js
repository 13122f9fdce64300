// Getting text out of the page: by the device's own sharing, or else by the clipboard.

/** The clipboard is closed to plain http, so text that is on the page is selected too. */
export async function copy(text, button, element) {
  if (element) getSelection().selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    button.textContent = element ? "Selected" : "Not allowed here";
  }
}

/** `data` is as `navigator.share` takes it. That may be missing, or refuse. */
export async function share(data, text, button, element) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (error.name !== "AbortError") await copy(text, button, element);
  }
}
