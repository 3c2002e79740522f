// Lays out the stage: the heading, the felt, the words and the buttons. After it come the slider or the
// numbered questions, the last moves and the pack.

import { confirmButtons } from "./confirm.js";
import { classes, h } from "./dom.js";
import { felt, moves } from "./felt.js";
import { pack } from "./pack.js";

const STEPPERS = ["slider", "numbers"];
const BELOW_THE_FELT = ["status", "keys"];

// Splits a view's blocks into those before the stage, on it, and after it. `steppers` is the slider or the
// numbered questions, if one comes straight after the stage.
export function aroundStage(blocks) {
  const first = blocks.findIndex(({ staged }) => staged);
  if (first < 0) return { before: blocks, staged: [], steppers: [], after: [] };
  const after = blocks.slice(first).filter(({ staged }) => !staged);
  const steppers = after.splice(0, STEPPERS.includes(after[0]?.kind) ? 1 : 0);
  return { before: blocks.slice(0, first), staged: blocks.filter(({ staged }) => staged), steppers, after };
}

function notes(table, host) {
  if (!table?.pack) return undefined;
  return h("div", { key: "notes", class: "cm-notes" }, moves(table), pack(table.pack, host));
}

// `draw` draws a list of blocks. With no table, most blocks go on the sky in its place.
export function stage({ staged, steppers }, host, draw) {
  const table = staged.find(({ kind }) => kind === "felt");
  const [head, ...middle] = staged
    .filter((block) => block !== table)
    .map((block) => (block.kind === "status" && host.reply) || block);
  const foot = middle.splice(-1);
  const words = middle.filter(({ kind }) => table || BELOW_THE_FELT.includes(kind));
  const within = middle.filter((block) => !words.includes(block));
  return h(
    "div",
    { key: "stage", class: "cm-scene" },
    h(
      "div",
      { class: classes("cm-stage", host.flowing && "cm-flowing"), "data-stage": "" },
      draw([head]),
      felt(table, host, draw(within)),
      h(
        "div",
        { key: "below", class: "cm-below" },
        h("div", { class: "cm-words" }, draw(words)),
        host.chosen ? confirmButtons(host) : draw(foot),
      ),
    ),
    steppers.length > 0 && h("div", { key: "steppers", class: "cm-steppers" }, draw(steppers)),
    notes(table, host),
  );
}
