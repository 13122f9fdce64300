// This module runs the static site's web worker from the page's side. The worker gets one request
// at a time, so that a request cancelled while it waits is never started.

import { runLater, stopTask, store, update } from "../state/store.js";
import { wording } from "../text.js";
import { loadEarlyWords } from "./early-words.js";
import { enableOfflineUse, site } from "./site.js";

/** A download has stalled if no byte arrives for this long. */
const STALL_MS = 10_000;
/** Python's own script is loaded with no reports of progress, and is given this long. */
const START_MS = 90_000;

/** Record what fraction of the solver has been downloaded, and watch for the download to stall. */
function reportProgress(share) {
  const stall = () => update("solver", { isStalled: true });
  if (share === null) stopTask("stall");
  else runLater("stall", share < 1 ? STALL_MS : START_MS, stall);
  update("solver", { share, isStalled: false });
}

/** Start the web worker, which then downloads and starts Python. */
function startWorker() {
  const worker = new Worker(`${site.app}/worker.js`, { type: "module" });
  worker.onerror = () => stopWorker("not_loaded");
  worker.onmessage = ({ data }) => {
    if (data.failure) return stopWorker(data.failure);
    if (data.reply) {
      store.solver.running.resolve(data.reply);
      store.solver.running = null;
    } else if (data.share === null) enableOfflineUse();
    if (!data.reply) reportProgress(data.share);
    sendNextRequest();
  };
  const { proved, starts, ...needed } = site;
  worker.postMessage({
    site: needed,
    base: document.baseURI,
    touchPoints: navigator.maxTouchPoints,
  });
  store.solver.worker = worker;
  reportProgress(0);
}

/**
 * Start loading the static site's solver. A first visit fetches the day's words before Python, so
 * that on a slow link they have it to themselves. `options` describe the game.
 */
export async function startSolver(options) {
  update("solver", { share: 0 });
  if (!navigator.serviceWorker?.controller) await loadEarlyWords(options);
  store.solver.mayStart = true;
  startWorker();
}

/**
 * Stop the worker, and reject its running and waiting requests with the sentence that has this key.
 * The next request starts a new worker.
 */
export function stopWorker(reason) {
  const { running, queue, worker } = store.solver;
  for (const job of [running, ...queue]) job?.reject(new Error(wording(reason)));
  worker?.terminate();
  stopTask("stall");
  Object.assign(store.solver, { worker: null, running: null, queue: [], isStalled: false });
}

/** Send the worker the oldest request that is still wanted, if the worker is ready and idle. */
function sendNextRequest() {
  const { solver } = store;
  while (solver.queue[0]?.signal?.aborted) solver.queue.shift().reject(new Error("cancelled"));
  if (!solver.queue.length || !solver.mayStart) return;
  if (!solver.worker) startWorker();
  if (solver.running || solver.share !== null) return;
  solver.running = solver.queue.shift();
  solver.worker.postMessage(solver.running.message);
}

/** Queue a request for the worker, and return the status and the text of its reply. */
export async function askWorker(route, body, signal, file) {
  const readUpload = route === "image" ? readPixels : readBytes;
  const message = { route, body, upload: file && (await readUpload(file)) };
  if (message.upload === null) {
    return [422, JSON.stringify({ detail: wording("not_a_picture") })];
  }
  return new Promise((resolve, reject) => {
    store.solver.queue.push({ message, signal, resolve, reject });
    sendNextRequest();
  });
}

/** Return a file's bytes, in the form that the worker takes as an upload. */
const readBytes = async (file) => ({ bytes: new Uint8Array(await file.arrayBuffer()) });

/**
 * Return a picture's width and RGBA bytes, or null if the browser cannot decode it. A large picture
 * is scaled down, to spare a phone's memory.
 */
async function readPixels(file) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  const scale = Math.min(1, Math.sqrt(2e6 / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  );
  Object.assign(canvas, { fillStyle: "white", imageSmoothingQuality: "high" });
  canvas.fillRect(0, 0, width, height);
  canvas.drawImage(bitmap, 0, 0, width, height);
  return { width, bytes: new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer) };
}
