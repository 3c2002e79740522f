// The driver that gets views from Python, in a Web Worker. The page's head starts the first worker,
// and a worker's name holds the addresses of Python's parts, so it needs no message to begin.

import { exchange } from "../table/exchange.js";
import { isDeclined } from "./consent.js";

const STALLED_MS = 60_000;
const parts = document.querySelector("script[data-python]")?.dataset.python;
const line = exchange((message) => worker.postMessage(message));
let worker, watchdog, failure, report;

function fail(why) {
  clearTimeout(watchdog);
  line.failAll((failure ??= why));
}

function notLoaded(cause) {
  console.warn(`Python could not be loaded: ${cause}`);
  const what = navigator.onLine ? "the download did not finish" : "you are not online";
  fail(
    `This page has to download its program first, and ${what}. ` +
      "Check your internet connection, and then press Retry. Nothing that you saved is lost.",
  );
  document.dispatchEvent(new Event("error")); // the page looks for a newer release of itself
}

function watch() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => notLoaded("the download stalled"), STALLED_MS);
}

// An iPad's page claims to be a Mac, but no Mac has a touch screen. A worker cannot find that out.
const isIos = () =>
  /iPad|iPhone|iPod/.test(navigator.userAgent + navigator.platform) ||
  (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

// With `afresh`, the worker trusts no snapshot.
function launch(afresh) {
  worker?.terminate();
  failure = undefined;
  if (!window.WebAssembly)
    return fail(
      "This page needs WebAssembly, which is turned off in this browser. Try another browser. The lessons still work.",
    );
  const name = JSON.stringify({ ...JSON.parse(parts), afresh });
  worker = window.cometWorker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  window.cometWorker = null;
  worker.onerror = () => notLoaded("its program did not arrive");
  worker.onmessage = ({ data }) => {
    if (data.missing) return notLoaded(data.missing);
    if (data.failed)
      return fail(
        `This browser could not start the page’s program. Close other tabs and press Retry, or try another browser. The lessons still work. (${data.failed})`,
      );
    if (data.loaded === undefined) return line.receive(data);
    watch();
    report?.(data.loaded);
  };
  worker.postMessage({ device: { isIos: isIos(), declined: isDeclined() } });
  watch();
}

if (parts) launch(false);

export function workerDriver(config) {
  let tries = 0;
  return {
    async start(onProgress) {
      report = onProgress;
      if (tries++) launch(true);
      if (failure) throw new Error(failure);
      return line.ask({ config }).finally(() => clearTimeout(watchdog));
    },
    again: () => line.ask({ config }),
    send: (action) => line.ask({ action }),
  };
}
