// What the static site's builder wrote into the page. It is null under `wordsieve web`.

import { usual, variantOf } from "./catalogue.js";

export const site = JSON.parse(document.getElementById("site")?.textContent ?? "null");

/** The builder's own replies for the start of a game, which need no wait for Python. */
export function prepared({ game, length, language, history, mode }) {
  let name = game ?? usual;
  if (language) name = language;
  else if (length && Number(length) !== variantOf(game).length) name = length;
  else if (history === false && variantOf(game).hasPuzzles) name += " without history";
  return site?.starts[`${name} ${mode ?? "normal"}`] ?? site?.starts[`${name} normal`];
}

/** The builder's proved advice for one of the first two guesses, if it is of this very day. */
export function provedEarlier({ game, length, language, history, mode, today }, clues) {
  const isUsualLength = !length || Number(length) === variantOf(game).length;
  if (!variantOf(game).hasPuzzles || !isUsualLength || language || history === false) return null;
  return site?.proved[`${today} ${mode ?? "normal"}`]?.[clues.join(" ")];
}

export function freshness() {
  const day = new Date(`${site.until}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" });
  return `Knows past answers up to ${day}${site.missing ? `, but for ${site.missing} days` : ""}.`;
}

export function keepForOffline() {
  navigator.serviceWorker?.register("sw.js").catch(() => {}); // without it, it works online
}
