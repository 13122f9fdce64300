// This service worker caches the static site for use offline. tools/build_site.py defines
// `VERSION`, `FILES` and `FOLDERS` above this text.
//
// Every file but the page lies in a folder named for a hash of its contents, and each folder has
// its own cache. So a page can only ever get the files of its own version. The page itself comes
// from the network if that answers, and otherwise from the last version that was cached whole.

/** The cached page is used if the network has not answered within this many milliseconds. */
const NETWORK_TIMEOUT_MS = 2000;

/** Return the absolute URL of a path within the site. */
const siteUrl = (path) => new URL(path, self.registration.scope).href;

/** Return the name of the cache for the folder that holds this URL. */
const cacheNameFor = (url) => `wordsieve ${new URL(".", url)}`;

/** The cache with this name holds this version of the page. */
const PAGE_CACHE = `wordsieve ${siteUrl(VERSION)}`;

/** Download a file into its folder's cache, unless it is already there. */
async function cacheFile(url) {
  const cache = await caches.open(cacheNameFor(url));
  if (!(await cache.match(url))) await cache.add(url);
}

/** Cache this version's files and then its page. Fail if the host has a newer page by then. */
async function cacheSite() {
  await Promise.all(FILES.map(siteUrl).map(cacheFile));
  const page = await fetch(siteUrl("./"), { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("The site has moved on.");
  await (await caches.open(PAGE_CACHE)).put(siteUrl("./"), page);
}

/** Return whether a cache belongs to this site, rather than to a copy at another path. */
function isOwnCache(name) {
  const pathInSite = name.replace(`wordsieve ${siteUrl("./")}`, "");
  return name.startsWith("wordsieve ") && /^[^/]*\/?$/.test(pathInSite);
}

/** Delete older versions' caches and take over the open pages, once no older page is open. */
async function activateVersion() {
  const wanted = [PAGE_CACHE, ...FOLDERS.map((folder) => cacheNameFor(siteUrl(`${folder}/`)))];
  for (const name of await caches.keys()) {
    if (isOwnCache(name) && !wanted.includes(name)) await caches.delete(name);
  }
  await self.clients.claim();
}

/** Return the page from the network, or from the cache if the network fails or is slow. */
async function fetchPage(request) {
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const fresh = fetch(request.url, { cache: "no-cache" }).catch(() => null);
  const response = await Promise.race([fresh, timeout]);
  if (response?.ok && !response.redirected) return response;
  return (await caches.match(siteUrl("./"), { cacheName: PAGE_CACHE })) ?? fetch(request);
}

/** Return a file from the cache, or from the network if it has not been cached. */
async function fetchFile(request) {
  return (await caches.match(request.url)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(cacheSite()));
self.addEventListener("activate", (event) => event.waitUntil(activateVersion()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = [siteUrl("./"), siteUrl("index.html")].includes(request.url.replace(/[?#].*/, ""));
  event.respondWith(isPage ? fetchPage(request) : fetchFile(request));
});
