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

async function whatIsHere() {
  const { pages = [] } = await (await note()).json();
  const links = pages
    .filter((page) => page.startsWith("book/"))
    .map((page) => `<li><p><a href="${ROOT}${page}">${page.slice(5, -5)}</a>`);
  return new Response(
    `<!DOCTYPE html><html lang="en"><meta name="viewport" content="width=device-width"><title>Comet</title>
    <body style="font: 1.1rem system-ui; margin: 1.5rem"><h1>No connection</h1><p>This page is not on your device.
    ${links.length ? `These are:<ul>${links.join("")}</ul>` : `<a href="${ROOT}">Open the book</a>`}`,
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
