// This is the static site's web worker. It answers requests with web/service.py, under Pyodide.

import { readPack } from "./packs.js";
import { HOME, installFiles, snapshotStore, startPython } from "./python.js";

/** The worker reports the download's progress at most this often. */
const PROGRESS_MS = 250;
/** A reply with status 503 has the key of a sentence as its text. This one is about storage. */
const NO_STORAGE = [503, "no_storage"];
/** These fields of a request identify its game, and so what a snapshot is warmed up for. */
const GAME_FIELDS = [
  "game",
  "length",
  "boards",
  "language",
  "mode",
  "history",
  "target",
  "today",
  "high_contrast",
];
/**
 * This is the worker's whole state.
 * - `site` is the static site's embedded data, and `base` its address. The page sends both first.
 * - `python` is Pyodide, and `handleRequest` is the function of web/browser.py that answers.
 * - `readyFor` identifies the game that a restored snapshot was warmed up for.
 * - `hasWarmedUp` is true once the first request has had its snapshot seen to.
 */
const state = {};

/**
 * Load the player's files from IndexedDB, or save them there: `direction` is "load" or "save". The
 * connection is then closed, because iOS would close it while the page is in the background.
 */
const syncFiles = (direction) =>
  new Promise((resolve, reject) =>
    state.python.FS.syncfs(direction === "load", (error) => (error ? reject(error) : resolve())),
  ).finally(state.python.FS.filesystems.IDBFS.quit);

/** Run `work` between loading and saving the journal, under a lock that all tabs share. */
function withJournal(work) {
  const loadWorkAndSave = async () => {
    const hasLoadFailed = await syncFiles("load").then(() => false, Boolean);
    if (hasLoadFailed) return NO_STORAGE;
    const result = work();
    return syncFiles("save").then(
      () => result,
      () => NO_STORAGE,
    );
  };
  return navigator.locks?.request("wordsieve", loadWorkAndSave) ?? loadWorkAndSave();
}

/** Download a language's word list if it is needed and missing. Return false if that fails. */
async function ensureWordList({ language, length = 5 }) {
  const list = state.site.languages[`${language} ${length}`];
  if (!list || state.python.FS.analyzePath(`/site/${list.name}`).exists) return true;
  const files = await readPack(new URL(list.path, state.base)).catch(() => null);
  if (files) installFiles(state.python.FS, files);
  return Boolean(files);
}

/** Return the Python module `wordsieve.web.browser`. */
const browserModule = () => state.python.pyimport("wordsieve.web.browser");

/**
 * Save a snapshot of Python warmed up for this request's game, unless the last one already was. The
 * next visit is likely to want the same game as the first request of this one.
 */
function renewSnapshot(body) {
  const options = JSON.stringify(body, GAME_FIELDS);
  const fileTimes = ["history.csv", "journal.json"].map(
    (name) => state.python.FS.analyzePath(`${HOME}/${name}`).object?.mtime,
  );
  const wanted = [options, state.site.version, fileTimes].join();
  state.hasWarmedUp = true;
  if (wanted === state.readyFor) return;
  browserModule().warm_up(state.handleRequest, options);
  snapshotStore(state.site, state.base).save(state.python, wanted).catch(console.warn); // storage may be full
}

/** Return a function that counts the bytes of each pack as they arrive, and tells the page. */
function progressReporter(sizes) {
  const sum = (counts) => Object.values(counts).reduce((total, count) => total + count);
  const arrived = {};
  let reportedAt = 0;
  return (path, bytes) => {
    arrived[path] = Math.min(sizes[path], (arrived[path] ?? 0) + bytes);
    const share = sum(arrived) / sum(sizes);
    if (share < 1 && Date.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = Date.now();
    postMessage({ share });
  };
}

/**
 * Start Python and load the player's files, while reporting the download's progress to the page.
 */
async function startService({ touchPoints }) {
  // Pyodide tells an iPad from a Mac by `maxTouchPoints`, to avoid a bug there. Workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const started = await startPython(state.site, state.base, progressReporter(state.site.packs));
  state.python = started.python;
  const encoded = ([name, text]) => [name, new TextEncoder().encode(text)];
  installFiles(state.python.FS, Object.entries(state.site.remembered).map(encoded));
  state.python.FS.mkdir(HOME);
  state.python.FS.mount(state.python.FS.filesystems.IDBFS, {}, HOME);
  await syncFiles("load").catch(() => {}); // advice needs no storage
  state.readyFor = started.readyFor;
  state.handleRequest = browserModule().start(JSON.stringify(state.site.history), true);
  postMessage({ share: null });
}

/** Answer one request from the page, and return the status and the text of the reply. */
async function answerRequest({ route, body, upload }) {
  if (!(await ensureWordList(body))) {
    return [503, "no_language"];
  }
  if (!state.hasWarmedUp && body.today) renewSnapshot(body);
  const work = () =>
    JSON.parse(state.handleRequest(route, JSON.stringify(body), upload?.bytes, upload?.width ?? 0));
  return route.startsWith("page/journal") ? withJournal(work) : work();
}

self.onmessage = async ({ data }) => {
  try {
    if (data.site) {
      Object.assign(state, { site: data.site, base: data.base });
      await startService(data);
    } else postMessage({ reply: await answerRequest(data) });
  } catch (error) {
    console.error(error);
    await snapshotStore(state.site, state.base)
      .remove()
      .catch(() => {}); // a damaged snapshot may have caused the error
    postMessage({ failure: state.handleRequest ? "fault" : "not_loaded" });
  }
};
