// Serves the copy of the book that copies.js keeps. The build puts this file at the site's root.
//
// What a page loads has an address that never changes its meaning, so the copy answers first. The
// page itself comes from the server, unless that is out of reach.

const ROOT = self.registration.scope;
const PREFIX = `comet-cards ${ROOT} `; // several sites may share an origin, and so its caches
const FIXED = /^_(release-\w+|python)\//;
const PATIENCE_MS = 1500;

const note = () => caches.match(`${ROOT}saved`, { cacheName: `${PREFIX}notes` });

async function fromCopy(request) {
  const address = request.url.split(/[?#]/)[0];
  if (address === `${ROOT}offline.json`) return note();
  const cacheName = PREFIX + (await (await note())?.json())?.version;
  for (const ending of request.mode === "navigate" ? ["", "index.html", ".html"] : [""]) {
    const found = await caches.match(address + ending, { cacheName });
    if (found) return found;
  }
}

const STYLE = `:root { color-scheme: light dark; font: 1.1rem/1.5 system-ui, sans-serif }
  body { margin: 0 } h1 { font-family: Georgia, serif }
  header { padding: .75rem 1.25rem; background: #101836; color: #fbf7ec; font: 600 1.4rem Georgia, serif }
  main { max-width: 40rem; margin: auto; padding: 0 1.25rem 2rem } ul { padding: 0; list-style: none }
  li a { display: block; padding: .6rem 0; border-top: 1px solid #8886 }`;

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

// In place of a page that is not in the copy: a list of those that are.
async function whatIsHere() {
  const { pages, titles = {} } = await (await note()).json();
  const links = Object.entries(titles)
    .filter(([page]) => pages?.includes(page) ?? true)
    .map(([page, title]) => `<li><a href="${ROOT}${page}">${escaped(title)}</a>`);
  return new Response(
    `<!DOCTYPE html><html lang="en"><meta name="viewport" content="width=device-width"><title>No connection · Comet</title>
    <style>${STYLE}</style><header>Comet</header><main><h1>No connection</h1>
    <p>This page is not saved on your device. Try again when you are online.
    <p>You can open these pages now:<ul>${links.join("") || `<li><a href="${ROOT}">The home page</a>`}</ul></main>`,
    { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } },
  );
}

async function answer(request) {
  const copy = await fromCopy(request).catch(() => {});
  if (!copy) return request.mode === "navigate" ? fetch(request).catch(whatIsHere) : fetch(request);
  if (FIXED.test(request.url.slice(ROOT.length))) return copy;
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => {}), patience]);
  return fresh?.status < 500 ? fresh : copy;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT) && !url.includes("?saving=")) event.respondWith(answer(event.request));
});
