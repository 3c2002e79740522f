// Keeps the book for use with no connection, without being asked: this page, and the pages that the
// build lists as going with it. Once the reader has removed the copy, nothing is saved until they ask.

import { results } from "../table/results.js";
import { askToKeep } from "../table/storage.js";
import { isDeclined, setDeclined } from "./consent.js";
import { bytesKept, publishedRelease, remove, save, savedRelease, supported } from "./copies.js";
import { drawPanel } from "./offline-panel.js";

const panel = document.querySelector(".cm-offline");
const page = `${document.documentElement.dataset.page}.html`;
const state = { saved: undefined, published: undefined, bytes: 0, progress: null, failure: "", barred: "" };

function draw(changes) {
  Object.assign(state, changes, { declined: isDeclined() });
  if (panel) drawPanel(panel, state, { saveAll, forget });
}

async function look(changes) {
  draw({ saved: await savedRelease(), bytes: panel && (await bytesKept()), ...changes });
}

// Python is a download of 5 MB. It is fetched ahead of need only for a reader who is about to finish
// the lessons, and not if the browser asks to save data.
function wantedPages({ always, live, with_python, last_lesson, earlier_lessons }) {
  const tried = results();
  const isFinishing = page === last_lesson && earlier_lessons.every((ids) => ids.some((id) => tried[id]));
  const hasPython = live.includes(page) || (isFinishing && !navigator.connection?.saveData);
  return [page, ...always, ...(hasPython ? [...live, ...with_python] : [])];
}

// With no pages given, the whole book.
async function keep(pages) {
  draw({ failure: "", progress: { done: 0, total: 0 } });
  let failure = "";
  try {
    await save(pages, (done, total) => draw({ progress: { done, total } }), isDeclined);
  } catch (error) {
    failure =
      error.name === "QuotaExceededError" ? "this device has no space for it" : error.message.replace(/\.$/, "");
  }
  await look({ progress: null, failure: isDeclined() ? "" : failure });
}

function saveAll() {
  setDeclined(false);
  askToKeep();
  return keep();
}

async function forget() {
  setDeclined(true); // a download under way stops at this
  await remove();
  await look({ failure: "" });
}

// The tables come first: Python's files are then in the browser's cache, and need no second download.
function tablesStarted() {
  return new Promise((resolve) => {
    const check = () => {
      if (document.querySelector("[data-state=loading], [data-state=error]")) return;
      watcher.disconnect();
      resolve();
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
    check();
  });
}

async function start() {
  if (!isSecureContext || location.protocol === "file:") {
    const barred =
      "The book cannot be saved from this address. A browser can save it only if the address starts with https.";
    return draw({ barred });
  }
  if (!supported()) throw new Error("no service workers");
  const findRelease = async () => look({ published: await publishedRelease().catch(() => undefined) });
  if (panel) await findRelease();
  await tablesStarted();
  await (panel ? look() : findRelease());
  const { saved, published, progress } = state;
  if (!published?.live || progress || isDeclined()) return;
  const pages = wantedPages(published);
  const lacks = (wanted) => saved.pages && !saved.pages.includes(wanted);
  if (saved?.version !== published.version || pages.some(lacks)) await keep(pages);
}

start().catch(() =>
  draw({
    barred: "This browser does not let the page save the book. This often happens in a private window.",
  }),
);
