// This module downloads and caches the static site's packs, which are gzipped archives of files.

/** This is the browser's real `fetch`, saved before `startPython` replaces the global one. */
const download = fetch.bind(self);

/** Return the service worker's cache for the folder of this URL, if the browser allows caches. */
export const openCache = (url) =>
  self.caches?.open(`wordsieve ${new URL(".", url)}`).catch(() => null);

/**
 * Return a Response with the contents of a gzipped file of the site. The file is cached unzipped,
 * which is quicker to read again. `onBytes` is told the size of each chunk that arrives, or Infinity
 * if the whole file is there already.
 */
export async function fetchUnzipped(url, onBytes) {
  const cache = await openCache(url);
  const cached = await cache?.match(url);
  if (cached?.headers.has("Unpacked")) {
    onBytes?.(Infinity);
    return cached;
  }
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

/** WebAssembly's memory grows in pages of this many bytes. */
export const PAGE_BYTES = 65536;
