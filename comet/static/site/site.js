// Starts a page of the built site, and its stored tables.

import "../table/element.js";
import "./frame.js";
import "./offline.js";
import { graphDriver, unpacked } from "./drivers.js";
import { tonightsVariant } from "./house-rules.js";
import { bookmark, readOn } from "./place.js";

export const pageUrl = (page, anchor) =>
  new URL(`../../../book/${page}.html${anchor ? `#${anchor}` : ""}`, import.meta.url).href;

const scripts = [...document.querySelectorAll("[data-state] > script[type='application/json']")];
export const tables = scripts.map((script) => ({ element: script.parentElement, data: JSON.parse(script.text) }));

for (const [number, { element, data }] of tables.entries()) {
  if (!data.packed) continue;
  const graph = unpacked(data.packed);
  const mark = bookmark(number, graph);
  if (mark.place) element.closest("details")?.setAttribute("open", "");
  const opening = () => (tonightsVariant && !mark.place ? [{ do: "variant", value: tonightsVariant }] : []);
  element.connect(graphDriver(graph, mark), { pageUrl, opening, remember: true, readOn: readOn(element) });
}
