// Starts every table on a page of the built site.

import "../table/element.js";
import "./frame.js";
import "./offline.js";
import { course, preferred } from "../table/course.js";
import { read } from "../table/storage.js";
import { graphDriver } from "./drivers.js";
import { Keeper } from "./keeper.js";
import { bookmark, readOn } from "./place.js";
import { previewFor } from "./preview.js";
import { workerDriver } from "./python.js";

const pageUrl = (page, anchor) =>
  new URL(`../../../book/${page}.html${anchor ? `#${anchor}` : ""}`, import.meta.url).href;

// A shared hand or set of rules arrives after the "#". It is opened once, and is then in the saved state.
function opening() {
  if (!/^#(hand|rules)(=|%3D)/i.test(location.hash)) return [];
  const value = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  return [{ do: "open-link", value }];
}

for (const [number, script] of document.querySelectorAll("[data-state] > script[type='application/json']").entries()) {
  const element = script.parentElement;
  const { graph, config, preview } = JSON.parse(script.textContent);
  if (graph) {
    const keeper = graph.views[0].save && new Keeper("picker"); // the scorepad reads what it shows
    const mark = keeper ? {} : bookmark(number, graph);
    if (mark.place) element.closest("details")?.setAttribute("open", "");
    element
      .connect(graphDriver(graph, mark), { pageUrl, remember: true, readOn: readOn(element), keeper })
      .then(() => keeper?.keep(element.view));
    continue;
  }
  const page = location.origin + location.pathname;
  const own = { ...config, page, course: course(), preferred: preferred(), picked: read("picker") };
  element.connect(workerDriver(own), {
    pageUrl,
    opening,
    keeper: new Keeper(config.activity),
    ...previewFor(element, own, preview),
  });
  window.addEventListener("hashchange", () => {
    if (element.view) for (const action of opening()) element.act(action);
  });
}
