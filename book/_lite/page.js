// Configures JupyterLite and starts it, with our plugins as one more extension.

import { fail, hasFailed, say, setState, showProgress } from "./bar.js";
import { addresses, CHANNEL, downloadPython } from "./download.js";
import { plugins } from "./plugins.js";
import { APP, KERNEL_PLUGIN, LITE, SETTINGS } from "./settings.js";

const DISABLED = [
  // It would unregister every other service worker on this origin, and so the book's offline copy.
  "@jupyterlite/application-extension:service-worker-manager",
  // Running a cell would count as unsaved work. edits.js saves each edit at once.
  "@jupyter-notebook/application-extension:dirty",
  // Our bar has these.
  "@jupyterlite/notebook-application-extension:logo",
  "@jupyter-notebook/notebook-extension:checkpoints",
  // These would fetch icons that we do not ship.
  "@jupyter-notebook/notebook-extension:tab-icon",
];
// The kernel installs any of these that it is not told about. Our library has all that it needs.
const INSTALLED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"];

// As the reader chose on the site, or else as the device is set.
function isDark() {
  try {
    const mode = localStorage.getItem("mode");
    if (mode === "dark" || mode === "light") return mode === "dark";
  } catch {}
  return matchMedia("(prefers-color-scheme: dark)").matches;
}

function configuration() {
  const jupyter = LITE.pathname + SETTINGS.jupyter;
  const ours = { name: "comet", load: `../../../${import.meta.url.split("/").at(-2)}/extension.js`, extension: "." };
  return {
    appName: "Comet notebooks",
    appUrl: `/${APP}`,
    notebookPage: APP,
    baseUrl: LITE.pathname,
    fullStaticUrl: `${jupyter}/build`,
    settingsUrl: `${jupyter}/build/schemas`,
    themesUrl: `./${SETTINGS.jupyter}/build/themes`,
    fullLabextensionsUrl: `${jupyter}/extensions`,
    federated_extensions: [...SETTINGS.extensions, ours],
    disabledExtensions: DISABLED,
    contentsAllJsonFile: "all.json",
    defaultKernelName: "python",
    exposeAppInBrowser: true,
    settingsOverrides: {
      "@jupyterlab/apputils-extension:themes": { theme: isDark() ? "JupyterLab Dark" : "JupyterLab Light" },
      "@jupyterlab/docmanager-extension:plugin": { autosave: APP !== "notebooks" },
      "@jupyterlab/notebook-extension:tracker": { autoStartDefaultKernel: true, codeCellConfig: { lineWrap: true } },
      "@jupyterlab/filebrowser-extension:browser": { showLastModifiedColumn: false }, // the book's files have no date
      "@jupyter-notebook/application-extension:top": { visible: "no" },
      "@jupyter-notebook/notebook-extension:scroll-output": { autoScrollOutputs: false },
    },
    litePluginSettings: {
      [KERNEL_PLUGIN]: {
        pyodideUrl: new URL("kernel.js", import.meta.url).href,
        loadPyodideOptions: { packages: INSTALLED, comet: { channel: CHANNEL, addresses } },
      },
    },
  };
}

function reportMissingScript({ target }) {
  if (target instanceof HTMLScriptElement && target.src.startsWith(LITE.href))
    fail("Jupyter could not be downloaded. Check your connection.", target.src);
}

function start() {
  if (!window.WebAssembly) return fail("The notebooks need WebAssembly, which is turned off in this browser.");
  if (APP === "notebooks") {
    setState("loading");
    say(`Loading Jupyter and Python. The first time, this downloads about ${SETTINGS.megabytes} MB.`);
    showProgress(0);
    downloadPython((fraction) => hasFailed() || showProgress(0.8 * fraction)); // starting takes the rest
  }
  document.getElementById("jupyter-config-data").textContent = JSON.stringify(configuration());
  window.cometPlugins = plugins;
  addEventListener("error", reportMissingScript, true);
  const src = new URL(`${SETTINGS.jupyter}/build/${APP}/bundle.js`, LITE);
  document.head.append(Object.assign(document.createElement("script"), { src }));
}

start();
