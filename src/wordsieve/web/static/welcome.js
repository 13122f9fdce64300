// This module builds the welcome screen, which stands in for the rows until one is played.

import { parseHash } from "./address.js";
import { defaultGame, isDefaultGame, wording } from "./catalogue.js";
import { button, displayWord, el, terms } from "./dom.js";
import { multiBoardName } from "./settings.js";
import { shareOrCopy } from "./share.js";
import { pastAnswersSentence, site } from "./site.js";

/** Return the welcome screen, which says how to play and asks how much advice to show. */
export function welcomeScreen(view, actions) {
  if (view.game.practice) return practiceWelcome(view);
  const { variant, game } = view.rules;
  const choice = (spoilers, text) =>
    button(text, () => actions.changeSettings({ spoilers }), "", {
      "aria-pressed": view.reveal === spoilers,
    });
  const instructions = variant.hasAdversary
    ? `Enter each ${terms.word} here, and ${variant.title}'s reply is filled in. If the site's differs, tap the row to correct it.`
    : `Play each ${terms.word} in your own game. Then copy it here, with the ${terms.is_counted ? "counts" : "colours"} it got.`;
  return el(
    "div.welcome",
    {},
    el("h2", {}, `Help with ${multiBoardName(view.rules) ?? variant.title}`),
    el("p", {}, terms.tip ? `${variant.lies ? variant.rule : ""} ${terms.tip}` : instructions),
    el(
      "div.choices",
      { role: "group", "aria-label": "What to show" },
      choice("words", `The ${terms.words} that fit`),
      choice("hint", "Only a hint"),
      choice("word", "The best guess"),
    ),
    el(
      "div.line",
      {},
      site && game && variant.hasPuzzles && el("p.soft", {}, pastAnswersSentence()),
      button("Other games", actions.openSettings),
    ),
  );
}

/**
 * Return the welcome screen of a practice game, with a link that gives a friend the same word. The
 * link names the game, since the friend's own settings might choose another.
 */
function practiceWelcome({ game, rules }) {
  if (rules.variant.hasAdversary) {
    const aim = rules.target ? `Corner it on ${displayWord(rules.target)}` : wording("corner");
    const how = `There is no hidden ${terms.word}. Each reply keeps as many as it can.`;
    return el("div.welcome", {}, el("h2", {}, aim), el("p.soft", {}, how));
  }
  const link = new URL(location.href);
  const query = parseHash(link.hash);
  query.delete("draft");
  if (rules.game && rules.variant.isOffered) query.set("game", rules.game);
  else if (rules.game && isDefaultGame(rules.variant)) query.set("game", defaultGame);
  link.hash = query;
  const who = site ? "your friends" : "anyone who can reach it";
  return el(
    "div.welcome",
    {},
    el("h2", {}, `Practice ${terms.word} ${game.practice}`),
    rules.variant.rule && el("p", {}, rules.variant.rule),
    el("p.soft", {}, `This link gives ${who} the same ${terms.word}.`),
    el("code", {}, link.href),
    button("Share", ({ target }) =>
      shareOrCopy({ url: link.href }, link.href, target, target.previousSibling),
    ),
  );
}
