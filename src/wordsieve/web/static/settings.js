// The settings dialog, and the theme.

import { $, el } from "./dom.js";
import { remember, state } from "./state.js";

const form = $("settings").querySelector("form");

function numbers(name, first, last) {
  for (let number = first; number <= last; number++) form.elements.namedItem(name).append(el("option", {}, String(number)));
}

/** Show the settings in force: the player's own, or else the server's. */
export function showSettings(game) {
  const languages = form.elements.language;
  if (game && languages.options.length === 1) {
    languages.append(...Object.entries(game.languages).map(([value, name]) => el("option", { value }, name)));
    languages.parentElement.hidden = languages.options.length === 1;
  }
  const values = { ...state.settings };
  for (const name of ["length", "mode", "boards"]) values[name] ||= game?.[name];
  for (const field of form.querySelectorAll("[name]")) {
    if (field.type === "checkbox") field.checked = values.history ? values.history === "on" : game?.game !== "nyt-no-history";
    else if (field !== document.activeElement) field.value = values[field.name] ?? "";
  }
  $("spoilers").value = values.spoilers;
  document.documentElement.dataset.theme = values.theme;
}

export function setUpSettings(onChange) {
  numbers("length", 2, 15);
  numbers("boards", 1, 32);
  const change = (name, value) => {
    state.settings[name] = value;
    remember();
    onChange(name);
  };
  form.onchange = ({ target }) =>
    change(target.name, target.type === "checkbox" ? (target.checked ? "on" : "off") : target.value.trim());
  $("spoilers").onchange = ({ target }) => change("spoilers", target.value);
  $("open-settings").onclick = () => $("settings").showModal();
}
