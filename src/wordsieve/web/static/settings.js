// The settings sheet, the theme, and the header's line about the game.

import { boardGames, games, limits, started, usual } from "./catalogue.js";
import { $, el } from "./dom.js";
import { refusedSettings, rules as rulesInForce, SWITCHES } from "./questions.js";
import { freshness, site } from "./site.js";
import { standsApart, store } from "./store.js";

const BOARDS = "boards="; // begins the value of a game that is Wordle on several boards
const fields = Object.fromEntries(
  [...$("settings").querySelectorAll("[name]")].map((field) => [field.name, field]),
);

export const labelOf = (name) => fields[name]?.parentElement.firstChild.textContent.trim() ?? name;

/** The service names an option in backticks, and the page has its own name for it. */
export const inPageWords = (text) => text.replace(/`(\w+)`/g, (_, name) => `“${labelOf(name)}”`);

/** Quordle or the like, if these are the rules of one. */
export const nameOfGame = ({ variant, boards }) =>
  variant.isDaily ? boardGames[boards] : undefined;

/** Such as `Quordle`, `German` or `Nerdle, 2 boards`. */
export function gameInWords(rules) {
  const lists =
    rules.language && fields.language.querySelector(`[value=${CSS.escape(rules.language)}]`)?.text;
  const boards = rules.boards > 1 ? `, ${rules.boards} boards` : "";
  return nameOfGame(rules) ?? `${lists || rules.variant.label}${boards}`;
}

export const modeInWords = ({ mode }) =>
  fields.mode.querySelector(`[value="${CSS.escape(mode)}"]`)?.dataset.name;

function gameInForce(rules) {
  if (nameOfGame(rules)) return BOARDS + rules.boards;
  if (rules.variant.isDaily) return usual;
  if (rules.variant.isOffered) return rules.variant.name;
  const isAsStarted = started.decides.includes("game") && !store.settings.game;
  return isAsStarted && !store.settings.language ? "" : "other";
}

export function drawSettings({ game, rules }) {
  const hasOwnRule = !rules.variant.hasUsualRule;
  const languages = Object.entries(site?.names ?? rules.languages ?? {});
  if (fields.language.options.length === 1) {
    fields.language.append(...languages.map(([value, name]) => el("option", { value }, name)));
  }
  fields.language.parentElement.hidden = fields.language.options.length === 1 || hasOwnRule;
  fields.length.parentElement.hidden = hasOwnRule; // either would end the game, and its rule
  $("open-cheats").hidden = rules.variant.lies;
  fields.target.parentElement.hidden = !rules.variant.heeds.includes("target");
  fields.history.parentElement.hidden = !rules.variant.isDaily;
  fields.game.querySelector("[value=other]").text = gameInWords({ ...rules, boards: 1 });
  const inForce = {
    game: gameInForce(rules),
    length: rules.length,
    boards: rules.boards,
    mode: rules.mode,
    language: rules.language ?? store.settings.language,
    history: game.practice ? store.settings.history !== "off" : rules.variant.hasPuzzles,
    common: store.settings.common === "on",
  };
  for (const [name, field] of Object.entries(fields)) {
    const note = refusedSettings()[name];
    // One that is not in force stays as it was chosen, above its note, so that it can be changed.
    const value =
      note && name !== "game" ? store.settings[name] : (inForce[name] ?? store.settings[name]);
    if (SWITCHES.includes(name)) field.checked = value === true || value === "on";
    else if (field !== document.activeElement || field.options) field.value = value;
    if (field.selectedIndex < 0) field.value = inForce[name] ?? field.options[0].value;
    $(`${name}-note`).textContent = inPageWords(note ?? "");
  }
  document.documentElement.dataset.theme = store.settings.theme;
  const what = game.practice ? "Practice" : rules.game && gameInWords(rules);
  const mode = hasOwnRule ? game.practice && rules.variant.label : modeInWords(rules);
  $("playing").textContent = [what, mode].filter(Boolean).join(" · ");
}

/** One choice can settle others, so that none is left to override it unseen. */
function settingsFor(name, value) {
  if (name === "game") {
    const lists = { length: "", language: "" };
    if (value.startsWith(BOARDS))
      return { ...lists, game: usual, boards: value.slice(BOARDS.length) };
    return { ...lists, game: value, ...(nameOfGame(rulesInForce()) && { boards: "" }) };
  }
  const endsGame = ["length", "language"].includes(name) && standsApart(store.settings.game);
  return { [name]: value, ...(endsGame && { game: "" }) };
}

function addChoices() {
  const option = (value, label, title = "") => el("option", { value, title }, label);
  for (const name of ["length", "boards"]) {
    const [least, most] = limits[name];
    for (let n = least; n <= most; n++) fields[name].append(el("option", {}, String(n)));
  }
  const [first, ...others] = Object.values(games)
    .filter(({ isOffered }) => isOffered)
    .map(({ name, label, about }) => option(name, label, about));
  const several = Object.entries(boardGames).map(([n, name]) => option(BOARDS + n, name));
  if (started.decides.includes("game")) fields.game.append(option("", "As started"));
  fields.game.append(first, ...several, ...others);
}

export function setUpSettings(actions) {
  addChoices();
  for (const [name, field] of Object.entries(fields)) {
    field.parentElement.after(el("p.problem", { id: `${name}-note` }));
    field.setAttribute("aria-describedby", `${name}-note`);
    field.onchange = () => {
      const checked = field.checked ? "on" : "off";
      const value = SWITCHES.includes(name) ? checked : field.value.trim();
      actions.choose(settingsFor(name, value));
    };
  }
  if (site) {
    const credits = el("a", { href: site.credits }, "Credits and licences");
    $("about").append(
      ` ${freshness()} It runs on your device, and sends nothing anywhere. `,
      credits,
    );
  }
}
