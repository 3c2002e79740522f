// What a live table shows while Python starts: the view that the reader left, if it still holds,
// and otherwise the one that the build stored.

import { read, write } from "../table/storage.js";

// `rough` says that the cards may not be the reader's.
export function previewFor(element, config, built) {
  const key = `${config.activity}-view`;
  const keep = () =>
    element.view?.save && write(key, JSON.stringify({ ...element.view, download: null, release: import.meta.url }));
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
  const linked = location.hash !== "";
  try {
    const left = JSON.parse(read(key));
    if (left.release === import.meta.url && left.save === read(config.activity) && !linked) return { preview: left };
  } catch {} // none has been kept
  const otherVariant = (config.preferred ?? config.variant) !== config.variant;
  return { preview: built, rough: linked || otherVariant || read(config.activity) !== null };
}
