// This module runs a long search in slices: it repeats one request, each time with a larger total
// of `seconds`. The service caches its work, so each slice carries on from the last, and a request
// that is no longer wanted delays the next by one slice at most.

import { limits } from "../model/catalogue.js";
import { store } from "../state/store.js";
import { post } from "./api.js";
import { site } from "./site.js";

/** The first slice of a search lasts this long. */
const FIRST_SLICE_SECONDS = 0.3;
/** The static site's first slice is this short, since the player has already waited for Python. */
const STARTUP_SLICE_SECONDS = 0.04;
/** No slice of a search lasts longer than this. */
const MAX_SLICE_SECONDS = 1.5;
/** A slice is longer than the first by this fraction of the time that the search has had so far. */
const SLICE_GROWTH = 1 / 6;

/** Return whether a longer search might improve this reply. */
export const isUnfinished = (reply) => Boolean(reply?.page?.unfinished);

/**
 * Run the slice of a search that follows the `previous` reply, and return the new reply. Its
 * `page.seconds` is the length of this slice, and its `page.thought` is the total so far.
 */
export async function searchOneSlice(route, fields, signal, previous) {
  const secondsSoFar = previous?.page.thought ?? 0;
  const normalSeconds = Math.min(
    MAX_SLICE_SECONDS,
    FIRST_SLICE_SECONDS + SLICE_GROWTH * secondsSoFar,
  );
  const seconds = site && !store.requests.hasSearched ? STARTUP_SLICE_SECONDS : normalSeconds;
  const maxSeconds = limits.seconds[route];
  const totalSeconds = Math.min(secondsSoFar + seconds, maxSeconds);
  const reply = await post(route, { ...fields, seconds: totalSeconds }, signal);
  store.requests.hasSearched = true;
  Object.assign(reply.page, { seconds, thought: totalSeconds });
  reply.page.unfinished &&= reply.page.thought < maxSeconds;
  return reply;
}

/** Yield the reply to each slice of a search until it finishes. Pause while the page is hidden. */
export async function* slices(route, fields, signal) {
  let reply;
  do {
    await waitUntilVisible();
    reply = await searchOneSlice(route, fields, signal, reply);
    yield reply;
  } while (isUnfinished(reply));
}

/** Wait until the page is visible. */
export async function waitUntilVisible() {
  while (document.hidden) {
    await new Promise((resolve) =>
      document.addEventListener("visibilitychange", resolve, { once: true }),
    );
  }
}
