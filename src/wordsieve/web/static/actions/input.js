// This module turns the keys of a real keyboard into actions, and filters out stray taps.

import { $, focusEntry } from "../dom.js";
import { store } from "../state/store.js";
import { backspace, cancelDraft, submitDraft, typeText } from "./play.js";

/** Two taps count as a double tap only if they are less than this far apart in time. */
const DOUBLE_TAP_MS = 350;
/** Two taps count as a double tap only if they are less than this far apart on the screen. */
const DOUBLE_TAP_PX = 24;

/** Return the button that contains an element, or else the element itself. */
const enclosingControl = (element) => element?.closest("button") ?? element;

/**
 * Cancel a click that is the second half of a double tap, if another control has taken the first
 * one's place, such as a button behind a closing sheet, or Next for the next board.
 */
function ignoreStrayTap(event) {
  if (!event.detail) return; // it came from a keyboard
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  const { lastTap } = store.browser;
  const isDouble =
    lastTap &&
    tap.time - lastTap.time < DOUBLE_TAP_MS &&
    Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_PX;
  if (
    isDouble &&
    enclosingControl(document.elementFromPoint(lastTap.x, lastTap.y)) !== lastTap.control
  ) {
    event.stopPropagation();
    event.preventDefault();
  } else store.browser.lastTap = { ...tap, control: enclosingControl(event.target) };
}

/**
 * Handle Enter, Backspace and Escape, and send other typing to the hidden input. That input also
 * serves screen readers and accented letters.
 */
function handleKeyDown(event) {
  const { key, target } = event;
  if (store.sheets.length || event.isComposing) return;
  if ((event.ctrlKey || event.metaKey) && !event.altKey) return;
  const handlers = { Backspace: backspace, Escape: cancelDraft };
  if (!target.closest("button:not(.tile, .key, .tab), summary, a")) {
    handlers.Enter = submitDraft;
  }
  if (handlers[key]) {
    event.preventDefault();
    // If Enter repeated while held down, it would confirm one board after another.
    if (!(event.repeat && key === "Enter")) handlers[key]();
  } else if (/^(\S|Dead|Process)$/u.test(key)) focusEntry();
}

/** Move the text that was typed in the hidden input into the game. */
function handleTextInput(event) {
  if (event.isComposing) return;
  const text = $("entry").value;
  $("entry").value = "";
  typeText(text);
}

/** Take the focus from a button that was clicked, so that Enter enters the row and not the button. */
function refocusAfterClick({ detail }) {
  if (detail && !store.sheets.length && document.activeElement.matches("button")) focusEntry();
}

/** Listen for keys and taps. */
export function watchInput() {
  document.addEventListener("click", ignoreStrayTap, true);
  document.addEventListener("click", refocusAfterClick);
  document.addEventListener("keydown", handleKeyDown);
  $("entry").addEventListener("input", handleTextInput);
  $("entry").addEventListener("compositionend", handleTextInput);
}
