// This module runs the static site's web worker from the page's side. The worker gets one request
// at a time, so that a request cancelled while it waits is never started.

import { enableOfflineUse, site } from "./site.js";

/**
 * `loading.share` is the fraction of the solver that has been downloaded, or null once it is ready.
 */
export const loading = { share: site ? 0 : null, onChange: () => {} };
/** These requests are waiting for the worker to be free. */
const queue = [];
let worker = null;
/** This is the request that the worker is answering, or null if it is idle. */
let runningRequest = null;

/** Record what fraction of the solver has been downloaded, and redraw the page. */
function reportProgress(share) {
  loading.share = share;
  loading.onChange();
}

/** Start the web worker, which then downloads and starts Python. */
function startWorker() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => abortWorker("The solver could not be loaded. Check your connection.");
  worker.onmessage = ({ data }) => {
    if (data.failure) return abortWorker(data.failure);
    if (data.reply) {
      runningRequest.resolve(data.reply);
      runningRequest = null;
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
  reportProgress(0);
}

/** Stop the worker, and reject its running and waiting requests with this message. */
function abortWorker(message) {
  for (const job of [runningRequest, ...queue.splice(0)]) job?.reject(new Error(message));
  worker?.terminate();
  worker = null;
  runningRequest = null;
}

/** Stop the worker because the player has given up waiting. The next request starts a new one. */
export const stopWorker = () => abortWorker("The solver was stopped.");

/** Send the worker the oldest request that is still wanted, if the worker is ready and idle. */
function sendNextRequest() {
  while (queue[0]?.signal?.aborted) queue.shift().reject(new Error("Replaced."));
  if (!queue.length) return;
  if (!worker) startWorker();
  if (runningRequest || loading.share !== null) return;
  runningRequest = queue.shift();
  worker.postMessage(runningRequest.message);
}

/** Queue a request for the worker, and return the status and the text of its reply. */
export async function askWorker(route, body, signal, file) {
  const readUpload = route === "image" ? readPixels : readBytes;
  const message = { route, body, upload: file && (await readUpload(file)) };
  if (message.upload === null) {
    const detail = "That is damaged, or is not a PNG, JPEG or WebP picture.";
    return [422, JSON.stringify({ detail })];
  }
  return new Promise((resolve, reject) => {
    queue.push({ message, signal, resolve, reject });
    sendNextRequest();
  });
}

// The worker starts here, so that its download begins before the other scripts have loaded.
if (site && !document.body.classList.contains("unsupported")) startWorker();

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
