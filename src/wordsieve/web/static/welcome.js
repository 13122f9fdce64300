// What stands in place of the rows until one is played.

import { queryOf } from "./address.js";
import { usual } from "./catalogue.js";
import { button, capitals, el, terms } from "./dom.js";
import { nameOfGame } from "./settings.js";
import { share } from "./share.js";
import { freshness, site } from "./site.js";

export function welcome(view, actions) {
  if (view.game.practice) return invitation(view);
  const { variant, game } = view.rules;
  const choice = (spoilers, text) =>
    button(text, () => actions.choose({ spoilers }), "", {
      "aria-pressed": view.reveal === spoilers,
    });
  const how = variant.hasAdversary
    ? `Enter each ${terms.word} here, and ${variant.title}'s reply is filled in.`
    : `Play each ${terms.word} in your own game. Then copy it here, with the ${terms.is_counted ? "counts" : "colours"} it got.`;
  return el(
    "div.welcome",
    {},
    el("h2", {}, `Help with ${nameOfGame(view.rules) ?? variant.title}`),
    el("p", {}, terms.tip ? `${variant.lies ? variant.rule : ""} ${terms.tip}` : how),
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
      site && game && variant.hasPuzzles && el("p.soft", {}, freshness()),
      button("Other games", actions.openSettings),
    ),
  );
}

/** The link names the lists, since a friend's own settings might choose others. */
function invitation({ game, rules }) {
  if (rules.variant.hasAdversary) {
    const aim = rules.target ? `Corner it on ${capitals(rules.target)}` : "Corner the adversary";
    const how = `There is no hidden ${terms.word}. Each reply keeps as many as it can.`;
    return el("div.welcome", {}, el("h2", {}, aim), el("p.soft", {}, how));
  }
  const link = new URL(location.href);
  const query = queryOf(link.hash);
  query.delete("draft");
  if (rules.game && rules.variant.isOffered) query.set("game", rules.game);
  else if (rules.game && rules.variant.isDaily) query.set("game", usual);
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
      share({ url: link.href }, link.href, target, target.previousSibling),
    ),
  );
}
