// The word on offer. More thinking may find a better one, but it is never swapped under a finger, or
// once the player may have gone to play it. The better one is then offered beside it.

import { $ } from "./dom.js";
import { fresh, keyOf, status, wasLeftOnScreen } from "./questions.js";
import { store } from "./store.js";
import { isUnfinished } from "./thinking.js";

const REACTION_MS = 500; // a tap this soon after a swap was meant for the word before
let offer = { key: "", advice: null };
let isPressed = false;

const isPointedAt = () => matchMedia("(hover: hover)").matches && $("advice").matches(":hover");

/** The `advice` to show, if there is any yet; and a `better` word that has been held back. */
export function offered() {
  const [key, latest] = [keyOf("suggest"), fresh("suggest")];
  if (offer.key !== key || !offer.advice?.guess || !latest) {
    offer = { key, advice: latest, isHeld: wasLeftOnScreen() };
  } else if (latest.guess === offer.advice.guess) {
    offer.advice = latest;
  } else if (!(offer.isHeld || isPressed || isPointedAt() || store.game.draft.word)) {
    offer = { key, advice: latest, before: offer.advice, swappedAt: performance.now() };
  }
  const isThinking = isUnfinished(latest) && !latest.proved;
  const better = !isThinking && latest?.guess !== offer.advice?.guess && latest.guess;
  return { advice: offer.advice, better, isThinking };
}

/** The word that a tap on the offer was meant for. */
export function tappedOffer() {
  if (performance.now() - offer.swappedAt < REACTION_MS) offer = { ...offer, advice: offer.before };
  return offer.advice.guess;
}

export function takeBetter() {
  offer = { key: offer.key, advice: fresh("suggest") };
  return offer.advice.guess;
}

function hold() {
  if (offer.advice) offer.isHeld = true;
}

function release() {
  isPressed = false;
  if (offer.advice !== fresh("suggest")) status.onChange();
}

addEventListener("blur", hold);
document.addEventListener("visibilitychange", () => document.hidden && hold());
$("advice").addEventListener("pointerdown", () => {
  isPressed = true;
});
// The click comes a little after the finger lifts.
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => setTimeout(release, REACTION_MS));
}
$("advice").addEventListener("pointerleave", () => setTimeout(release, REACTION_MS));
