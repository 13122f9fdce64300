// The static site's worker, as the page sees it. It is given one question at a time, so that
// those no longer wanted are never started.

import { keepForOffline, site } from "./site.js";

/** `share` is how much has been downloaded, and is null once the engine is ready. */
export const loading = { share: site ? 0 : null, onChange: () => {} };
const queue = [];
let worker = null;
let running = null;

function report(share) {
  loading.share = share;
  loading.onChange();
}

function start() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("The solver could not be loaded. Check your connection.");
  worker.onmessage = ({ data }) => {
    if (data.failure) return fail(data.failure);
    if (data.reply) {
      running.resolve(data.reply);
      running = null;
    } else if (data.share === null) keepForOffline();
    if (!data.reply) report(data.share);
    sendNext();
  };
  const { proved, starts, ...needed } = site;
  worker.postMessage({
    site: needed,
    base: document.baseURI,
    touchPoints: navigator.maxTouchPoints,
  });
  report(0);
}

function fail(message) {
  for (const job of [running, ...queue.splice(0)]) job?.reject(new Error(message));
  worker?.terminate();
  worker = running = null;
}

/** For when the player has given up waiting. The next question starts another. */
export const stopWorker = () => fail("The solver was stopped.");

function sendNext() {
  while (queue[0]?.signal?.aborted) queue.shift().reject(new Error("Replaced."));
  if (!queue.length) return;
  if (!worker) start();
  if (running || loading.share !== null) return;
  running = queue.shift();
  worker.postMessage(running.message);
}

export async function askWorker(route, body, signal, file) {
  const message = {
    route,
    body,
    upload: file && (await (route === "image" ? pixelsOf : bytesOf)(file)),
  };
  if (message.upload === null) {
    const detail = "That is damaged, or is not a PNG, JPEG or WebP picture.";
    return [422, JSON.stringify({ detail })];
  }
  return new Promise((resolve, reject) => {
    queue.push({ message, signal, resolve, reject });
    sendNext();
  });
}

// This module runs before the rest of the page has loaded.
if (site && !document.body.classList.contains("lacking")) start();

const bytesOf = async (file) => ({ bytes: new Uint8Array(await file.arrayBuffer()) });

/** The browser decodes a picture, and scales a large one down to spare a phone's memory. */
async function pixelsOf(file) {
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
