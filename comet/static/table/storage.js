// The browser's storage, which may be blocked or full: reading and writing never throw.

const PREFIX = "comet-cards:";

export function read(key, area = "localStorage") {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

// Says whether it worked. Writing null forgets the key.
export function write(key, text, area = "localStorage") {
  try {
    if (text === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
    return window[area].getItem(PREFIX + key) === text;
  } catch {
    return false;
  }
}

// Writes something that the reader has made, or with null deletes it. Says whether it worked.
export function save(key, text) {
  forgetPreviewsOf(key);
  if (text !== null) askToKeep();
  return write(key, text);
}

// A stored preview (see site/preview.js) holds a copy of the texts that it was drawn from.
function forgetPreviewsOf(key) {
  for (const name of keys().filter((name) => name.endsWith("-view"))) {
    const texts = readJson(name)?.texts;
    if (!Array.isArray(texts) || texts.some(([source]) => source === key)) write(name, null);
  }
}

function keys() {
  try {
    return Object.keys(localStorage).flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

// Nothing, if the key is missing or is not JSON.
export function readJson(key) {
  try {
    return JSON.parse(read(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

// Whether the browser may delete the storage without asking. It is false until that is known.
export let mayBeDeleted = false;
let asked = false;

async function learn(isKept) {
  mayBeDeleted = !(await Promise.resolve(isKept).catch(() => false));
  for (const offer of document.querySelectorAll(".cm-backup-offer:not(:empty)")) offer.hidden = !mayBeDeleted;
}
learn(navigator.storage?.persisted?.());

// Once for each page. Firefox asks the reader, and the other browsers decide by themselves.
export function askToKeep() {
  if (!asked) learn(navigator.storage?.persist?.());
  asked = true;
}

export const writable = () => write("probe", "x") && write("probe", null);

export const CANNOT_SAVE =
  "This page cannot save, because the browser’s storage is blocked or full. You can go on, but new changes will be lost when you leave.";
