// Keeping past answers current under `wordsieve web`. The static site comes with its own.

import { post } from "./api.js";
import { $ } from "./dom.js";
import { forgetReplies, gameOptions, status } from "./questions.js";
import { site } from "./site.js";

/** The `offer` to fetch, until it is answered, and any `notes` from the last fetch. */
export const freshening = { offer: "", notes: [] };
let asked = 0;

/** Pass on the player's choice, if this is one. Nothing waits for the reply. */
export async function freshen(automatic) {
  if (site) return;
  const [turn, isChoice] = [++asked, automatic !== undefined];
  Object.assign(freshening, { offer: "", notes: [] });
  if (isChoice) $("automatic").checked = automatic;
  status.onChange();
  const reply = await post("page/history", { ...gameOptions(), automatic }).catch((error) => ({
    notes: isChoice ? [error.message] : [],
  }));
  const done = isChoice && reply.fetched ? ["Past answers fetched. Settings can stop this."] : [];
  freshening.notes = reply.notes.length ? reply.notes : done;
  if (turn === asked) {
    freshening.offer = reply.offer;
    $("automatic").checked = reply.automatic ?? $("automatic").checked;
  }
  if (reply.fetched) forgetReplies();
  status.onChange();
}

$("automatic").parentElement.hidden = Boolean(site);
$("automatic").onchange = ({ target }) => freshen(target.checked);
