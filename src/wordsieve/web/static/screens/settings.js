// This module draws the Settings sheet, and gives games, modes and settings their names.

import { changeSettings } from "../actions/games.js";
import { updatePastAnswers } from "../actions/past-answers.js";
import { $, el } from "../dom.js";
import {
  boardGames,
  defaultGame,
  defaultGameForBoards,
  games,
  isDefaultGame,
  limits,
  serverOptions,
} from "../model/catalogue.js";
import { CHECKBOX_SETTINGS, currentRules, refusedSettings } from "../service/questions.js";
import { pastAnswersSentence, site } from "../service/site.js";
import { hasIncompatibleRows } from "../state/settings.js";
import { store } from "../state/store.js";
import { wording } from "../text.js";

/**
 * In the Game menu, the value of a game such as Quordle is this prefix and its number of boards.
 */
const BOARDS_PREFIX = "boards=";
/** This maps each setting's name to its form field in the Settings sheet. */
const fields = Object.fromEntries(
  [...$("settings").querySelectorAll("[name]")].map((field) => [field.name, field]),
);

/** Return the label that a setting has in the Settings dialog. */
export const settingLabel = (name) =>
  fields[name]?.parentElement.firstChild.textContent.trim() ?? name;

/** Return a message from the service with each option in backticks replaced by its label. */
export const withSettingLabels = (text) =>
  text.replace(/`(\w+)`/g, (_, name) => `“${settingLabel(name)}”`);

/**
 * Return a name such as "Quordle" if these rules are Wordle on several boards, or else undefined.
 */
const multiBoardName = ({ variant, boards }) =>
  variant.name === defaultGameForBoards ? boardGames[boards] : undefined;

/** Return a game's name for display, such as "Quordle", "German" or "Nerdle, 2 boards". */
export function gameLabel(rules) {
  const languageName =
    rules.language && fields.language.querySelector(`[value=${CSS.escape(rules.language)}]`)?.text;
  const boards = rules.boards > 1 ? `, ${rules.boards} boards` : "";
  return multiBoardName(rules) ?? `${languageName || rules.variant.label}${boards}`;
}

/** Return the name of the game's mode for display, such as "Hard". */
export const modeLabel = ({ mode }) =>
  fields.mode.querySelector(`[value="${CSS.escape(mode)}"]`)?.dataset.name;

/** Return the value of the option in the Game menu that matches these rules. */
function gameMenuValue(rules) {
  if (multiBoardName(rules)) return BOARDS_PREFIX + rules.boards;
  if (isDefaultGame(rules.variant)) return defaultGame;
  if (rules.variant.isOffered) return rules.variant.name;
  const isAsStarted = serverOptions.fixedSettings.includes("game") && !store.settings.game;
  return isAsStarted && !store.settings.language ? "" : "other";
}

/** Show the settings in force in their sheet. */
export function drawSettings({ game, rules }) {
  const hasOwnRule = !rules.variant.hasUsualRule;
  const languages = Object.entries(site?.names ?? rules.languages ?? {});
  if (fields.language.options.length === 1) {
    fields.language.append(...languages.map(([value, name]) => el("option", { value }, name)));
  }
  fields.language.parentElement.hidden = fields.language.options.length === 1 || hasOwnRule;
  fields.length.parentElement.hidden = hasOwnRule; // changing it would switch to another game
  fields.target.parentElement.hidden = !rules.variant.applicableOptions.includes("target");
  fields.history.parentElement.hidden = !rules.variant.isDaily;
  fields.game.querySelector("[value=other]").text = gameLabel({ ...rules, boards: 1 });
  const inForce = {
    game: gameMenuValue(rules),
    length: rules.length,
    boards: rules.boards,
    mode: rules.mode,
    language: rules.language ?? store.settings.language,
    history: game.practice ? store.settings.history !== "off" : rules.variant.hasPuzzles,
    common: store.settings.common === "on",
  };
  for (const [name, field] of Object.entries(fields)) {
    const note = refusedSettings()[name];
    // A refused setting keeps its chosen value, above the reason, so that it can be changed.
    const value =
      note && name !== "game" ? store.settings[name] : (inForce[name] ?? store.settings[name]);
    if (CHECKBOX_SETTINGS.includes(name)) field.checked = value === true || value === "on";
    else if (field !== document.activeElement || field.options) field.value = value;
    if (field.selectedIndex < 0) field.value = inForce[name] ?? field.options[0].value;
    $(`${name}-note`).textContent = withSettingLabels(note ?? "");
  }
  $("automatic").checked = store.pastAnswers.automatic;
  $("fetch-status").textContent = withSettingLabels(store.pastAnswers.status);
}

/** Return all the settings to change when one is chosen, so that no other silently overrides it. */
function impliedSettings(name, value) {
  if (name === "game") {
    const cleared = { length: "", language: "" };
    if (value.startsWith(BOARDS_PREFIX)) {
      return { ...cleared, game: defaultGame, boards: value.slice(BOARDS_PREFIX.length) };
    }
    return { ...cleared, game: value, ...(multiBoardName(currentRules()) && { boards: "" }) };
  }
  const endsGame =
    ["length", "language"].includes(name) && hasIncompatibleRows(store.settings.game);
  return { [name]: value, ...(endsGame && { game: "" }) };
}

/** Add the options of the Game, Letters and Boards menus. */
function fillMenus() {
  const option = (value, label, title = "") => el("option", { value, title }, label);
  for (const name of ["length", "boards"]) {
    const [min, max] = limits[name];
    for (let n = min; n <= max; n++) fields[name].append(el("option", {}, String(n)));
  }
  const [first, ...others] = Object.values(games)
    .filter(({ isOffered }) => isOffered)
    .map(({ name, label, about }) => option(name, label, about));
  const multiBoardGames = Object.entries(boardGames).map(([n, name]) =>
    option(BOARDS_PREFIX + n, name),
  );
  if (serverOptions.fixedSettings.includes("game")) fields.game.append(option("", "As started"));
  fields.game.append(first, ...multiBoardGames, ...others);
}

/** Fill the Settings dialog's menus, and attach its event handlers. */
export function setUpSettings() {
  fillMenus();
  for (const [name, field] of Object.entries(fields)) {
    field.parentElement.after(el("p.problem", { id: `${name}-note` }));
    field.setAttribute("aria-describedby", `${name}-note`);
    field.onchange = () => {
      const checked = field.checked ? "on" : "off";
      const value = CHECKBOX_SETTINGS.includes(name) ? checked : field.value.trim();
      changeSettings(impliedSettings(name, value));
    };
  }
  $("automatic").parentElement.hidden = Boolean(site);
  $("automatic").onchange = ({ target }) => updatePastAnswers(target.checked);
  if (site) {
    const credits = el("a", { href: site.credits }, "Credits and licences");
    $("about").append(` ${pastAnswersSentence()} ${wording("runs_locally")} `, credits);
  }
}
