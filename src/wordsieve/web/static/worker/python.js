// This module starts Python in the worker: from the site's packed files at first, and later from a
// snapshot.
//
// Most of the start-up time goes to importing modules and weighing the day's words. Once that is
// done, Pyodide's memory is saved in the browser's cache, and later visits begin from that
// snapshot.

import { fetchUnzipped, openCache, PAGE_BYTES, readPack } from "./packs.js";

/** The player's own files, such as the journal, are in this folder of Pyodide's file system. */
export const HOME = "/wordsieve";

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
      return {
        readyFor: decodeURI(cached.headers.get("For")),
        memoryBytes: Number(cached.headers.get("Memory")),
        bytes: await cached.arrayBuffer(),
      };
    },
    async save(python, readyFor) {
      const whole = python.makeMemorySnapshot();
      // A snapshot is a short header and then all the memory, whose end has never been used.
      const memoryBytes = whole.length - (whole.length % PAGE_BYTES);
      const bytes = whole.subarray(0, whole.findLastIndex(Boolean) + 1);
      const headers = { Of: key, For: encodeURI(readyFor), Memory: memoryBytes };
      // Memory never shrinks, and each snapshot is made from the last. One that has grown too large
      // is not saved, so the next visit starts again from the last one that was.
      if (bytes.length > site.maxSnapshotBytes) return;
      await (await openCache(url))?.put(url, new Response(bytes, { headers }));
    },
    remove: async () => (await openCache(url))?.delete(url),
  };
}

/**
 * Download and start Pyodide. Return it as `python`, with the `readyFor` of any snapshot used.
 * `onBytes(path, bytes)` is told of each part of a pack that arrives.
 */
export async function startPython(site, base, onBytes) {
  const indexURL = new URL(`${site.runtime}/`, base).href;
  const [wasm, ...paths] = Object.keys(site.packs);
  const read = (reader, path) => reader(new URL(path, base), (bytes) => onBytes(path, bytes));
  const [compiled, snapshot, { loadPyodide }, { default: createModule }, ...packs] =
    await Promise.all([
      WebAssembly.compileStreaming(read(fetchUnzipped, wasm)),
      snapshotStore(site, base)
        .read()
        .catch(() => null),
      import(`${indexURL}pyodide.js`),
      import(`${indexURL}pyodide.asm.js`),
      ...paths.map((path) => read(readPack, path)),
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
      if (snapshot) module.growMemory(snapshot.memoryBytes);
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
