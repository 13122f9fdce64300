// What the player has entered. The game lives in the URL, and the settings in the browser.

const GAME_SETTINGS = ["game", "length", "boards", "language", "mode", "history"];
const DEFAULTS = { game: "", length: "", boards: "", language: "", mode: "", history: "", opener: "", theme: "auto", spoilers: "word" };

export const state = { rows: [], draft: "", avoid: [], exclude: [], settings: { ...DEFAULTS } };

function remembered() {
  try {
    return JSON.parse(localStorage.getItem("wordsieve")) ?? {};
  } catch {
    return {};
  }
}

export function remember() {
  try {
    localStorage.setItem("wordsieve", JSON.stringify(state.settings));
  } catch {
    // Without storage, the settings last as long as the page.
  }
}

/** A row is its word and a string of colours for each board. */
export function parseRow(clue) {
  const [word, colours = ""] = clue.split("=");
  return { word, colours: colours.split(",") };
}

export const clues = () => state.rows.map((row) => `${row.word}=${row.colours.join(",")}`);

export function readUrl() {
  const query = new URLSearchParams(location.hash.slice(1));
  const list = (name) => (query.get(name) ?? "").split(" ").filter(Boolean).slice(0, 99);
  state.settings = { ...state.settings, ...remembered() };
  if (query.has("rows")) for (const name of GAME_SETTINGS) state.settings[name] = query.get(name) ?? "";
  Object.assign(state, {
    rows: list("rows").map(parseRow),
    draft: query.get("draft") ?? "",
    avoid: list("avoid"),
    exclude: list("exclude"),
  });
}

/** With `step`, Back returns to the state before. */
export function writeUrl(step) {
  const query = new URLSearchParams({ rows: clues().join(" ") });
  const extras = { draft: state.draft, avoid: state.avoid.join(" "), exclude: state.exclude.join(" ") };
  for (const name of GAME_SETTINGS) extras[name] = state.settings[name];
  for (const [name, value] of Object.entries(extras)) if (value) query.set(name, value);
  const hash = `#${String(query).replaceAll("%3D", "=").replaceAll("%2C", ",")}`;
  if (hash !== location.hash) history[step ? "pushState" : "replaceState"](null, "", hash);
}

/** The settings as the API names them. Those not chosen are left to the server. */
export function gameOptions() {
  const chosen = GAME_SETTINGS.filter((name) => state.settings[name]);
  return Object.fromEntries(chosen.map((name) => [name, name === "history" ? state.settings[name] === "on" : state.settings[name]]));
}
