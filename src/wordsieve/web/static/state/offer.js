// This module decides which advised words are on screen, which it calls the offer. A player may go
// and play a word as soon as it can be read, so no word on offer is ever replaced or moved. If a
// longer search finds a better one, that is added beside it.

import { serverOptions } from "../model/catalogue.js";
import { currentReply, requestKey } from "../service/questions.js";
import { site } from "../service/site.js";
import { isUnfinished } from "../service/thinking.js";
import { mergeIntoStorage, readStorage } from "./saved.js";
import { helpLevel, store } from "./store.js";

/** The offer is saved under this key, since a phone often closes a page in the background. */
const OFFER_STORAGE_KEY = "wordsieve-offer";
/** The advice strip has room for this many words. */
const MAX_WORDS = 3;

/** Return a string that identifies the position that advice is for, and the solver that gives it. */
const offerKey = () => [site?.version, serverOptions.key, requestKey("suggest")].join();

/** Return the words on offer for the current position, in the order in which they are shown. */
export const offeredWords = () => (store.offer.key === offerKey() ? store.offer.words : []);

/** Bring back the offer that was on screen when the page was last closed. */
export function restoreOffer() {
  const { key, words } = readStorage(OFFER_STORAGE_KEY);
  if (Array.isArray(words)) store.offer = { key, words };
}

/** Return the words to offer, given the latest advice and the words that are `shown` already. */
function extendedOffer(shown, advice) {
  const familiar = advice.familiar?.guess;
  const lacksBest = !shown.includes(advice.guess);
  if (!shown.length || (lacksBest && shown.length === MAX_WORDS)) {
    return [familiar, advice.guess].filter(Boolean);
  }
  // The last place is kept free for the word on which the search ends.
  const room = isUnfinished(advice) ? MAX_WORDS - 1 : MAX_WORDS;
  if (isUnfinished(advice) && !advice.proved) return shown;
  const words = [...new Set([...shown, advice.guess, familiar].filter(Boolean))];
  return words.slice(0, Math.max(room, shown.length));
}

/** Add the latest advice's words to the offer, if the best guess is on show. */
export function updateOffer() {
  const advice = currentReply("suggest");
  if (!advice?.guess || helpLevel() !== "word") return;
  const words = extendedOffer(offeredWords(), advice);
  if (String(words) === String(offeredWords())) return;
  store.offer = { key: offerKey(), words };
  mergeIntoStorage(OFFER_STORAGE_KEY, store.offer);
}
