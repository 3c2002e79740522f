// Downloads Python while Jupyter starts, and hands it to each kernel that asks (see kernel.js).

import { fail } from "./bar.js";
import { SETTINGS } from "./settings.js";

const STALLED_MS = 60_000;
const PARTS = ["wasm", "library", "comet"];

export const CHANNEL = `comet-kernel-${Math.random()}`; // other tabs have kernels of their own
export const addresses = Object.fromEntries(
  Object.entries(SETTINGS.python).map(([part, address]) => [part, new URL(address, location).href]),
);

let downloads;

async function download(url, onBytes) {
  const stop = new AbortController();
  let watchdog = setTimeout(() => stop.abort(), STALLED_MS);
  const response = await fetch(url, { signal: stop.signal });
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  const chunks = [];
  for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; ) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stop.abort(), STALLED_MS);
    chunks.push(part.value);
    onBytes(part.value.length);
  }
  clearTimeout(watchdog);
  return new Blob(chunks).arrayBuffer();
}

// `onProgress` gets the fraction that has arrived. If a download fails, the result is undefined.
export function downloadPython(onProgress = () => {}) {
  let received = 0;
  const count = (bytes) => onProgress((received += bytes) / SETTINGS.bytes);
  const named = (part) =>
    download(addresses[part], count).then(
      (bytes) => [part, bytes],
      (error) => {
        fail("Python could not be downloaded. Check your connection.", addresses[part]);
        throw error;
      },
    );
  downloads ??= Promise.all(PARTS.map(named)).then(Object.fromEntries, () => undefined);
  return downloads;
}

const channel = new BroadcastChannel(CHANNEL);
channel.onmessage = async ({ data }) => {
  if (data.failed) return fail(`This browser could not start Python (${data.failed}).`);
  const parts = await downloadPython();
  const { platform, maxTouchPoints } = navigator;
  if (parts) channel.postMessage({ parts, device: { platform, maxTouchPoints } });
};
