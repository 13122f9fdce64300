// Keeps the static site for use offline. The builder puts `VERSION`, `FILES` and `FOLDERS` above this.
//
// Every file but the page lies in a folder named for its contents, with a cache to match, so a page
// can only ever get its own version. The page itself comes from the network when that answers, and
// otherwise from the last version that was kept whole.

const here = (path) => new URL(path, self.registration.scope).href;
const cacheOf = (url) => `wordsieve ${new URL(".", url)}`;
const PAGE_CACHE = `wordsieve ${here(VERSION)}`;

async function keep(url) {
  const cache = await caches.open(cacheOf(url));
  if (!(await cache.match(url))) await cache.add(url);
}

async function install() {
  await Promise.all(FILES.map(here).map(keep));
  const page = await fetch(here("./"), { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("The site has moved on.");
  await (await caches.open(PAGE_CACHE)).put(here("./"), page);
}

/** This runs only once no page of an older version is open. */
async function tidy() {
  const wanted = [PAGE_CACHE, ...FOLDERS.map((folder) => cacheOf(here(`${folder}/`)))];
  const isOurs = (name) => /^[^/]*\/?$/.test(name.replace(`wordsieve ${here("./")}`, ""));
  for (const name of await caches.keys()) {
    if (name.startsWith("wordsieve ") && isOurs(name) && !wanted.includes(name)) {
      await caches.delete(name);
    }
  }
  await self.clients.claim();
}

async function page(request) {
  const kept = () => caches.match(here("./"), { cacheName: PAGE_CACHE });
  const slow = new Promise((resolve) => setTimeout(resolve, 2000));
  const fresh = fetch(request.url, { cache: "no-cache" }).catch(() => null);
  const response = await Promise.race([fresh, slow]);
  return response?.ok && !response.redirected ? response : ((await kept()) ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(tidy()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = [here("./"), here("index.html")].includes(request.url.replace(/[?#].*/, ""));
  const file = async () => (await caches.match(request.url)) ?? fetch(request);
  event.respondWith(isPage ? page(request) : file());
});
