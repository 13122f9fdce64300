// The page thinks in slices: it asks the same question again, each time with more `seconds` in all.
// The service remembers its work, so each slice carries on from the last, and a question that is no
// longer wanted holds up the next for one slice at most.

import { post } from "./api.js";
import { limits } from "./catalogue.js";
import { site } from "./site.js";

const FIRST_SECONDS = 0.3;
const VERY_FIRST_SECONDS = 0.04; // of a visit, when the player has waited for the solver to start
const LONGEST_SECONDS = 1.5;
const GROWTH = 1 / 6; // of the time that the question has had
export const ALL_SECONDS = limits.seconds;
let hasAnswered = false;

/** Whether more time may better this reply. */
export const isUnfinished = (reply) => Boolean(reply?.page?.unfinished);

/** The first reply, or the one that follows the `last`. */
export async function slice(route, fields, signal, last) {
  const had = last?.page.thought ?? 0;
  const usual = Math.min(LONGEST_SECONDS, FIRST_SECONDS + GROWTH * had);
  const seconds = site && !hasAnswered ? VERY_FIRST_SECONDS : usual;
  const thought = Math.min(had + seconds, ALL_SECONDS);
  const reply = await post(route, { ...fields, seconds: thought }, signal);
  hasAnswered = true;
  Object.assign(reply.page, { seconds, thought });
  reply.page.unfinished &&= reply.page.thought < ALL_SECONDS;
  return reply;
}

/** Each reply, until there is no more to find. It waits while the page is hidden. */
export async function* slices(route, fields, signal) {
  let reply;
  do {
    await untilSeen();
    reply = await slice(route, fields, signal, reply);
    yield reply;
  } while (isUnfinished(reply));
}

export async function untilSeen() {
  while (document.hidden) {
    await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
  }
}
