// Asking the service, which does all the thinking: over HTTP, or on the static site in a worker.

import { askWorker } from "./engine.js";
import { site } from "./site.js";
import { store } from "./store.js";

const WEIGHED = ["filter", "suggest", "rate", "review", "page/cheats"];

/** The service understood the request, and will not do it. Asking again is no use. */
export class Refusal extends Error {
  constructor({ detail, option }) {
    super(detail);
    this.option = option;
  }
}

/**
 * A game under way keeps the weights that it began with, whatever has been fetched since. A request
 * about another game has no `today`.
 */
export async function post(route, fields, signal, file) {
  const isPinned =
    WEIGHED.includes(route) && fields.today && store.game.rows.length > 0 && store.unknownDays;
  const body = { ...fields, page: true, ...(isPinned && { unknown_days: store.unknownDays }) };
  const [status, text] = await (site ? askWorker : askServer)(route, body, signal, file);
  signal?.throwIfAborted(); // a late reply must never replace a newer one
  if (status === 200) return JSON.parse(text);
  throw status < 500
    ? new Refusal(JSON.parse(text))
    : new Error(status === 503 ? text : "The solver met a fault.");
}

async function askServer(route, body, signal, file) {
  try {
    const response = await fetch(`api/${route}${file ? `?${new URLSearchParams(body)}` : ""}`, {
      method: "POST",
      headers: { "Content-Type": file ? "application/octet-stream" : "application/json" },
      body: file ?? JSON.stringify(body),
      signal,
    });
    return [response.status, await response.text()];
  } catch {
    throw new Error("Cannot reach wordsieve. Is it still running?");
  }
}
