// The three ways to get views: from a stored graph, from Python in a Web Worker, from a kernel.

const STALLED_MS = 60_000;

export function graphDriver({ views, edges }) {
  let place = 0;
  let revision = 0;
  const view = () => ({ ...views[place], revision });
  return {
    start: async () => view(),
    async send(action) {
      const next = edges[place][JSON.stringify([action.do, action.value ?? null])];
      if (action.revision === revision && next !== undefined) [place, revision] = [next, revision + 1];
      return view();
    },
  };
}

// Matches replies to requests, for anything that talks in messages.
function exchange(post) {
  const waiting = new Map();
  return {
    ask: (message) =>
      new Promise((resolve, reject) => {
        const id = Math.random();
        waiting.set(id, { resolve, reject });
        post({ ...message, id });
      }),
    receive({ id, view, error }) {
      if (error === undefined) waiting.get(id)?.resolve(view);
      else waiting.get(id)?.reject(new Error(error));
      waiting.delete(id);
    },
    failAll(error) {
      for (const id of waiting.keys()) this.receive({ id, error });
    },
  };
}

export function workerDriver(config, workerUrl) {
  let worker;
  let watchdog;
  const line = exchange((message) => worker.postMessage(message));
  const fail = (cause) => line.failAll(`The game could not be loaded: ${cause}. Check your connection.`);
  const watch = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail("the download stalled"), STALLED_MS);
  };
  return {
    start(onProgress) {
      worker?.terminate();
      worker = new Worker(workerUrl, { type: "module" });
      worker.onerror = () => fail("its program did not arrive");
      worker.onmessage = ({ data }) => {
        if (data.failed) return fail(data.failed);
        if (data.loaded === undefined) return line.receive(data);
        watch();
        onProgress?.(data.loaded);
      };
      watch();
      return line.ask({ config }).finally(() => clearTimeout(watchdog));
    },
    send: (action) => line.ask({ action }),
  };
}

export function kernelDriver(model) {
  const line = exchange((message) => model.send(message));
  model.on("msg:custom", (message) => line.receive(message));
  return { start: async () => model.get("view"), send: (action) => line.ask({ action }) };
}
