// These actions keep past answers current under `wordsieve web`. The static site has its own built
// in.

import { post } from "../service/api.js";
import { gameOptions } from "../service/questions.js";
import { invalidateReplies } from "../service/requests.js";
import { site } from "../service/site.js";
import { store, update } from "../state/store.js";
import { wording } from "../text.js";

/**
 * Fetch missing past answers in the background, if the player allows it. Pass true or false as
 * `automatic` to record the player's choice first.
 */
export async function updatePastAnswers(automatic) {
  if (site) return;
  const isChoice = automatic !== undefined;
  const ask = (fields) =>
    post("page/history", { ...gameOptions(), ...fields }).catch(({ message }) => ({
      automatic: store.pastAnswers.automatic,
      status: message,
      notes: isChoice ? [message] : [],
    }));
  const state = await ask({ automatic });
  update("pastAnswers", state);
  if (!state.automatic) return;
  const outcome = await ask({ now: true });
  if (outcome.fetched && isChoice) outcome.notes.unshift(wording("fetched"));
  if (outcome.fetched) invalidateReplies();
  update("pastAnswers", outcome);
}

/** Hide the notes from the last fetch of past answers. */
export const dismissFetchNotes = () => update("pastAnswers", { notes: [] });
