// Keeping past answers current under `wordsieve web`. The static site comes with its own.

import { post } from "./api.js";
import { $ } from "./dom.js";
import { forgetReplies, gameOptions, status } from "./questions.js";
import { site } from "./site.js";

/** The `offer` to fetch, until it is answered, and any `notes` from the last fetch. */
export const freshening = { offer: "", notes: [] };

/** Pass on the player's choice, if this is one, and then fetch if they agree. No advice waits. */
export async function freshen(automatic) {
  if (site) return;
  const isChoice = automatic !== undefined;
  const ask = (fields) =>
    post("page/history", { ...gameOptions(), ...fields }).catch((error) => ({
      notes: isChoice ? [error.message] : [],
    }));
  const show = ({ offer, notes }) => {
    Object.assign(freshening, { offer, notes });
    status.onChange();
  };
  const state = await ask({ automatic });
  $("automatic").checked = Boolean(state.automatic);
  show(state);
  if (!state.automatic) return;
  const { fetched, notes } = await ask({ now: true });
  if (fetched && isChoice) notes.unshift("Past answers fetched. Settings can stop this.");
  if (fetched) forgetReplies();
  show({ notes });
}

export function dismissNotes() {
  freshening.notes = [];
  status.onChange();
}

$("automatic").parentElement.hidden = Boolean(site);
$("automatic").onchange = ({ target }) => freshen(target.checked);
