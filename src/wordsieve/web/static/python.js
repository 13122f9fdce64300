// This module starts Python in the worker: from the site's packed files at first, and later from a
// snapshot.
//
// Most of the start-up time goes to importing modules and weighing the day's words. Once that is
// done, Pyodide's memory is saved in the browser's cache, and later visits begin from that
// snapshot.

/** The player's own files, such as the journal, are in this folder of Pyodide's file system. */
export const HOME = "/wordsieve";
/** This is the browser's real `fetch`, saved before `startPython` replaces the global one. */
const download = fetch.bind(self);

/** Return the service worker's cache for the folder of this URL, if the browser allows caches. */
const openCache = (url) => self.caches?.open(`wordsieve ${new URL(".", url)}`).catch(() => null);

/**
 * Return a Response with the contents of a gzipped file of the site. The file is cached unzipped,
 * which is quicker to read again. `onBytes` is told the size of each chunk that arrives.
 */
async function fetchUnzipped(url, onBytes) {
  const cache = await openCache(url);
  const cached = await cache?.match(url);
  if (cached?.headers.has("Unpacked")) return cached;
  const response = cached ?? (await download(url));
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer(); // so that only a whole file is cached
  const headers = { Unpacked: "yes", "Content-Type": "application/wasm" };
  await cache?.put(url, new Response(bytes, { headers })).catch(console.warn);
  return new Response(bytes, { headers });
}

/**
 * Return the files in a pack, as [name, bytes]. A pack is a line of JSON with each file's name and
 * size, followed by the files' contents.
 */
export async function readPack(url, onBytes) {
  const bytes = new Uint8Array(await (await fetchUnzipped(url, onBytes)).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))).map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}

/** Write files, given as [name, bytes], under `/site` in Pyodide's file system. */
export function installFiles(FS, files) {
  for (const [name, bytes] of files) {
    FS.mkdirTree(`/site/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`/site/${name}`, bytes, { canOwn: true });
  }
}

/**
 * Return the functions that read, save and delete the cached snapshot of Python's memory.
 * A snapshot is valid for one version in one browser, since Pyodide's memory layout depends on the
 * browser. Its `readyFor` names the game that it was warmed up for, which affects only speed.
 */
export function snapshotStore(site, base) {
  const url = new URL(`${site.app}/snapshot`, base);
  const key = encodeURI([site.runtime, navigator.userAgent, navigator.maxTouchPoints]);
  return {
    async read() {
      const cached = await (await openCache(url))?.match(url);
      if (cached?.headers.get("Of") !== key) return null;
      return { readyFor: decodeURI(cached.headers.get("For")), bytes: await cached.arrayBuffer() };
    },
    async save(python, readyFor) {
      const headers = { Of: key, For: encodeURI(readyFor) };
      const response = new Response(python.makeMemorySnapshot(), { headers });
      await (await openCache(url))?.put(url, response);
    },
    remove: async () => (await openCache(url))?.delete(url),
  };
}

/** Download and start Pyodide. Return it as `python`, with the `readyFor` of any snapshot used. */
export async function startPython(site, base, onBytes) {
  const indexURL = new URL(`${site.runtime}/`, base).href;
  const [wasm, ...paths] = Object.keys(site.packs).map((path) => new URL(path, base));
  const [compiled, snapshot, { loadPyodide }, { default: createModule }, ...packs] =
    await Promise.all([
      WebAssembly.compileStreaming(fetchUnzipped(wasm, onBytes)),
      snapshotStore(site, base)
        .read()
        .catch(() => null),
      import(`${indexURL}pyodide.js`),
      import(`${indexURL}pyodide.asm.js`),
      ...paths.map((path) => readPack(path, onBytes)),
    ]);
  const files = new Map(packs.flat());
  const siteFiles = [...files].filter(([name]) => !name.startsWith("pyodide/"));
  // Pyodide fetches its own files by URL, so `fetch` is replaced to serve them from the packs.
  self.fetch = async (url) => new Response(files.get(`pyodide/${String(url).split("/").pop()}`));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: compiled,
    instance: new WebAssembly.Instance(compiled, imports),
  });

  /**
   * Create Pyodide's WebAssembly module, and load the shared libraries in a fixed order. A snapshot
   * holds pointers into them, so they must always be at the same addresses.
   */
  function createPyodideModule(module) {
    module.onRuntimeInitialized = () => {
      for (const [name] of siteFiles.filter(([name]) => /\.(so|wasm)$/.test(name))) {
        module.loadDynamicLibrary(`/site/${name}`, { global: false, nodelete: true });
      }
      // Pyodide starts with too little memory to hold the snapshot.
      if (snapshot) module.growMemory(snapshot.bytes.byteLength);
    };
    return createModule(module);
  }

  const load = (options) =>
    loadPyodide({
      env: { WORDSIEVE_HOME: HOME, WORDSIEVE_CACHE: "/site", WORDSIEVE_MEMORY: site.megabytes },
      indexURL,
      createPyodideModule,
      fsInit: (FS) => installFiles(FS, siteFiles),
      _makeSnapshot: true,
      ...options,
    });
  const restored = snapshot && (await load({ _loadSnapshot: snapshot.bytes }).catch(console.warn));
  const python = restored || (await load());
  if (!restored) {
    python.runPython("import gc, sys; gc.set_threshold(200_000); sys.path.append('/site')");
  }
  files.clear();
  return { python, readyFor: restored && snapshot.readyFor };
}
