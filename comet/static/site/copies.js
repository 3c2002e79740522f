// Saves a release of the book in the browser, for service-worker.js to serve.
//
// Each release has a cache of its own, and a file enters it only with the right hash. The note
// "saved" names the release to use offline. Writing it is the last step, so the swap is whole.

const ROOT = new URL("../../../", import.meta.url).href;
const PREFIX = `comet-cards ${ROOT} `;
const NOTES = `${PREFIX}notes`;
const AT_ONCE = 4;
const STALLED_MS = 30_000;

export const supported = () => "serviceWorker" in navigator && "caches" in window && "locks" in navigator;

async function registration() {
  const found = await navigator.serviceWorker.getRegistration(ROOT);
  return found?.scope === ROOT ? found : undefined; // not that of a site in a folder above
}

// A release is { version, bytes, python }.
export async function savedRelease() {
  if (!(await registration())) return undefined;
  return (await caches.match(`${ROOT}saved`, { cacheName: NOTES }))?.json();
}

export async function publishedRelease() {
  const release = await (await fetch(`${ROOT}offline.json`, { cache: "no-store" })).json();
  return release.bytes ? release : undefined;
}

async function download(name, version, onBytes = () => {}) {
  const stop = new AbortController();
  let watchdog;
  const watch = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stop.abort(), STALLED_MS);
  };
  try {
    watch();
    const response = await fetch(`${address(name)}?saving=${version}`, { cache: "no-store", signal: stop.signal });
    if (!response.ok) throw new Error(response.statusText);
    const chunks = [];
    for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; watch()) {
      chunks.push(part.value);
      onBytes(part.value.length);
    }
    return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  } catch {
    throw new Error(`${name.split("/").pop()} did not arrive`);
  } finally {
    clearTimeout(watchdog);
  }
}

const address = (name) => ROOT + encodeURI(name);

async function hasHash(blob, wanted) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === wanted;
}

// A file is downloaded only if neither an earlier try nor the old copy has it.
async function obtain(name, { bytes, sha256 }, versions, onBytes) {
  for (const version of versions) {
    const blob = await (await caches.match(address(name), { cacheName: PREFIX + version }))?.blob();
    if (blob && (await hasHash(blob, sha256))) {
      onBytes(bytes);
      return blob;
    }
  }
  const blob = await download(name, versions[0], onBytes);
  if (!(await hasHash(blob, sha256))) throw new Error(`${name.split("/").pop()} is not the file that this release lists`);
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

// Only one tab downloads at a time. With `updating`, a copy that has been removed stays removed.
export function save(onProgress, { updating = false } = {}) {
  return navigator.locks.request(PREFIX, async () => {
    const old = await savedRelease();
    if (updating && !old) return;
    const { release, files } = JSON.parse(await (await download("offline-files.json", Date.now())).text());
    if (old?.version === release.version) return;
    const cache = await caches.open(PREFIX + release.version);
    const waiting = Object.entries(files);
    let done = 0;
    const work = async () => {
      for (let next; (next = waiting.pop()); ) {
        const blob = await obtain(...next, [release.version, old?.version], (bytes) => onProgress((done += bytes), release.bytes));
        await cache.put(address(next[0]), new Response(blob));
      }
    };
    const giveUp = (error) => {
      waiting.length = 0;
      return error;
    };
    const errors = await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch(giveUp)));
    if (errors.some(Boolean)) throw errors.find(Boolean);
    await startWorker();
    await (await caches.open(NOTES)).put(`${ROOT}saved`, new Response(JSON.stringify(release)));
  });
}

export function remove() {
  return navigator.locks.request(PREFIX, async () => {
    await caches.delete(NOTES);
    await (await registration())?.unregister();
    for (const name of await caches.keys()) if (name.startsWith(PREFIX)) await caches.delete(name);
  });
}
