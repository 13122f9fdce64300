// This module draws the tabs of a game of several boards.

import { showBoard } from "../actions/play.js";
import { $, COLOURS, el, setChildren } from "../dom.js";
import * as model from "../model/game.js";

/** With at most this many boards, each board's tab has room for its full label. */
const MAX_WIDE_TABS = 4;

/** Draw a tab for each of several boards, with its count of words or the draft's colours on it. */
export function drawTabs({ game, rules, fitting }) {
  const shownBoard = model.shownBoard(game, rules);
  const open = model.draftBoards(game, rules);
  const isWide = rules.boards <= MAX_WIDE_TABS;
  const tabs = Array.from({ length: rules.boards > 1 ? rules.boards : 0 }, (_, board) => {
    const count = fitting?.boards[board]?.count;
    const isOpen = open.includes(board);
    const isColoured = board === shownBoard || game.draft.colours[board];
    const strip =
      game.draft.word &&
      !game.practice &&
      isOpen &&
      isColoured &&
      model.draftColours(game, rules, board);
    const number = count?.toLocaleString("en") ?? "…";
    const short = count?.toLocaleString("en", { notation: "compact" }) ?? "…";
    const [state, brief] = isOpen ? [`${number} left`, short] : ["✓ solved", "✓"];
    return el(
      `button.tab.${isOpen ? "" : "solved"}.${count === 0 ? "problem" : ""}`,
      {
        "aria-label": `Board ${board + 1}: ${state}`,
        "aria-pressed": board === shownBoard,
        "data-key": board,
        onclick: () => showBoard(board),
      },
      el("b", {}, isWide && "Board ", String(board + 1)),
      strip
        ? el(
            "span.strip",
            {},
            strip.map((code) => el(`i.${COLOURS[code]}`)),
          )
        : el("small", {}, isWide ? state : brief),
    );
  });
  const tab = setChildren($("tabs"), tabs) && $("tabs").children[shownBoard];
  if (tab) {
    const minScroll = tab.offsetLeft + tab.offsetWidth - $("tabs").clientWidth;
    $("tabs").scrollLeft = Math.min(tab.offsetLeft, Math.max($("tabs").scrollLeft, minScroll));
  }
}
