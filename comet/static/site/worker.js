// Runs the Python engine under Pyodide, away from the page. The build writes engine.json and
// engine.zip in the folder above.

const nativeFetch = self.fetch.bind(self);
let received = 0;
let reported = 0;
let expected = Infinity;

// Pyodide reports no progress, and waits for ever if its WebAssembly fails to arrive, so every
// download is watched here.
self.fetch = async (resource, options) => {
  const name = String(resource.url ?? resource).split("/").pop();
  const failed = (error) => {
    self.postMessage({ failed: `${name} did not arrive` });
    throw error;
  };
  const response = await nativeFetch(resource, options).catch(failed);
  if (!response.ok) failed(new Error(`${name}: status ${response.status}`));
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      const loaded = Math.min(Math.floor((90 * received) / expected) / 100, 0.9); // starting takes the rest
      if (loaded > reported) self.postMessage({ loaded: (reported = loaded) });
      stream.enqueue(chunk);
    },
  });
  response.body.pipeTo(counter.writable).catch(() => self.postMessage({ failed: `${name} was cut short` }));
  return new Response(counter.readable, response);
};

async function startPython() {
  const { pyodide, bytes } = await (await fetch(new URL("../engine.json", import.meta.url))).json();
  expected = bytes;
  const indexURL = new URL(pyodide, new URL("..", import.meta.url)).href;
  const [python, engine] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL })),
    fetch(new URL("../engine.zip", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(engine, "zip");
  return python.pyimport("comet.activities.worker").Worker();
}

const started = startPython();
started.catch((error) => self.postMessage({ failed: error.message.trim().split("\n").pop() }));

self.onmessage = async ({ data }) => {
  const worker = await started.catch(() => null);
  if (worker) self.postMessage(JSON.parse(worker.reply(JSON.stringify(data))));
};
