// Runs the Python engine under Pyodide, away from the page. See docs/speed.md.

const ROOT = new URL("../../../", import.meta.url).href;
const NOTES = `comet-cards ${ROOT} notes`; // the cache that copies.js keeps its notes in
const REPORT_MS = 300; // each report redraws the table
const SNAPSHOT = `${ROOT}snapshot`;

const absolute = (address) => new URL(address, ROOT).href;
const nativeFetch = self.fetch.bind(self);
const progress = { received: 0, reportedAt: 0, expected: Infinity };

// The page's first message says what a worker cannot find out. Until it comes, nobody is listening.
const device = new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data.device)));
const tell = (message) => device.then(() => self.postMessage(message));

function missing(url, how = "did not arrive") {
  const missing = `${url.split("/").pop()} ${how}`;
  tell({ missing });
  throw new Error(missing);
}

async function download(url) {
  const kept = await self.caches?.match(url).catch(() => {}); // sooner than through the service worker
  if (kept) return kept;
  const response = await nativeFetch(url).catch(() => null);
  if (!response?.ok) missing(url);
  count(response.clone().body.getReader())
    .catch(() => missing(url, "was cut short"))
    .catch(() => {});
  return response;
}

async function count(reader) {
  for (let part; !(part = await reader.read()).done; ) {
    progress.received += part.value.length;
    if (performance.now() - progress.reportedAt < REPORT_MS) continue;
    progress.reportedAt = performance.now();
    tell({ loaded: 0.9 * Math.min(progress.received / progress.expected, 1) }); // starting takes the rest
  }
}

const bytesOf = async (url) => new Uint8Array(await (await download(url)).arrayBuffer());

// Streaming needs the right type, which some hosts do not give.
async function compile(url) {
  const response = await download(url);
  const typed = response.headers.get("Content-Type") === "application/wasm";
  return WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers: { "Content-Type": "application/wasm" } }),
  );
}

const imported = (url) => import(url).catch(() => missing(url));

// Pyodide avoids wasm-gc on iOS, where it crashes. Its test for an iPad works only in a page, so
// on iOS this worker is given the two values that an iPad's page has.
async function importLoader(url) {
  if ((await device).isIos)
    Object.defineProperties(navigator, { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } });
  return imported(url);
}

// A snapshot is Python's memory just after the imports. It holds nothing of the reader's.
async function savedSnapshot(key) {
  const saved = await caches.match(SNAPSHOT, { cacheName: NOTES });
  return saved?.headers.get("Comet-Key") === key ? saved.arrayBuffer() : undefined;
}

const free = (buffer) => buffer?.transfer?.(0); // a phone should not wait for the collector

async function keepSnapshot(key, python) {
  const snapshot = python.makeMemorySnapshot();
  const notes = await caches.open(NOTES); // the page is answered meanwhile
  const response = new Response(snapshot, { headers: { "Comet-Key": key } });
  free(snapshot.buffer);
  await notes.put(SNAPSHOT, response);
}

async function startPython({ addresses, bytes, afresh }) {
  progress.expected = bytes;
  const url = Object.fromEntries(Object.entries(addresses).map(([part, address]) => [part, absolute(address)]));
  const key = device.then(({ isIos }) =>
    encodeURI([url.wasm, url.library, url.engine, navigator.userAgent, isIos].join()),
  );
  const [wasm, library, engine, lockFileContents, { loadPyodide }, glue, snapshot] = await Promise.all([
    compile(url.wasm),
    bytesOf(url.library),
    bytesOf(url.engine),
    download(url.lock).then((response) => response.json()),
    importLoader(url.loader),
    imported(url.glue),
    afresh ? undefined : key.then(savedSnapshot).catch(() => {}),
  ]);

  // Pyodide would fetch these two in turn, and wait for ever if its WebAssembly failed.
  self.fetch = async (wanted) => new Response(String(wanted) === url.library ? library : null);
  const load = (options) =>
    new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(wasm, imports).then((instance) => ({ instance, module: wasm }), reject);
      const indexURL = new URL(".", url.wasm).href;
      loadPyodide({
        indexURL,
        stdLibURL: url.library,
        lockFileContents,
        createPyodideModule: glue.default,
        ...options,
      }).then(resolve, reject);
    }).then((python) => {
      python.FS.writeFile("/lib/engine.zip", engine, { canOwn: true });
      return python;
    });

  async function withWholeLibrary(python, run) {
    try {
      return run();
    } catch (error) {
      if (error.type !== "ModuleNotFoundError") throw error;
      const [major, minor] = lockFileContents.info.python.split(".");
      python.FS.writeFile(`/lib/python${major}${minor}.zip`, await bytesOf(url.whole_library));
      python.runPython("import importlib; importlib.invalidate_caches()");
      return run();
    }
  }

  const serve = (python) => {
    const worker = python.runPython("import random; random.seed(); worker.Worker()");
    return (text) => withWholeLibrary(python, () => worker.reply(text));
  };

  const restored =
    snapshot &&
    (await load({ _loadSnapshot: snapshot })
      .then(serve)
      .catch(() => {}));
  free(snapshot);
  if (restored) {
    performance.mark("restored");
    return restored;
  }
  const python = await load({ _makeSnapshot: true });
  python.runPython(
    "import sys; sys.path.insert(0, '/lib/engine.zip'); from comet.activities import worker; worker.prepare()",
  );
  if (!(await device).declined) keepSnapshot(await key, python).catch(() => {}); // the storage may be full
  return serve(python);
}

const lastLine = (error) =>
  String(error.message ?? error)
    .trim()
    .split("\n")
    .pop();
const started = startPython(JSON.parse(self.name)).catch((error) => tell({ failed: lastLine(error) }));

self.onmessage = async ({ data }) => {
  if (data.device) return;
  const reply = await started;
  if (reply)
    self.postMessage(
      await reply(JSON.stringify(data)).then(JSON.parse, (error) => ({ id: data.id, error: lastLine(error) })),
    );
};
