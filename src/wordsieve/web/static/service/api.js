// This module sends requests to the Python service, which does all the solving. They go over HTTP
// or, on the static site, to a web worker.

import { store } from "../state/store.js";
import { wording } from "../text.js";
import { askWorker } from "./engine.js";
import { site } from "./site.js";

/** The replies of these routes depend on how likely each word is, and so on the past answers. */
const ROUTES_USING_WEIGHTS = ["filter", "hint", "suggest", "rate", "review", "page/cheats"];

/** This error means that the service refused a request, so sending it again would not help. */
export class Refusal extends Error {
  constructor({ detail, option, similar }) {
    super(detail);
    this.option = option;
    /** This maps a refused word to the listed words that the player may have meant. */
    this.similar = similar;
  }
}

/**
 * Send a request to the service, and return its reply or throw an error.
 * A game under way ignores past answers that were fetched after it began. A request about some
 * other game has no `today` field, and uses every past answer.
 */
export async function post(route, fields, signal, file) {
  const freezesHistory =
    ROUTES_USING_WEIGHTS.includes(route) &&
    fields.today &&
    store.game.rows.length > 0 &&
    store.unknownDays;
  const body = {
    ...fields,
    page: true,
    ...(freezesHistory && { unknown_days: store.unknownDays }),
  };
  const send = site ? askWorker : askServer;
  const [status, text] = await send(route, body, signal, file);
  signal?.throwIfAborted(); // a late reply must never replace a newer one
  if (status === 200) return JSON.parse(text);
  if (status < 500) throw new Refusal(JSON.parse(text));
  throw new Error(wording(status === 503 ? text : "fault"));
}

/** Send a request to the HTTP server, and return the status and the text of its reply. */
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
    throw new Error(wording("unreachable"));
  }
}
