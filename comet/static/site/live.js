// Starts an activity that needs Python, and ties it to the page's address, history and screen.

import { course, preferred } from "../table/course.js";
import { writable } from "../table/storage.js";
import { keepAwake } from "./awake.js";
import { followBack, isOwnEntry } from "./back.js";
import { Keeper } from "./keeper.js";
import { Previews } from "./preview.js";
import { workerDriver } from "./python.js";

const link = (hash = location.hash) => (/^#((hand|match|rules|skill)(=|%3D)|tonight$)/i.test(hash) ? hash : "");

const studied = () => ({ course: course(), preferred: preferred() ?? "chips" });

// A link leaves the address once it is opened, so a reload does not open it again. A match's link stays.
function opening(hash) {
  const value = link(hash);
  if (!value) return [];
  if (!/^#match/i.test(value)) history.replaceState(history.state, "", location.pathname + location.search);
  return [{ do: "open-link", value }];
}

function showAddress({ view }) {
  if (view?.address && location.hash !== `#${view.address}`)
    history.replaceState(history.state, "", `#${view.address}`);
}

// The part that the address names may be drawn late, and may be folded.
function reveal(element) {
  const part = [...element.querySelectorAll("[id]")].find(({ id }) => `#${id}` === location.hash.toLowerCase());
  const fold = part?.matches("details") ? part : part?.querySelector("details");
  fold?.setAttribute("open", "");
  part?.scrollIntoView();
}

export async function startLive(element, { config, previews: built }, { pageUrl }) {
  const page = location.origin + location.pathname;
  const own = { ...config, ...studied(), page, storing: writable() };
  const keeper = new Keeper(config.activity);
  const previews = new Previews(own, built);
  const beforeLeaving = () => {
    if (!element.view)
      element.early.handOver(element.preview.tonight_actions ?? [], (taps) => previews.storeTaps(taps));
    else if (!element.hasAttribute("aria-busy") && !keeper.behind) previews.keep(element.view, keeper.known);
  };
  addEventListener("pagehide", beforeLeaving);
  document.addEventListener("visibilitychange", () => document.hidden && beforeLeaving());
  addEventListener("hashchange", ({ newURL }) => {
    const actions = element.view && !isOwnEntry() ? opening(new URL(newURL).hash) : [];
    for (const action of actions) element.act(action);
    reveal(element);
    if (!actions.length) showAddress(element);
  });
  element.addEventListener("comet-view", () => showAddress(element));
  followBack(element);
  keepAwake(element);

  const previewAfter = (action, shown) => previews.after(action, shown);
  const started = element.connect(workerDriver(own), {
    pageUrl,
    opening,
    keeper,
    previewAfter,
    ...previews.first(link()),
  });
  addEventListener("comet-course", async () => {
    await started;
    const isNews = Object.entries(studied()).some(([name, value]) => own[name] !== value);
    Object.assign(own, studied());
    if (isNews && element.view && keeper.works) element.session.restart(); // all that was made is stored
  });
  reveal(element);
  const scrolled = scrollY;
  await started;
  if (!element.touched && scrollY === scrolled) reveal(element);
}
