// Starts an activity that needs Python, and ties it to the page's address, history and screen.

import { course, preferred } from "../table/course.js";
import { writable } from "../table/storage.js";
import { keepAwake } from "./awake.js";
import { followBack } from "./back.js";
import { Keeper } from "./keeper.js";
import { Previews } from "./preview.js";
import { workerDriver } from "./python.js";

const link = () => (/^#((hand|rules|skill)(=|%3D)|tonight$)/i.test(location.hash) ? location.hash : "");

const studied = () => ({ course: course(), preferred: preferred() ?? "chips" });

// A link is opened once, and is then in the saved state.
function opening() {
  const value = link();
  if (!value) return [];
  history.replaceState(history.state, "", location.pathname + location.search);
  return [{ do: "open-link", value }];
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
  // While it is busy, the view is behind what the keeper knows.
  const keepPreview = () => element.hasAttribute("aria-busy") || previews.keep(element.view, keeper.known);
  addEventListener("pagehide", keepPreview);
  document.addEventListener("visibilitychange", keepPreview);
  addEventListener("hashchange", () => {
    if (element.view) for (const action of opening()) element.act(action);
    reveal(element);
  });
  followBack(element);
  keepAwake(element);

  const previewAfter = (action) => previews.after(action);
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
