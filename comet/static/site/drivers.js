// The site's two ways to get views: from a stored graph, and from Python in a Web Worker.

import { exchange } from "../table/exchange.js";

const STALLED_MS = 60_000;

export function graphDriver({ views, edges }, { place = 0, keep } = {}) {
  let revision = 0;
  const view = () => ({ ...views[place], revision });
  return {
    resumed: place > 0,
    start: async () => view(),
    async send(action) {
      const edge = edges[place][JSON.stringify([action.do, action.value ?? null])] ?? -1;
      const next = action.do === "restore" ? views.findIndex(({ save }) => save === action.value) : edge;
      if (action.revision === revision && next >= 0) [place, revision] = [next, revision + 1];
      keep?.(place);
      return view();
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
