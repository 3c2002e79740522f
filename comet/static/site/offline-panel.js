// Draws what is saved for offline, with the buttons that save the rest and remove it all.

import { classes, h, patch } from "../table/dom.js";

const NO_PYTHON =
  "On this website, the lessons will work offline, but Play and the scorepad will still need a connection.";

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

function phase({ barred, progress, failure, saved }) {
  if (barred) return "barred";
  if (progress) return "saving";
  if (failure) return "failed";
  if (!saved) return "unsaved";
  return saved.pages ? "partly" : "saved";
}

function message(state) {
  const { saved, published, bytes, failure, barred, declined } = state;
  const room = `${megabytes(bytes)} MB on this device`;
  switch (phase(state)) {
    case "barred":
      return [barred, "cm-bad"];
    case "saving":
      return ["Saving. Keep this page open."];
    case "failed":
      return [
        `The book was not saved, because ${failure}. Check your connection, and try again.${saved ? " Your earlier copy still works." : ""}`,
        "cm-bad",
      ];
    case "saved":
      return [`Saved. The whole book opens with no connection, and it uses ${room}.`, "cm-good"];
    case "partly": {
      const hosting = saved.pages.includes("book/scorepad.html") ? "Game night, the scorepad, Play, practice, " : "";
      return [
        `The lessons, the rules, ${hosting}and the pages that you have opened work offline. They use ${room}.`,
        "cm-good",
      ];
    }
  }
  if (!published) return ["The book cannot be saved now. Check your connection, and reload this page.", "cm-bad"];
  if (declined)
    return ["No page is saved on this device, and we will save none until you ask. Your scores and progress are kept."];
  return [bytes ? `No page is saved yet. Files that make the game start faster use ${room}.` : "Nothing is saved yet."];
}

function button(label, run) {
  const onclick = (event) => event.detail < 2 && run(); // not the second of a double click
  return h("button", { key: label, type: "button", class: "cm-button", onclick }, label);
}

export function drawPanel(panel, state, { saveAll, forget }) {
  const { saved, published, bytes, progress, failure } = state;
  const now = phase(state);
  const [words, tone] = message(state);
  const canSave = published && ["failed", "unsaved", "partly"].includes(now);
  const canRemove = now !== "barred" && (saved || bytes > 0 || progress);
  const meter = progress?.total > 0 && [
    `${megabytes(progress.done)} of ${megabytes(progress.total)} MB`,
    h("progress", { max: progress.total, value: progress.done }),
  ];
  const parts = [
    h("div", { key: "status", class: classes("cm-status", tone) }, h("p", { role: "status" }, words)),
    (saved ?? published)?.python === false && h("p", { class: "cm-alert" }, NO_PYTHON),
    h(
      "div",
      { key: "buttons", class: "cm-row" },
      canSave && button(failure ? "Try again" : "Save the whole book", saveAll),
      canRemove && button("Remove the saved copy", forget),
    ),
    meter && h("label", { class: "cm-meter" }, meter),
  ];
  panel.classList.add("comet");
  panel.dataset.offline = now;
  patch(panel, [h("div", { class: "cm-stack" }, parts)]);
}
