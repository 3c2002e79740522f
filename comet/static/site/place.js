// Remembers each table's step for Back and Reload, and scrolls to what the reader should see next.

import { read, write } from "../table/storage.js";

const cameBack = ["back_forward", "reload"].includes(performance.getEntriesByType("navigation")[0]?.type);

// The saved step of a table with stored views. The key includes the number of views, so that a step saved by
// another release is ignored.
export function bookmark(number, graph) {
  const key = `place ${location.pathname} ${number} ${graph.views.length}`;
  const place = cameBack ? Number(read(key, "sessionStorage")) : 0;
  if (!cameBack) write(key, null, "sessionStorage");
  return { place: place in graph.views ? place : 0, keep: (now) => write(key, String(now), "sessionStorage") };
}

// A function that scrolls to the section after this table, if it has one and is not folded away.
// It stops first at a score that is still below the screen.
export function readOn(table) {
  const follows = (heading) => table.compareDocumentPosition(heading) & Node.DOCUMENT_POSITION_FOLLOWING;
  const headings = [...document.querySelectorAll("article :is(h2, h3)")].filter(follows);
  if (table.closest("details") || !headings.length) return undefined;
  return () => {
    const next = headings.find((heading) => heading.offsetParent) ?? headings[0];
    const score = table.querySelector("table");
    const first = score?.getBoundingClientRect().bottom > innerHeight ? score : next;
    first.tabIndex = -1;
    first.focus({ preventScroll: true });
    first.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth" });
  };
}

// After Tab, a browser scrolls only the focused control into view. This shows its whole stage.
addEventListener("keyup", ({ key, target }) => {
  const stage = key === "Tab" && target.closest?.("[data-stage]");
  if (stage && stage.offsetHeight <= innerHeight) stage.scrollIntoView({ block: "nearest", behavior: "instant" });
});
