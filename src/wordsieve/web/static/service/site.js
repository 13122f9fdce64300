// This module reads the data that tools/build_site.py embeds in the static site's page.

import { defaultGame, variantOf } from "../model/catalogue.js";
import { localDate, wording } from "../text.js";

/** This is the static site's embedded data. It is null under `wordsieve web`. */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "null");

/** Return the static site's prebuilt replies for the start of a game, which need no Python. */
export function prebuiltStart({ game, length, language, history, mode }) {
  let name = game ?? defaultGame;
  if (language) name = language;
  else if (length && Number(length) !== variantOf(game).length) name = length;
  else if (history === false && variantOf(game).hasPuzzles) name += " without history";
  return site?.starts[`${name} ${mode ?? "normal"}`] ?? site?.starts[`${name} normal`];
}

/**
 * Return the static site's proved advice for a first or second guess, if it has any for that day.
 */
export function prebuiltProof({ game, length, language, history, mode, today }, clues) {
  const isUsualLength = !length || Number(length) === variantOf(game).length;
  if (!variantOf(game).hasPuzzles || !isUsualLength || language || history === false) return null;
  return site?.proved[`${today} ${mode ?? "normal"}`]?.[clues.join(" ")];
}

/** Return the sentence that says how recent the static site's past answers are. */
export function pastAnswersSentence() {
  const key = site.missing ? "answers_known_with_gaps" : "answers_known";
  return wording(key, { day: localDate(site.until), missing: site.missing });
}

/** Register the service worker, which caches the site for use offline. */
export function enableOfflineUse() {
  navigator.serviceWorker?.register("sw.js").catch(() => {}); // the site still works online
}
