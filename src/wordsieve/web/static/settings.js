// The settings sheet, and the theme.

import { $, el } from "./dom.js";
import { fresh, refusedSettings, SWITCHES } from "./questions.js";
import { freshness, site } from "./site.js";
import { store } from "./store.js";

const fields = Object.fromEntries(
  [...$("settings").querySelectorAll("[name]")].map((field) => [field.name, field]),
);
const GAMES = {
  nyt: "NYT",
  "nyt-no-history": "NYT words",
  classic: "Classic",
  all: "All words",
  nerdle: "Nerdle",
  "mini-nerdle": "Mini Nerdle",
  primel: "Primel",
  absurdle: "Absurdle",
  english: "English",
  custom: "Own list",
};

export const labelOf = (name) => fields[name]?.parentElement.firstChild.textContent.trim() ?? name;

/** The service names an option in backticks, and the page has its own name for it. */
export const inPageWords = (text) => text.replace(/`(\w+)`/g, (_, name) => `“${labelOf(name)}”`);

export const isAboutASetting = (note) => /^`\w+` has no effect/.test(note);

export function drawSettings({ game, rules }) {
  const languages = Object.entries(site?.names ?? rules.languages ?? {});
  if (fields.language.options.length === 1) {
    fields.language.append(...languages.map(([value, name]) => el("option", { value }, name)));
  }
  fields.language.parentElement.hidden = fields.language.options.length === 1;
  fields.target.parentElement.hidden = rules.game !== "absurdle";
  const unused = [...(fresh("game")?.notes ?? []), ...(fresh("suggest")?.notes ?? [])].filter(
    isAboutASetting,
  );
  for (const [name, field] of Object.entries(fields)) {
    const value = store.settings[name];
    if (SWITCHES.includes(name))
      field.checked = value
        ? value === "on"
        : name === "history" && (rules.game !== "nyt-no-history" || Boolean(game.practice));
    else if (field !== document.activeElement || field.options) {
      field.value = value;
      if (field.selectedIndex < 0)
        field.value = name === "game" ? "nyt" : (rules[name] ?? field.options[0].value);
    }
    const note = refusedSettings()[name] ?? unused.find((text) => text.startsWith(`\`${name}\``));
    $(`${name}-note`).textContent = inPageWords(note ?? "");
  }
  document.documentElement.dataset.theme = store.settings.theme;
  const lists = GAMES[rules.game] ?? fields.language.selectedOptions[0]?.text;
  const mode = fields.mode.querySelector(`[value="${CSS.escape(rules.mode)}"]`)?.text.split(":")[0];
  $("playing").textContent = [game.practice ? "Practice" : rules.game && lists, mode]
    .filter(Boolean)
    .join(" · ");
}

export function setUpSettings(onChange) {
  for (let n = 2; n <= 15; n++) fields.length.append(el("option", {}, String(n)));
  for (let n = 1; n <= 32; n++) fields.boards.append(el("option", {}, String(n)));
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
