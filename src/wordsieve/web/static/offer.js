// This module decides which advised word is on screen, which it calls the offer. A longer search
// may find a better word, but the offer never changes under a finger, or once the player may have
// gone to play it. The better word is then shown beside it.

import { $ } from "./dom.js";
import { currentReply, requestKey, status } from "./questions.js";
import { mergeIntoStorage, readStorage } from "./saved.js";
import { site } from "./site.js";
import { store } from "./store.js";
import { isUnfinished } from "./thinking.js";

/** A tap within this time after the advised word changes was meant for the previous word. */
const REACTION_MS = 500;
/**
 * The advised word is saved under this key, since a phone often closes a page in the background.
 */
const OFFER_STORAGE_KEY = "wordsieve-offer";
const savedOffer = readStorage(OFFER_STORAGE_KEY);
/**
 * This holds the `advice` on screen, and the `key` of the request that it answers. Once it
 * `isHeld`, it is never replaced. After a swap it also has the `previousAdvice` and `swappedAt`.
 */
let offer =
  site && savedOffer.version === site.version ? { ...savedOffer, isHeld: true } : { key: "" };
/** This is true while the player is pressing the advice panel, and for a moment afterwards. */
let isPressed = false;

/** Return whether the mouse pointer is over the advice panel. */
const isHovered = () => matchMedia("(hover: hover)").matches && $("advice").matches(":hover");

/**
 * Return the `advice` to show, any `better` word that was held back, and whether the solver
 * `isThinking`. `isWordShown` says whether the player can see the advised word.
 */
export function adviceToShow(isWordShown) {
  const key = requestKey("suggest");
  const latest = currentReply("suggest");
  if (!latest) return { advice: null };
  if (offer.key !== key || !isWordShown) {
    offer = { key, advice: latest };
  } else if (latest.guess === offer.advice.guess) {
    offer.advice = latest;
  } else if (!(offer.isHeld || isPressed || isHovered() || store.game.draft.word)) {
    offer = { key, advice: latest, previousAdvice: offer.advice, swappedAt: performance.now() };
  }
  const isThinking = isUnfinished(latest) && !latest.proved;
  const better = !isThinking && latest.guess !== offer.advice.guess && latest.guess;
  return { advice: offer.advice, better, isThinking };
}

/** Return the advised word that the player meant to tap, even if it was replaced a moment ago. */
export function tappedWord() {
  if (performance.now() - offer.swappedAt < REACTION_MS) {
    offer = { ...offer, advice: offer.previousAdvice };
  }
  return offer.advice.guess;
}

/** Replace the advised word on screen with the solver's latest one, and return that word. */
export function acceptBetterWord() {
  offer = { key: offer.key, advice: currentReply("suggest") };
  return offer.advice.guess;
}

/** Stop the advised word from changing, because the player may have left to play it. */
function holdOffer() {
  if (!offer.advice) return;
  offer.isHeld = true;
  if (site) {
    mergeIntoStorage(OFFER_STORAGE_KEY, {
      version: site.version,
      key: offer.key,
      advice: offer.advice,
    });
  }
}

/** Note that a press on the advice panel has ended, and redraw if newer advice is waiting. */
function endPress() {
  isPressed = false;
  if (offer.advice !== currentReply("suggest")) status.onChange();
}

addEventListener("blur", holdOffer);
addEventListener("pagehide", holdOffer);
document.addEventListener("visibilitychange", () => document.hidden && holdOffer());
$("advice").addEventListener("pointerdown", () => {
  isPressed = true;
});
// The click comes a little after the finger lifts.
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => setTimeout(endPress, REACTION_MS));
}
$("advice").addEventListener("pointerleave", () => setTimeout(endPress, REACTION_MS));
