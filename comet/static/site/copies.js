// Keeps a copy of the book in the browser, for service-worker.js to serve: all of it, or some
// of its pages.
//
// Each release has a cache of its own, and a file enters it only with the right hash. The note
// "saved" names the release to use offline. Writing it is the last step, so a copy is never half new.

export const ROOT = new URL("../../../", import.meta.url).href;
const PREFIX = `comet-cards ${ROOT} `;
const NOTES = `${PREFIX}notes`;
const AT_ONCE = 4;
const STALLED_MS = 30_000;

export const supported = () => "serviceWorker" in navigator && "caches" in window && "locks" in navigator;

async function registration() {
  const found = await navigator.serviceWorker.getRegistration(ROOT);
  return found?.scope === ROOT ? found : undefined; // not that of a site in a folder above
}

// book/_ext/comet_site/offline.py describes a release. A saved one has `pages` unless it is the whole book.
export async function savedRelease() {
  if (!(await registration())) return undefined;
  return (await caches.match(`${ROOT}saved`, { cacheName: NOTES }))?.json();
}

export async function publishedRelease() {
  const release = await (await fetch(`${ROOT}offline.json`, { cache: "no-store" })).json();
  return release.bytes ? release : undefined;
}

async function download(url, cache, onBytes = () => {}) {
  const stop = new AbortController();
  let watchdog;
  const watch = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stop.abort(), STALLED_MS);
  };
  try {
    watch();
    const response = await fetch(url, { cache, signal: stop.signal });
    if (!response.ok) throw new Error(response.statusText);
    const chunks = [];
    for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; watch()) {
      chunks.push(part.value);
      onBytes(part.value.length);
    }
    return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  } catch {
    throw new Error(`a file did not download (${new URL(url).pathname.split("/").pop()})`);
  } finally {
    clearTimeout(watchdog);
  }
}

const address = (name) => ROOT + encodeURI(name);

async function hasHash(blob, wanted) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === wanted;
}

// A file is downloaded only if neither the old copy nor the browser's own cache has it.
async function obtain(name, { bytes, sha256 }, old, onBytes) {
  const kept = await (await caches.match(address(name), { cacheName: PREFIX + old?.version }))?.blob();
  if (kept && (await hasHash(kept, sha256))) {
    onBytes(bytes);
    return kept;
  }
  const cached = await download(address(name), "force-cache", onBytes).catch(() => {});
  if (cached && (await hasHash(cached, sha256))) return cached;
  const blob = await download(`${address(name)}?saving=${sha256}`, "no-store");
  if (!(await hasHash(blob, sha256))) throw new Error(`the website sent a wrong file (${name.split("/").pop()})`);
  return blob;
}

async function startWorker() {
  const registered = await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  const worker = registered.active ?? registered.waiting ?? registered.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("the browser would not start the service worker");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

// Brings the copy up to date, and adds these pages or, with none given, the whole book.
// Only one tab downloads at a time, and it gives up as soon as `isStopped()`.
export function save(added, onProgress, isStopped) {
  return navigator.locks.request(PREFIX, async () => {
    if (isStopped()) return;
    const old = await savedRelease();
    await startWorker();
    const listing = await download(`${ROOT}offline-files.json?saving=${Date.now()}`, "no-store");
    const { release, files, pages: needs } = JSON.parse(await listing.text());
    const whole = !added || (old && !old.pages);
    const pages = whole ? undefined : [...new Set([...(old?.pages ?? []), ...added])].filter((page) => page in needs);
    const waiting = whole ? Object.keys(files) : [...new Set(pages.flatMap((page) => [page, ...needs[page]]))];
    const cache = await caches.open(PREFIX + release.version);
    const total = waiting.reduce((sum, name) => sum + files[name].bytes, 0);
    let done = 0;
    const onBytes = (bytes) => onProgress((done += bytes), total);
    const work = async () => {
      for (let name; (name = waiting.pop()); ) {
        if (isStopped()) throw new Error("the copy was removed");
        if (await cache.match(address(name))) onBytes(files[name].bytes);
        else await cache.put(address(name), new Response(await obtain(name, files[name], old, onBytes)));
      }
    };
    const giveUp = (error) => {
      waiting.length = 0;
      return error;
    };
    const errors = await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch(giveUp)));
    if (errors.some(Boolean)) throw errors.find(Boolean);
    await (await caches.open(NOTES)).put(`${ROOT}saved`, new Response(JSON.stringify({ ...release, pages })));
    await deleteAllBut(NOTES, PREFIX + release.version);
  });
}

// All that the copy holds: any download that was cut short, and the snapshot of Python, count too.
export async function bytesKept() {
  let bytes = 0;
  for (const name of await caches.keys()) {
    const kept = name.startsWith(PREFIX) ? await (await caches.open(name)).matchAll() : [];
    for (const response of kept) bytes += (await response.blob()).size;
  }
  return bytes;
}

async function deleteAllBut(...kept) {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && !kept.includes(name)) await caches.delete(name);
}

export function remove() {
  return navigator.locks.request(PREFIX, async () => {
    await caches.delete(NOTES);
    await (await registration())?.unregister();
    await deleteAllBut();
  });
}
