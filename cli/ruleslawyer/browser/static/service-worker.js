// Keeps one whole version of the site, and answers from it. The build puts FILES, each path with its hash, above.
const { scope } = registration;
const CACHE = `ruleslawyer ${scope}`; // other copies of the site may share the host

// The hash is part of the key, so two versions can lie side by side and an update fetches only what changed.
const keyOf = (path) => `${scope}${path}?${encodeURIComponent(FILES[path])}`;

async function keep(cache, path) {
  if (await cache.match(keyOf(path))) return;
  // A file of another version fails the installation, which the browser tries again later.
  // The page itself goes unchecked, as some hosts add to it.
  const response = await fetch(scope + path, { cache: "no-cache", integrity: path && FILES[path] });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  await cache.put(keyOf(path), response);
}

async function install() {
  const cache = await caches.open(CACHE);
  // The page comes last, so that it is kept only if the host has all else of this version.
  await Promise.all(Object.keys(FILES).filter(Boolean).map((path) => keep(cache, path)));
  await keep(cache, "");
}

async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  // A still newer version may be filling the cache, and will clear it in its turn.
  if (!registration.installing && !registration.waiting) {
    await Promise.all((await cache.keys()).filter(({ url }) => !wanted.has(url)).map((old) => cache.delete(old)));
  }
  await clients.claim();
}

async function respond(path, request) {
  return (await caches.match(keyOf(path), { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { url } = event.request;
  const path = url.slice(scope.length).replace(/[?#].*/, "").replace(/^index\.html$/, "");
  if (url.startsWith(scope) && Object.hasOwn(FILES, path)) event.respondWith(respond(path, event.request));
});
