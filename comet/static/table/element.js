// <comet-table> and the other comet-* elements: each draws a view, and passes the reader's actions to its
// session.

import { drawView } from "./blocks.js";
import { courseOpenings, newCourse, noteChoice } from "./course.js";
import { h, patch } from "./dom.js";
import { EarlyTaps } from "./early.js";
import { uploaded } from "./files.js";
import { arrows, placeFocus } from "./focus.js";
import { shake, watch } from "./motion.js";
import { Session } from "./session.js";
import { CANNOT_SAVE } from "./storage.js";
import { Taps } from "./taps.js";

const TAGS = ["comet-table", "comet-progress", "comet-picker", "comet-scorepad"];

// The words of the stage's heading, if there is a stage.
function goalOf(view) {
  const heading = view?.blocks.find(({ staged }) => staged);
  return heading && `${heading.text} ${heading.detail}`;
}

class CometElement extends HTMLElement {
  session = new Session(this);
  early = new EarlyTaps(this);
  touched = false;
  #taps = new Taps();
  #drawn;
  #goal;
  #tappedOnStage = false;
  #life = new AbortController();

  // Options: `preview` is a view to show until the driver starts, and `rough` says that it is only a
  // placeholder. `keeper` saves views in the browser. `pageUrl(page, anchor)` gives a page's address.
  // `opening()` gives the first actions. `remember` follows the reader's course and progress. `readOn()`
  // scrolls to the next part of the page.
  async connect(driver, options = {}) {
    Object.assign(this, { driver, ...options });
    this.classList.add("comet");
    const { signal } = this.#life;
    this.addEventListener("keydown", (event) => arrows(this, event), { signal });
    this.addEventListener("click", (event) => this.#taps.note(event), { signal, capture: true });
    for (const type of ["storage", "pageshow", "visibilitychange"])
      window.addEventListener(type, () => this.#resume(), { signal });
    await this.#start();
  }

  destroy() {
    this.#life.abort();
    this.session.stop();
    this.remove();
  }

  async #start() {
    this.view = this.failure = null;
    const onProgress = (share) => {
      this.loaded = share;
      this.draw();
    };
    onProgress(0);
    try {
      this.show(await this.session.start(onProgress, this.#openings()));
    } catch (error) {
      this.fail(error);
    }
  }

  *#openings() {
    yield* courseOpenings(this);
    for (const action of this.opening?.() ?? []) yield () => action;
    yield* this.early.openings();
  }

  #resume() {
    const action = newCourse(this, this.view);
    if (this.keeper?.behind) this.session.enqueue(null);
    else if (action) this.session.enqueue(action);
    else if (this.view) this.show(this.view);
  }

  fail(error) {
    this.failure = error.message || String(error);
    this.draw();
  }

  // A button has an action to send, or a reply that is shown at once and changes nothing.
  tap({ action, reply }, event) {
    const second = event.detail > 1; // of a double click
    this.#tappedOnStage = Boolean(event.currentTarget.closest("[data-stage]"));
    if (action) return action.once && second ? undefined : this.act(action);
    if (!reply || second) return;
    this.reply = reply;
    this.draw();
    this.#showResponse();
    if (reply.tone) shake(event.currentTarget);
  }

  // Picks one of the reader's cards, or none, without playing it yet. See confirm.js.
  choose(card) {
    this.chosen = card;
    this.#tappedOnStage = true;
    this.draw();
    this.#showResponse();
  }

  act(action) {
    this.touched = true;
    noteChoice(this, action);
    if (!this.view && this.preview) this.early.keep(action, this.#taps.control);
    return this.session.enqueue(action);
  }

  async upload(block, input) {
    if (input.files.length) this.act({ do: block.do, value: await uploaded(input, block.limit) });
  }

  showStage() {
    this.querySelector("[data-stage]").scrollIntoView({ block: "nearest" });
  }

  show(view) {
    if (view.revision !== this.view?.revision) this.reply = this.chosen = null;
    this.view = view;
    this.flowing = this.session.follow(view);
    this.draw();
    this.#showResponse();
    this.dispatchEvent(new Event("comet-view"));
  }

  draw() {
    const view = this.view ?? this.preview;
    const live = Boolean(this.view) && !this.failure;
    const focused = this.contains(document.activeElement) && document.activeElement;
    const screen = this.dataset.screen;
    this.dataset.state = this.failure ? "error" : live ? view.state : "loading";
    this.toggleAttribute("data-rough", !live && Boolean(this.rough));
    this.dataset.screen = view?.screen ?? "";
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", view?.title ?? "Comet");
    const table = live ? view.blocks.find(({ kind, staged }) => staged && kind === "felt") : undefined;
    const animate = watch(this, this.#drawn, table);
    this.#drawn = table;
    const stack =
      view &&
      h("div", { key: "view", class: "cm-stack", inert: Boolean(this.failure), tabindex: -1 }, drawView(view, this));
    patch(this, h("", {}, this.#notices(), stack).children);
    animate();
    if (screen !== this.dataset.screen) this.#scrollToTop();
    const goal = goalOf(view);
    this.#taps.guard(`${this.dataset.screen} ${goal}`);
    const isNew = goal ? goal !== this.#goal : screen !== this.dataset.screen;
    this.#goal = goal;
    if (focused && live) placeFocus(this, focused, isNew);
  }

  #notices() {
    const retry = h("button", { type: "button", class: "cm-button", onclick: () => this.#start() }, "Retry");
    const starting = !this.view && !this.failure && this.preview;
    return [
      this.failure && h("div", { key: "failure", class: "cm-alert", role: "alert" }, this.failure, " ", retry),
      starting &&
        h(
          "label",
          { key: "loading", class: "cm-starting" },
          "Loading 5 MB (first visit only)",
          h("progress", { max: 1, value: this.loaded }),
        ),
      this.keeper?.works === false && h("p", { key: "unsaved", class: "cm-alert", role: "alert" }, CANNOT_SAVE),
    ];
  }

  // A reader may tap a table that is only partly on the screen. The words and buttons that answer are at its foot.
  #showResponse() {
    const foot = this.#tappedOnStage && this.querySelector(".cm-below");
    this.#tappedOnStage = false;
    if (foot && foot.getBoundingClientRect().bottom > innerHeight) this.showStage();
  }

  #scrollToTop() {
    if (this.touched && this.getBoundingClientRect().top < 0) this.scrollIntoView({ behavior: "instant" });
  }
}

for (const tag of TAGS) {
  if (!customElements.get(tag)) customElements.define(tag, class extends CometElement {});
}
