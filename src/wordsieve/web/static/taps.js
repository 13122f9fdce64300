// This module ignores the second half of a double tap if another control has taken the first one's
// place, such as a button behind a closing dialog, or Next for the next board.

/** Two taps count as a double tap only if they are less than this far apart in time. */
const DOUBLE_TAP_MS = 350;
/** Two taps count as a double tap only if they are less than this far apart on the screen. */
const DOUBLE_TAP_PX = 24;
let lastTap = { time: -Infinity };

/** Return the button that contains an element, or else the element itself. */
const enclosingControl = (element) => element?.closest("button") ?? element;

/** Cancel a click that is the second half of a double tap, if the control under it has changed. */
function ignoreStrayTap(event) {
  if (!event.detail) return; // it came from a keyboard
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  const isDouble =
    tap.time - lastTap.time < DOUBLE_TAP_MS &&
    Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_PX;
  if (
    isDouble &&
    enclosingControl(document.elementFromPoint(lastTap.x, lastTap.y)) !== lastTap.control
  ) {
    event.stopPropagation();
    event.preventDefault();
  } else lastTap = { ...tap, control: enclosingControl(event.target) };
}

document.addEventListener("click", ignoreStrayTap, true);
