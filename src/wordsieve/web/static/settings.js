// The settings sheet, and the theme.

import { games, limits, usual } from "./catalogue.js";
import { $, el } from "./dom.js";
import { fresh, refusedSettings, SWITCHES } from "./questions.js";
import { freshness, site } from "./site.js";
import { store } from "./store.js";

const fields = Object.fromEntries(
  [...$("settings").querySelectorAll("[name]")].map((field) => [field.name, field]),
);

export const labelOf = (name) => fields[name]?.parentElement.firstChild.textContent.trim() ?? name;

/** The service names an option in backticks, and the page has its own name for it. */
export const inPageWords = (text) => text.replace(/`(\w+)`/g, (_, name) => `“${labelOf(name)}”`);

export function drawSettings({ game, rules }) {
  const languages = Object.entries(site?.names ?? rules.languages ?? {});
  if (fields.language.options.length === 1) {
    fields.language.append(...languages.map(([value, name]) => el("option", { value }, name)));
  }
  fields.language.parentElement.hidden = fields.language.options.length === 1;
  fields.target.parentElement.hidden = !rules.variant.heeds.includes("target");
  const unused = { ...fresh("suggest")?.page.unused, ...fresh("game")?.page.unused };
  const isWithoutHistory = rules.variant.isDaily && !rules.variant.hasPuzzles && !game.practice;
  for (const [name, field] of Object.entries(fields)) {
    const value = store.settings[name];
    if (SWITCHES.includes(name)) {
      field.checked = value ? value === "on" : name === "history" && !isWithoutHistory;
    } else if (field !== document.activeElement || field.options) {
      field.value = value;
      if (field.selectedIndex < 0)
        field.value = name === "game" ? usual : (rules[name] ?? field.options[0].value);
    }
    const note = refusedSettings()[name] ?? unused[name];
    $(`${name}-note`).textContent = inPageWords(note ?? "");
  }
  document.documentElement.dataset.theme = store.settings.theme;
  const lists = (rules.language && fields.language.selectedOptions[0]?.text) || rules.variant.label;
  const mode = fields.mode.querySelector(`[value="${CSS.escape(rules.mode)}"]`)?.dataset.name;
  $("playing").textContent = [game.practice ? "Practice" : rules.game && lists, mode]
    .filter(Boolean)
    .join(" · ");
}

export function setUpSettings(onChange) {
  for (const name of ["length", "boards"]) {
    const [least, most] = limits[name];
    for (let n = least; n <= most; n++) fields[name].append(el("option", {}, String(n)));
  }
  for (const [value, { label, about, isOffered }] of Object.entries(games)) {
    if (isOffered) fields.game.append(el("option", { value, title: about }, label));
  }
  for (const [name, field] of Object.entries(fields)) {
    field.parentElement.after(el("p.problem", { id: `${name}-note` }));
    field.setAttribute("aria-describedby", `${name}-note`);
    field.onchange = () =>
      onChange(name, SWITCHES.includes(name) ? (field.checked ? "on" : "off") : field.value.trim());
  }
  if (site) {
    fields.game.options[0].remove();
    const credits = el("a", { href: site.credits }, "Credits and licences");
    $("about").append(
      ` ${freshness()} It runs on your device, and sends nothing anywhere. `,
      credits,
    );
  }
}
