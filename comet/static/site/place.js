// The reader's place on a page: where each table stood when they left, and what to read next.

import { read, write } from "../table/storage.js";

const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";

// For a stored graph. Its size is in the key, so that a place in another release's graph is ignored.
export function bookmark(number, graph) {
  const key = `place ${location.pathname} ${number} ${graph.views.length}`;
  const place = cameBack ? Number(read(key, "sessionStorage")) : 0;
  if (!cameBack) write(key, null, "sessionStorage");
  return { place: place in graph.views ? place : 0, keep: (now) => write(key, String(now), "sessionStorage") };
}

// A function that scrolls to the section after this table, if it has one and is not folded away.
export function readOn(table) {
  const follows = (heading) => table.compareDocumentPosition(heading) & Node.DOCUMENT_POSITION_FOLLOWING;
  const next = !table.closest("details") && [...document.querySelectorAll("article h2, article h3")].find(follows);
  return (
    next &&
    (() => {
      next.tabIndex = -1;
      next.focus({ preventScroll: true });
      next.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth" });
    })
  );
}
