// Starts every table on a page of the built site.

import "../table/element.js";
import "./frame.js";
import "./offline.js";
import { course, preferred } from "../table/course.js";
import { graphDriver } from "./drivers.js";
import { startLive } from "./live.js";
import { bookmark, readOn } from "./place.js";

const pageUrl = (page, anchor) =>
  new URL(`../../../book/${page}.html${anchor ? `#${anchor}` : ""}`, import.meta.url).href;

for (const [number, script] of document.querySelectorAll("[data-state] > script[type='application/json']").entries()) {
  const element = script.parentElement;
  const data = JSON.parse(script.textContent);
  if (data.graph) {
    const mark = bookmark(number, data.graph);
    if (mark.place) element.closest("details")?.setAttribute("open", "");
    element.connect(graphDriver(data.graph, mark), { pageUrl, remember: true, readOn: readOn(element) });
  } else startLive(element, data, { pageUrl, course: course(), preferred: preferred() });
}
