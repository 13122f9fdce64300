// The static site's way to web/service.py: Python and the engine, under Pyodide.

const download = fetch.bind(self);
const NO_STORAGE = "This browser will not keep the journal. Allow site data, or free some space.";
const MEGABYTES = "256"; // a phone closes a page that takes much more
let python;
let answer;
let site;
let base;

/** A file of the site, from the cache that the service worker shares, or else into it. */
async function fetched(path, onBytes = () => {}) {
  const url = new URL(path, base).href;
  const name = `wordsieve ${new URL(".", url)}`;
  const cache = await self.caches?.open(name).catch(() => null);
  const kept = await cache?.match(url);
  const response = kept ?? (await download(url));
  if (!response.ok) throw new Error(`${response.status} for ${path}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter);
  const [one, other] = kept || !cache ? [stream] : stream.tee();
  const bytes = await new Response(one.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  if (other) await cache.put(url, new Response(other)).catch(() => {}); // only once it proves whole
  return new Uint8Array(bytes);
}

/** A pack is a line of JSON with each file's name and size, and then the files. */
function unpack(bytes) {
  let end = bytes.indexOf(10) + 1;
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))).map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}

function install(files) {
  for (const [name, bytes] of files) {
    python.FS.mkdirTree(`/site/${name}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/site/${name}`, bytes, { canOwn: true });
  }
}

/** The player's own files are the same as on a computer, and are kept in IndexedDB. */
const sync = (way) =>
  new Promise((resolve, reject) =>
    python.FS.syncfs(way === "load", (error) => (error ? reject(error) : resolve())),
  );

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

async function start() {
  const total = Object.values(site.packs).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (bytes) => {
    const before = Math.floor((50 * done) / total);
    done += bytes;
    if (Math.floor((50 * done) / total) > before) postMessage({ share: done / total });
  };
  const indexURL = new URL(`${site.runtime}/`, base).href;
  const [{ loadPyodide }, { default: createPyodideModule }, ...packs] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
    ...Object.keys(site.packs).map((path) => fetched(path, count)),
  ]);
  const files = new Map(packs.flatMap(unpack));
  // Pyodide asks for its own parts by address, and they are here already.
  self.fetch = async (url) =>
    new Response(files.get(`pyodide/${String(url).split("/").pop()}`), {
      headers: { "Content-Type": "application/wasm" },
    });
  const env = {
    WORDSIEVE_HOME: "/wordsieve",
    WORDSIEVE_CACHE: "/site",
    WORDSIEVE_MEMORY: MEGABYTES,
  };
  python = await loadPyodide({ env, indexURL, createPyodideModule });
  install([...files].filter(([name]) => !name.startsWith("pyodide/")));
  install(
    Object.entries(site.remembered).map(([name, text]) => [name, new TextEncoder().encode(text)]),
  );
  python.runPython("import gc, sys; gc.set_threshold(200_000); sys.path.append('/site')");
  python.FS.mkdir(env.WORDSIEVE_HOME);
  python.FS.mount(python.FS.filesystems.IDBFS, {}, env.WORDSIEVE_HOME);
  await sync("load").catch(() => {}); // advice needs no storage
  answer = python.pyimport("wordsieve.web.browser").start(JSON.stringify(site.history), true);
  postMessage({ share: null });
}

async function reply({ route, body, upload }) {
  const list = site.languages[`${body.language} ${body.length ?? 5}`];
  if (list && !python.FS.analyzePath(`/site/${list.name}`).exists) {
    const pack = await fetched(list.path).catch(() => null);
    if (!pack) return [503, "That language could not be loaded. Check your connection."];
    install(unpack(pack));
  }
  const work = () =>
    JSON.parse(answer(route, JSON.stringify(body), upload?.bytes, upload?.width ?? 0));
  return route.startsWith("page/journal") ? withJournal(work) : work();
}

self.onmessage = async ({ data }) => {
  try {
    if (data.site) {
      ({ site, base } = data);
      await start();
    } else postMessage({ reply: await reply(data) });
  } catch (error) {
    console.error(error);
    const failure = answer
      ? "The solver met a fault."
      : "The solver could not be loaded. Check your connection.";
    postMessage({ failure });
  }
};
