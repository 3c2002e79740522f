// Keeps each page that the reader opens for use with no connection, and draws the "Save for offline"
// button on the page that has a place for it.

import { classes, h, patch } from "../table/dom.js";
import { publishedRelease, remove, save, savedRelease, supported } from "./copies.js";

const panel = document.querySelector(".cm-offline");
const state = { saved: undefined, published: undefined, progress: null, failure: "", barred: "" };
const here = ["index.html", `${DOCUMENTATION_OPTIONS.pagename}.html`]; // the root, and this page
const whole = (copy) => (copy?.pages ? undefined : copy);
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

function message() {
  const { saved, published, progress, failure, barred } = state;
  if (barred) return [barred, "cm-bad"];
  if (failure)
    return [
      `The book was not saved: ${failure}. ${saved ? "Your earlier copy still works." : "Try again when you can."}`,
      "cm-bad",
    ];
  if (progress)
    return [saved ? "Saving the new release. Your copy works until it is done." : "Saving. Keep this page open."];
  if (saved)
    return [
      `Saved. The book takes ${megabytes(saved.bytes)} MB on this device, and opens with no connection.`,
      "cm-good",
    ];
  if (published)
    return [
      `Pages that you have opened work offline. The whole book takes ${megabytes(published.bytes)} MB on this device.`,
    ];
  return ["The book cannot be saved just now. Check your connection, and reload this page.", "cm-bad"];
}

function draw(changes) {
  const { saved, published, progress, failure, barred } = Object.assign(state, changes);
  if (!panel) return;
  const [words, tone] = message();
  const action =
    saved && !failure
      ? { label: "Remove the saved copy", run: forget }
      : { label: failure ? "Try again" : "Save for offline", run: () => keep(saved && here), primary: true };
  panel.classList.add("comet");
  panel.dataset.offline = barred ? "barred" : progress ? "saving" : failure ? "failed" : saved ? "saved" : "unsaved";
  patch(panel, [
    h(
      "div",
      { class: "cm-stack" },
      h("div", { key: "status", class: classes("cm-status", tone) }, h("p", { role: "status" }, words)),
      (saved ?? published)?.python === false &&
        h(
          "p",
          { class: "cm-alert" },
          "This site was built without its own copy of Python. The lessons will work offline, but Play and the scorepad will still need a connection.",
        ),
      !barred &&
        (saved || published) &&
        h(
          "div",
          { key: "button", class: "cm-row" },
          h(
            "button",
            {
              type: "button",
              class: classes("cm-button", action.primary && "cm-primary"),
              "aria-disabled": progress && "true",
              onclick: (event) => !progress && event.detail < 2 && action.run(),
            },
            action.label,
          ),
        ),
      progress &&
        h(
          "label",
          { class: "cm-meter" },
          `${megabytes(progress.done)} of ${megabytes(progress.total)} MB`,
          h("progress", { max: progress.total, value: progress.done }),
        ),
    ),
  ]);
}

async function keep(pages) {
  draw({ failure: "", progress: { done: 0, total: (state.published ?? state.saved).bytes } });
  let failure = "";
  try {
    await save(pages, (done, total) => draw({ progress: { done, total } }));
  } catch (error) {
    failure = error.name === "QuotaExceededError" ? "this device has no room for it" : error.message.replace(/\.$/, "");
  }
  draw({ saved: whole(await savedRelease()), progress: null, failure });
}

// The tables come first: Python's files are then in the browser's cache, and need no second download.
function tablesStarted() {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector("[data-state=loading], [data-state=error]") || resolve(watcher.disconnect());
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
    look();
  });
}

async function forget() {
  await remove();
  draw({ saved: undefined, published: state.published ?? state.saved });
}

async function start() {
  if (!isSecureContext || location.protocol === "file:") {
    return draw({
      barred:
        "This address cannot be saved. Browsers save a site for offline only from an address that starts with https.",
    });
  }
  if (!supported()) throw new Error("no service workers");
  if (!panel) await tablesStarted();
  const [copy, published] = await Promise.all([savedRelease(), publishedRelease().catch(() => undefined)]);
  draw({ saved: whole(copy), published });
  if (!published) return;
  const current = copy?.version === published.version;
  if (state.saved && !current) await keep(here);
  else if (!state.saved && !(current && here.every((page) => copy.pages.includes(page))))
    await save(here).catch(() => {});
}

// Once the reader has something to lose, the browser is asked not to clear it. Firefox asks them.
addEventListener(
  "click",
  function persist({ target }) {
    if (!target.closest(document.querySelector("[data-python]") ? ".comet button" : ".cm-offline button")) return;
    removeEventListener("click", persist, true);
    navigator.storage?.persist?.();
  },
  true,
);

start().catch(() =>
  draw({
    barred: "This browser does not let the page save the book. A private window or blocked storage is the usual cause.",
  }),
);
