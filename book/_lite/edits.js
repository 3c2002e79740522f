// Keeps a reader's edits, and lets a notebook without edits follow the book.
//
// JupyterLite stores a saved notebook in the browser, where it hides the book's file of that name.

import { hasFailed, link, offer, say } from "./bar.js";
import { LITE, notebookAddress, pageAddress, SETTINGS } from "./settings.js";

const SAVE_AFTER_MS = 300;
const KEPT_AS = "kept"; // in the address, after the reader went back to the book's version

const sourcesOf = (notebook) => notebook.cells.map(({ source }) => [source].flat().join("")).join("\0");

let published; // the book's version of the open notebook, if it has one

// `comet_edition` is a hash of the cells as they were published: see book/_ext/refresh.py.
export async function isUntouched(notebook) {
  if (published && sourcesOf(notebook) === sourcesOf(published)) return true;
  if (!crypto.subtle) return false; // plain http cannot hash, so an older copy counts as edited
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(sourcesOf(notebook)));
  const hash = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hash.slice(0, 12) === notebook.metadata.comet_edition;
}

export async function forgetIfUntouched(contents, path) {
  if (SETTINGS.book.includes(path)) {
    published = await (await fetch(new URL(`files/${path}`, LITE), { cache: "no-cache" })).json();
  }
  const { content } = await contents.get(path, { content: true });
  if (published && (await isUntouched(content))) await contents.delete(path);
}

// Nothing is deleted: the reader's version gets another name.
async function useTheBooksVersion(contents, context) {
  await context.save();
  const copy = await contents.copy(context.path, "");
  await contents.delete(context.path);
  location.replace(`${notebookAddress(context.path)}&${KEPT_AS}=${encodeURIComponent(copy.path)}`);
}

// Saves each edit, and returns `describe`, which tells the reader whose version this is.
export async function keepEdits(app, context, runAll) {
  const { contents } = app.serviceManager;
  const sources = () => [...context.model.cells].map((cell) => cell.sharedModel.getSource()).join("\0");
  const openedAs = context.path;
  let [saved, timer, hasRun, isDescribing] = [sources()];

  async function save() {
    const saving = sources();
    try {
      await context.save();
      saved = saving;
      navigator.storage?.persist?.();
      if (isDescribing) describe();
    } catch {
      say("Your last change is not saved. To keep it, choose File ▸ Save Notebook As.");
    }
  }

  async function describe() {
    isDescribing = true;
    if (hasFailed()) return;
    const notebook = context.model.toJSON();
    const isTheBooks = published && context.path === openedAs;
    const isEdited = !isTheBooks || sourcesOf(notebook) !== sourcesOf(published);
    const kept = new URLSearchParams(location.search).get(KEPT_AS);
    hasRun ||= !isEdited;
    offer("restore", isTheBooks && isEdited && (() => useTheBooksVersion(contents, context)));
    offer("run", !hasRun && run);
    if (!isTheBooks) say(`${context.path} is saved in this browser.`);
    else if (!isEdited) say(...(kept ? ["Your version is kept as ", link(kept, notebookAddress(kept)), "."] : []));
    else if (notebook.metadata.comet_edition === published.metadata.comet_edition)
      say("Your changes are saved in this browser.");
    else say("This is your edited version. The book now has a newer one.");
  }

  function run() {
    hasRun = true;
    offer("run", null);
    runAll();
  }

  async function download() {
    await app.commands.execute("docmanager:download");
    const help = link("install Comet first", `${pageAddress("engine")}#On-your-own-computer`);
    say("To run the downloaded notebook on your computer, ", help, ".");
  }

  context.model.contentChanged.connect(() => {
    if (sources() === saved) return;
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  });
  context.pathChanged.connect(describe);
  addEventListener("beforeunload", (event) => sources() === saved || event.preventDefault());
  offer("download", download);
  return { describe };
}
