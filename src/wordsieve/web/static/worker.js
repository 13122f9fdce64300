// This is the static site's web worker. It answers requests with web/service.py, under Pyodide.

import { HOME, installFiles, readPack, snapshotStore, startPython } from "./python.js";

const NO_STORAGE_MESSAGE =
  "This browser will not keep the journal. Allow site data, or free some space.";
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
let isFirstRequest = true;
/**
 * This identifies the game that the restored snapshot was warmed up for, if there was a snapshot.
 */
let readyFor;
let python;
/** This Python function, from web/browser.py, answers one request. */
let handleRequest;
/** This is the static site's embedded data, which the page sends in its first message. */
let site;
let baseUrl;

/**
 * Load the player's files from IndexedDB, or save them there: `direction` is "load" or "save". The
 * connection is then closed, because iOS would close it while the page is in the background.
 */
const syncFiles = (direction) =>
  new Promise((resolve, reject) =>
    python.FS.syncfs(direction === "load", (error) => (error ? reject(error) : resolve())),
  ).finally(python.FS.filesystems.IDBFS.quit);

/** Run `work` between loading and saving the journal, under a lock that all tabs share. */
function withJournal(work) {
  const loadWorkAndSave = async () => {
    const hasLoadFailed = await syncFiles("load").then(() => false, Boolean);
    if (hasLoadFailed) return [503, NO_STORAGE_MESSAGE];
    const result = work();
    return syncFiles("save").then(
      () => result,
      () => [503, NO_STORAGE_MESSAGE],
    );
  };
  return navigator.locks?.request("wordsieve", loadWorkAndSave) ?? loadWorkAndSave();
}

/** Download a language's word list if it is needed and missing. Return false if that fails. */
async function ensureWordList({ language, length = 5 }) {
  const list = site.languages[`${language} ${length}`];
  if (!list || python.FS.analyzePath(`/site/${list.name}`).exists) return true;
  const files = await readPack(new URL(list.path, baseUrl)).catch(() => null);
  if (files) installFiles(python.FS, files);
  return Boolean(files);
}

/** Return the Python module `wordsieve.web.browser`. */
const browserModule = () => python.pyimport("wordsieve.web.browser");

/**
 * Save a snapshot of Python warmed up for this request's game, unless the last one already was. The
 * next visit is likely to want the same game as the first request of this one.
 */
function renewSnapshot(body) {
  const options = JSON.stringify(body, GAME_FIELDS);
  const fileTimes = ["history.csv", "journal.json"].map(
    (name) => python.FS.analyzePath(`${HOME}/${name}`).object?.mtime,
  );
  const wanted = [options, site.version, fileTimes].join();
  isFirstRequest = false;
  if (wanted === readyFor) return;
  browserModule().warm_up(handleRequest, options);
  snapshotStore(site, baseUrl).save(python, wanted).catch(console.warn); // storage may be full
}

/**
 * Start Python and load the player's files, while reporting the download's progress to the page.
 */
async function startService({ touchPoints }) {
  // Pyodide tells an iPad from a Mac by `maxTouchPoints`, to avoid a bug there. Workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const total = Object.values(site.packs).reduce((sum, size) => sum + size);
  let done = 0;
  const started = await startPython(site, baseUrl, (bytes) => {
    const before = Math.floor((50 * done) / total);
    done += bytes;
    if (Math.floor((50 * done) / total) > before) postMessage({ share: done / total });
  });
  python = started.python;
  const encoded = ([name, text]) => [name, new TextEncoder().encode(text)];
  installFiles(python.FS, Object.entries(site.remembered).map(encoded));
  python.FS.mkdir(HOME);
  python.FS.mount(python.FS.filesystems.IDBFS, {}, HOME);
  await syncFiles("load").catch(() => {}); // advice needs no storage
  readyFor = started.readyFor;
  handleRequest = browserModule().start(JSON.stringify(site.history), true);
  postMessage({ share: null });
}

/** Answer one request from the page, and return the status and the text of the reply. */
async function answerRequest({ route, body, upload }) {
  if (!(await ensureWordList(body))) {
    return [503, "That language could not be loaded. Check your connection."];
  }
  if (isFirstRequest && body.today) renewSnapshot(body);
  const work = () =>
    JSON.parse(handleRequest(route, JSON.stringify(body), upload?.bytes, upload?.width ?? 0));
  return route.startsWith("page/journal") ? withJournal(work) : work();
}

self.onmessage = async ({ data }) => {
  try {
    if (data.site) {
      ({ site, base: baseUrl } = data);
      await startService(data);
    } else postMessage({ reply: await answerRequest(data) });
  } catch (error) {
    console.error(error);
    await snapshotStore(site, baseUrl)
      .remove()
      .catch(() => {}); // a damaged snapshot may have caused the error
    const failure = handleRequest
      ? "The solver met a fault."
      : "The solver could not be loaded. Check your connection.";
    postMessage({ failure });
  }
};
