// Starting Python in the worker: from the site's packs at first, and later from a snapshot.
//
// Most of a start goes to importing modules and weighing the day's words. So once that is done,
// Pyodide's memory is kept in the browser's cache, and later visits begin from it.

export const HOME = "/wordsieve";
const download = fetch.bind(self);

/** The one that the service worker has for that folder, if this browser allows any. */
const cacheOf = (url) => self.caches?.open(`wordsieve ${new URL(".", url)}`).catch(() => null);

/** A compressed file of the site. Its cache gets it unpacked, which is quicker to read again. */
async function unpacked(url, onBytes) {
  const cache = await cacheOf(url);
  const kept = await cache?.match(url);
  if (kept?.headers.has("Unpacked")) return kept;
  const response = kept ?? (await download(url));
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer(); // so that only a whole one is kept
  const headers = { Unpacked: "yes", "Content-Type": "application/wasm" };
  await cache?.put(url, new Response(bytes, { headers })).catch(console.warn);
  return new Response(bytes, { headers });
}

/** A pack is a line of JSON with each file's name and size, and then the files. */
export async function filesIn(url, onBytes) {
  const bytes = new Uint8Array(await (await unpacked(url, onBytes)).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))).map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}

export function install(FS, files) {
  for (const [name, bytes] of files) {
    FS.mkdirTree(`/site/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`/site/${name}`, bytes, { canOwn: true });
  }
}

/**
 * A snapshot is of one version in one browser, since Pyodide lays itself out by the browser. It also
 * says what it is ready for, which makes a difference only to speed.
 */
export function snapshotsOf(site, base) {
  const url = new URL(`${site.app}/snapshot`, base);
  const key = encodeURI([site.runtime, navigator.userAgent, navigator.maxTouchPoints]);
  return {
    async read() {
      const kept = await (await cacheOf(url))?.match(url);
      if (kept?.headers.get("Of") !== key) return null;
      return { readyFor: decodeURI(kept.headers.get("For")), bytes: await kept.arrayBuffer() };
    },
    async keep(python, readyFor) {
      const headers = { Of: key, For: encodeURI(readyFor) };
      const response = new Response(python.makeMemorySnapshot(), { headers });
      await (await cacheOf(url))?.put(url, response);
    },
    drop: async () => (await cacheOf(url))?.delete(url),
  };
}

/** Pyodide, and what it is `readyFor` if it came from a snapshot. */
export async function startPython(site, base, onBytes) {
  const indexURL = new URL(`${site.runtime}/`, base).href;
  const [wasm, ...paths] = Object.keys(site.packs).map((path) => new URL(path, base));
  const [compiled, snapshot, { loadPyodide }, { default: createModule }, ...packs] =
    await Promise.all([
      WebAssembly.compileStreaming(unpacked(wasm, onBytes)),
      snapshotsOf(site, base)
        .read()
        .catch(() => null),
      import(`${indexURL}pyodide.js`),
      import(`${indexURL}pyodide.asm.js`),
      ...paths.map((path) => filesIn(path, onBytes)),
    ]);
  const files = new Map(packs.flat());
  const own = [...files].filter(([name]) => !name.startsWith("pyodide/"));
  // Pyodide asks for its own parts by address, and they are here already.
  self.fetch = async (url) => new Response(files.get(`pyodide/${String(url).split("/").pop()}`));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: compiled,
    instance: new WebAssembly.Instance(compiled, imports),
  });

  /** A snapshot points into the libraries, so they are loaded first, always to the same places. */
  function createPyodideModule(module) {
    module.onRuntimeInitialized = () => {
      for (const [name] of own.filter(([name]) => /\.(so|wasm)$/.test(name))) {
        module.loadDynamicLibrary(`/site/${name}`, { global: false, nodelete: true });
      }
      if (snapshot) module.growMemory(snapshot.bytes.byteLength); // Pyodide leaves too little room for it
    };
    return createModule(module);
  }

  const load = (options) =>
    loadPyodide({
      env: { WORDSIEVE_HOME: HOME, WORDSIEVE_CACHE: "/site", WORDSIEVE_MEMORY: site.megabytes },
      indexURL,
      createPyodideModule,
      fsInit: (FS) => install(FS, own),
      _makeSnapshot: true,
      ...options,
    });
  const restored = snapshot && (await load({ _loadSnapshot: snapshot.bytes }).catch(console.warn));
  const python = restored || (await load());
  if (!restored)
    python.runPython("import gc, sys; gc.set_threshold(200_000); sys.path.append('/site')");
  files.clear();
  return { python, readyFor: restored && snapshot.readyFor };
}
