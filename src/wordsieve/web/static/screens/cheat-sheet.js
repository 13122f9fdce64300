// This module draws the cheat sheet, which gives the second guess for each colouring of the first.

import { buildCheatSheet } from "../actions/cheat-sheet.js";
import { $, button, el, progressBar, setChildren } from "../dom.js";
import { adviceOptions } from "../service/questions.js";
import { store, terms } from "../state/store.js";
import { displayWord, formatPercent, pluralise, wording } from "../text.js";
import { gameLabel, modeLabel, withSettingLabels } from "./settings.js";
import { miniRow } from "./tiles.js";

/** This many tiles fit across a printed page, which limits the cheat sheet's columns. */
const TILES_ACROSS_PAGE = 20;
/** This many rows of the cheat sheet fit down a printed page. */
const ROWS_DOWN_PAGE = 50;

/** Draw the cheat sheet as far as it has been built. It can be printed once the work has stopped. */
export function drawCheatSheet({ rules }) {
  const { sheet, isBusy } = store.cheats;
  const about = [
    gameLabel({ ...rules, boards: 1 }),
    `${modeLabel(rules)} mode`,
    adviceOptions().common && "familiar words",
    sheet?.day,
  ];
  setChildren(
    $("cheat-heading"),
    el(
      "h2",
      {},
      sheet ? wording("cheats_title", { first: displayWord(sheet.first) }) : "Cheat sheet",
    ),
    el("p.soft", {}, about.filter(Boolean).join(" · ")),
  );
  setChildren(
    $("cheat-sheet"),
    el("div", { role: "status" }, progressLine(store.cheats)),
    sheet && sheetRows(sheet, rules),
  );
  $("print").disabled = !sheet || isBusy;
}

/** Return what says how far the work on the cheat sheet has got, or the button that resumes it. */
function progressLine({ sheet, isBusy, problem }) {
  if (problem) return el("p.problem", {}, withSettingLabels(problem));
  if (!sheet) return progressBar(0.3, "busy");
  const [done, all] = [sheet.replies.size, sheet.colours.length];
  if (done < all) {
    return [el("p.soft", {}, wording("cheats_progress", { done, all })), progressBar(done / all)];
  }
  if (!sheet.unfinished.length) return null;
  const rows = pluralise(sheet.unfinished.length, "row");
  return isBusy
    ? el("p.soft", {}, wording("cheats_thinking", { rows }))
    : button("Think more", buildCheatSheet);
}

/** Return the cheat sheet's rows, under their keys. A row that may yet change has a `~`. */
function sheetRows(
  { first, colours, replies, unfinished, unproved_legend, familiar_legend },
  rules,
) {
  const known = colours.filter((each) => replies.has(each)).map((each) => replies.get(each));
  const isSettled = (reply) =>
    reply.proved && !unfinished.some((other) => other.colours === reply.colours);
  const row = (reply) => {
    const { guess, familiar, claim } = reply;
    return el(
      "li",
      { "data-key": reply.colours },
      // A game of counts shows only the counts, without the word.
      miniRow(`${terms.is_counted ? "" : first}=${reply.colours}`),
      el("span.soft", {}, formatPercent(reply.probability)),
      el(
        "span.play",
        {},
        familiar && el("b", {}, displayWord(familiar)),
        el(
          familiar ? "small" : "b",
          { title: claim },
          displayWord(guess),
          !isSettled(reply) && "~",
        ),
      ),
    );
  };
  const maxColumns = Math.floor(TILES_ACROSS_PAGE / rules.length);
  const columns = Math.min(maxColumns, Math.ceil(known.length / ROWS_DOWN_PAGE));
  return [
    known.length > 0 && el("p.soft", {}, wording("cheats_order")),
    known.some(({ familiar }) => familiar) && el("p.soft", {}, familiar_legend),
    !known.every(isSettled) && el("p.soft", {}, unproved_legend),
    el("ul.cheats", { "--rows": known.length, "--columns": columns }, known.map(row)),
  ];
}
