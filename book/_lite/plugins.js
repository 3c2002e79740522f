// Our two Jupyter plugins: links that lead to the right place, and a notebook that runs when opened.

import { fail, hasFailed, leadBackTo, say, setState, showProgress } from "./bar.js";
import { forgetIfUntouched, isUntouched, keepEdits } from "./edits.js";
import { APP, KERNEL_PLUGIN, notebookAddress, pageAddress, SETTINGS } from "./settings.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";

// Jupyter would open a raw file in a new tab, and lose the heading after "#".
function replaceLink(anchor, path, heading = "") {
  const link = anchor.cloneNode(true);
  const isNotebook = path.endsWith(".ipynb");
  link.href = (isNotebook ? notebookAddress(path) : pageAddress(path)) + heading;
  link.target = isNotebook ? "_self" : "_blank"; // looking up a rule should not end a game
  anchor.replaceWith(link);
}

// A saved table belonged to a kernel that has gone, so show its picture until the cell runs again.
function showPicturesOfWidgets(notebook) {
  for (const { outputs } of notebook.model.cells) {
    for (let place = 0; place < (outputs?.length ?? 0); place++) {
      const output = outputs.get(place).toJSON();
      if (!output.data?.[WIDGET]) continue;
      delete output.data[WIDGET];
      outputs.set(place, output);
    }
  }
}

// Python then starts in its worker while Jupyter draws the notebook, which finds the kernel by its path.
async function startKernelEarly(app, path) {
  await app.activatePlugin(KERNEL_PLUGIN);
  const session = { path, name: path, type: "notebook", kernel: { name: "python" } };
  await app.serviceManager.sessions.startNew(session, { kernelConnectionOptions: { handleComms: false } }); // or it would take the widgets' messages
}

async function kernelStarted(session) {
  await session.ready;
  await session.session.kernel.info;
}

async function start(app, panel, NotebookActions) {
  const { context, content: notebook, sessionContext } = panel;
  await context.ready;
  showPicturesOfWidgets(notebook);
  const runAll = async () => {
    setState("running");
    const { mode } = notebook;
    const running = NotebookActions.runCells(notebook, notebook.widgets, sessionContext); // "Run All" would scroll
    notebook.mode = mode; // or the next letters of a reader who is in a cell would be commands
    await running;
    setState("ready");
  };
  const edits = await keepEdits(app, context, runAll);
  const isTheBooks = SETTINGS.book.includes(context.path);
  if (isTheBooks) leadBackTo(pageAddress(context.path));
  if (location.hash) panel.setFragment(location.hash);

  await kernelStarted(sessionContext);
  if (hasFailed()) return;
  showProgress(null);
  say();
  edits.describe();
  // An edited notebook may hold anyone's code, or a loop that never ends, so it waits for the reader.
  if (isTheBooks && (await isUntouched(context.model.toJSON()))) await runAll();
  setState("ready");
}

export async function plugins(importShared) {
  const { IRenderMimeRegistry } = await importShared("@jupyterlab/rendermime");
  const { INotebookTracker, NotebookActions } = await importShared("@jupyterlab/notebook");
  const links = {
    id: "comet:links",
    autoStart: true,
    requires: [IRenderMimeRegistry],
    activate(_app, { linkHandler }) {
      const usual = linkHandler.handleLink;
      linkHandler.handleLink = (anchor, path, heading) =>
        (anchor.matches("a") && /\.(ipynb|md)$/.test(path) ? replaceLink : usual)(anchor, path, heading);
    },
  };
  const notebook = {
    id: "comet:notebook",
    autoStart: true,
    requires: [INotebookTracker],
    // Jupyter opens the notebook only when every plugin is active.
    async activate(app, tracker) {
      tracker.widgetAdded.connect((_, panel) => {
        start(app, panel, NotebookActions).catch((error) =>
          fail(`The notebook could not start (${error.message ?? error}).`),
        );
      });
      const path = new URLSearchParams(location.search).get("path") ?? "";
      try {
        await forgetIfUntouched(app.serviceManager.contents, path);
      } catch {
        return fail("This browser has no notebook of that name, or could not read it. Choose another under Files.");
      }
      await startKernelEarly(app, path);
    },
  };
  return APP === "notebooks" ? [links, notebook] : [links];
}
