// This module keeps past answers current under `wordsieve web`. The static site has its own built
// in.

import { post } from "./api.js";
import { $ } from "./dom.js";
import { gameOptions, invalidateReplies, status } from "./questions.js";
import { site } from "./site.js";

/** This holds the unanswered `offer` to fetch past answers, and any `notes` from the last fetch. */
export const historyFetch = { offer: "", notes: [] };

/**
 * Fetch missing past answers in the background, if the player allows it. Pass true or false as
 * `automatic` to record the player's choice first.
 */
export async function updatePastAnswers(automatic) {
  if (site) return;
  const isChoice = automatic !== undefined;
  const ask = (fields) =>
    post("page/history", { ...gameOptions(), ...fields }).catch((error) => ({
      notes: isChoice ? [error.message] : [],
    }));
  const show = ({ offer, notes }) => {
    Object.assign(historyFetch, { offer, notes });
    status.onChange();
  };
  const state = await ask({ automatic });
  $("automatic").checked = Boolean(state.automatic);
  show(state);
  if (!state.automatic) return;
  const { fetched, notes } = await ask({ now: true });
  if (fetched && isChoice) notes.unshift("Past answers fetched. Settings can stop this.");
  if (fetched) invalidateReplies();
  show({ notes });
}

/** Hide the notes from the last fetch of past answers. */
export function dismissFetchNotes() {
  historyFetch.notes = [];
  status.onChange();
}

$("automatic").parentElement.hidden = Boolean(site);
$("automatic").onchange = ({ target }) => updatePastAnswers(target.checked);
