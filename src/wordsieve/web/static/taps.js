// The second half of a double tap must not press whatever has taken the first one's place: a button
// behind a closing sheet, say, or Next for the next board.

const DOUBLE_TAP_MS = 350;
const NEAR_PX = 24;
let last = { time: -Infinity };

const controlOf = (element) => element?.closest("button") ?? element;

function ignoreSlip(event) {
  if (!event.detail) return; // it came from a keyboard
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  const isDouble =
    tap.time - last.time < DOUBLE_TAP_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR_PX;
  if (isDouble && controlOf(document.elementFromPoint(last.x, last.y)) !== last.control) {
    event.stopPropagation();
    event.preventDefault();
  } else last = { ...tap, control: controlOf(event.target) };
}

document.addEventListener("click", ignoreSlip, true);
