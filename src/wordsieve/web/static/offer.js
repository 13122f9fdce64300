// The word on offer. More thinking may find a better one, but it is never swapped under a finger, or
// once the player may have gone to play it. The better one is then offered beside it.

import { $ } from "./dom.js";
import { fresh, keyOf, status } from "./questions.js";
import { recall, remember } from "./saved.js";
import { site } from "./site.js";
import { store } from "./store.js";
import { isUnfinished } from "./thinking.js";

const REACTION_MS = 500; // a tap this soon after a swap was meant for the word before
const LEFT = "wordsieve-offer";
// A phone often closes the page while its owner plays the word.
const left = recall(LEFT);
let offer = site && left.version === site.version ? { ...left, isHeld: true } : { key: "" };
let isPressed = false;

const isPointedAt = () => matchMedia("(hover: hover)").matches && $("advice").matches(":hover");

/** The `advice` to show, if there is any yet; and a `better` word that has been held back. */
export function offered(isShown) {
  const [key, latest] = [keyOf("suggest"), fresh("suggest")];
  if (!latest) return { advice: null };
  if (offer.key !== key || !isShown) {
    offer = { key, advice: latest };
  } else if (latest.guess === offer.advice.guess) {
    offer.advice = latest;
  } else if (!(offer.isHeld || isPressed || isPointedAt() || store.game.draft.word)) {
    offer = { key, advice: latest, before: offer.advice, swappedAt: performance.now() };
  }
  const isThinking = isUnfinished(latest) && !latest.proved;
  const better = !isThinking && latest.guess !== offer.advice.guess && latest.guess;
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
  if (!offer.advice) return;
  offer.isHeld = true;
  if (site) remember(LEFT, { version: site.version, key: offer.key, advice: offer.advice });
}

function release() {
  isPressed = false;
  if (offer.advice !== fresh("suggest")) status.onChange();
}

addEventListener("blur", hold);
addEventListener("pagehide", hold);
document.addEventListener("visibilitychange", () => document.hidden && hold());
$("advice").addEventListener("pointerdown", () => {
  isPressed = true;
});
// The click comes a little after the finger lifts.
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => setTimeout(release, REACTION_MS));
}
$("advice").addEventListener("pointerleave", () => setTimeout(release, REACTION_MS));
