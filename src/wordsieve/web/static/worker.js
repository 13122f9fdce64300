// The static site's way to web/service.py: Python and the engine, under Pyodide.

import { filesIn, HOME, install, snapshotsOf, startPython } from "./python.js";

const NO_STORAGE = "This browser will not keep the journal. Allow site data, or free some space.";
const OF_THE_GAME = "game length boards language mode history target today high_contrast".split(
  " ",
);
let isFirstQuestion = true;
let readyFor;
let python;
let answer;
let site;
let base;

/**
 * The player's own files are the same as on a computer, and are kept in IndexedDB. iOS closes the
 * connection of a page in the background, so none is kept.
 */
const sync = (way) =>
  new Promise((resolve, reject) =>
    python.FS.syncfs(way === "load", (error) => (error ? reject(error) : resolve())),
  ).finally(python.FS.filesystems.IDBFS.quit);

/** Tabs take turns with the journal, and each starts from what the last one saved. */
function withJournal(work) {
  const turn = async () => {
    if (await sync("load").then(() => false, Boolean)) return [503, NO_STORAGE];
    const result = work();
    return sync("save").then(
      () => result,
      () => [503, NO_STORAGE],
    );
  };
  return navigator.locks?.request("wordsieve", turn) ?? turn();
}

/** The language's list is fetched when it is first wanted. Says whether it is there. */
async function hasList({ language, length = 5 }) {
  const list = site.languages[`${language} ${length}`];
  if (!list || python.FS.analyzePath(`/site/${list.name}`).exists) return true;
  const files = await filesIn(new URL(list.path, base)).catch(() => null);
  if (files) install(python.FS, files);
  return Boolean(files);
}

const service = () => python.pyimport("wordsieve.web.browser");

/** The first question of a visit says which game the next visit is likely to want too. */
function renewSnapshot(body) {
  const options = JSON.stringify(body, OF_THE_GAME);
  const ownAnswers = ["history.csv", "journal.json"].map(
    (name) => python.FS.analyzePath(`${HOME}/${name}`).object?.mtime,
  );
  const wanted = [options, site.version, ownAnswers].join();
  isFirstQuestion = false;
  if (wanted === readyFor) return;
  service().warm_up(answer, options);
  snapshotsOf(site, base).keep(python, wanted).catch(console.warn); // there may be no room
}

async function start({ touchPoints }) {
  // By this Pyodide tells an iPad from a Mac, to avoid a fault there, and a worker lacks it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const total = Object.values(site.packs).reduce((sum, size) => sum + size);
  let done = 0;
  const started = await startPython(site, base, (bytes) => {
    const before = Math.floor((50 * done) / total);
    done += bytes;
    if (Math.floor((50 * done) / total) > before) postMessage({ share: done / total });
  });
  python = started.python;
  const encoded = ([name, text]) => [name, new TextEncoder().encode(text)];
  install(python.FS, Object.entries(site.remembered).map(encoded));
  python.FS.mkdir(HOME);
  python.FS.mount(python.FS.filesystems.IDBFS, {}, HOME);
  await sync("load").catch(() => {}); // advice needs no storage
  readyFor = started.readyFor;
  answer = service().start(JSON.stringify(site.history), true);
  postMessage({ share: null });
}

async function reply({ route, body, upload }) {
  if (!(await hasList(body)))
    return [503, "That language could not be loaded. Check your connection."];
  if (isFirstQuestion && body.today) renewSnapshot(body);
  const work = () =>
    JSON.parse(answer(route, JSON.stringify(body), upload?.bytes, upload?.width ?? 0));
  return route.startsWith("page/journal") ? withJournal(work) : work();
}

self.onmessage = async ({ data }) => {
  try {
    if (data.site) {
      ({ site, base } = data);
      await start(data);
    } else postMessage({ reply: await reply(data) });
  } catch (error) {
    console.error(error);
    await snapshotsOf(site, base)
      .drop()
      .catch(() => {}); // in case that was the cause
    const failure = answer
      ? "The solver met a fault."
      : "The solver could not be loaded. Check your connection.";
    postMessage({ failure });
  }
};
