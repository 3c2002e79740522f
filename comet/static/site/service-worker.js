// Serves the copy of the book that copies.js saved. The build puts this file at the site's root.
//
// A page belongs to one release for as long as it is open: the server's if the server answers, and
// otherwise the saved one. A cache holds the files of one release only, so a page never gets a mix.

const ROOT = self.registration.scope;
const PREFIX = `comet-cards ${ROOT} `; // several sites may share an origin, and so its caches
const NOTES = `${PREFIX}notes`;
const PATIENCE_MS = 1500;
const UNKNOWN = { version: "unknown" }; // has no cache, so everything comes from the server

const note = async (name) => (await caches.match(ROOT + name, { cacheName: NOTES }))?.json();
const pin = async (client, { version }) =>
  client && (await caches.open(NOTES)).put(`${ROOT}pages/${client}`, new Response(JSON.stringify({ version }))).catch(() => {});

// The server's release, or null if the server is out of reach.
async function published() {
  try {
    const response = await fetch(`${ROOT}offline.json`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.status >= 500) return null;
    const text = await response.text();
    return response.ok && text.startsWith('{"version"') ? JSON.parse(text) : UNKNOWN;
  } catch {
    return null;
  }
}

// The query is dropped: pages add ?v= and ?digest= to the files that they ask for.
async function fromCopy({ version }, request) {
  const { origin, pathname } = new URL(request.url);
  for (const ending of request.mode === "navigate" ? ["", "index.html", ".html"] : [""]) {
    const found = await caches.match(origin + pathname + ending, { cacheName: PREFIX + version });
    if (found) return found;
  }
}

async function openPage(event, saved) {
  const { request, resultingClientId: page } = event;
  const live = await published();
  await pin(page, live ?? saved);
  if (live) event.waitUntil(tidy(live, page));
  try {
    return (await fromCopy(live ?? saved, request)) ?? (await fetch(request));
  } catch {
    await pin(page, saved);
    return (await fromCopy(saved, request)) ?? Response.error();
  }
}

async function answer(event) {
  const { request, clientId, resultingClientId } = event;
  const saved = await note("saved");
  if (!saved) return fetch(request);
  if (request.mode === "navigate") return openPage(event, saved);
  if (request.url === `${ROOT}offline.json`) return new Response(JSON.stringify((await published()) ?? saved));
  const release = (await note(`pages/${clientId}`)) ?? saved;
  await pin(resultingClientId, release); // a Web Worker belongs to its page's release
  return (await fromCopy(release, request)) ?? fetch(request);
}

// Forgets closed pages, and the releases that nothing needs. It never runs during a download.
function tidy(live, opening) {
  return navigator.locks.request(PREFIX, { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    const notes = await caches.open(NOTES);
    const needed = ["notes", live.version, (await note("saved"))?.version];
    for (const key of await notes.keys()) {
      const page = key.url.slice(ROOT.length).split("pages/")[1];
      if (!page || page === opening) continue;
      if (await clients.get(page)) needed.push((await note(`pages/${page}`)).version);
      else await notes.delete(key);
    }
    for (const name of await caches.keys()) {
      if (name.startsWith(PREFIX) && !needed.includes(name.slice(PREFIX.length))) await caches.delete(name);
    }
  });
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT) && !url.includes("?saving=")) event.respondWith(answer(event));
});
