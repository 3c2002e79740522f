// <comet-table> and its relatives: draws a view, and sends the reader's actions to a driver.
// A driver has start(onProgress) and send(action), and both promise a view.

import { drawBlocks } from "./blocks.js";
import { h, patch } from "./dom.js";
import { isSolved, record } from "./progress.js";
import { CANNOT_SAVE, read, write } from "./storage.js";

const REPEAT_MS = 1800;
const THINKING_MS = 250;
const TAGS = ["comet-table", "comet-progress", "comet-picker", "comet-scorepad"];

function findButton(part, test) {
  if (!part || typeof part !== "object") return undefined;
  if (part.action && test(part)) return part;
  return Object.values(part).reduce((found, item) => found ?? findButton(item, test), undefined);
}

class CometElement extends HTMLElement {
  repeating = false;
  #queue = Promise.resolve();
  #waiting = 0;
  #onceBusy = false;
  #touched = false;
  #timer;
  #life = new AbortController();

  // Options: `preview`, a view to show until the driver starts; `keeper`; `pageUrl(page, anchor)`;
  // `opening()`, the actions to start with; `remember`, to follow the reader's variant and progress.
  async connect(driver, options = {}) {
    Object.assign(this, { driver, ...options });
    this.classList.add("comet");
    const { signal } = this.#life;
    this.addEventListener("keydown", (event) => this.#arrows(event), { signal });
    for (const type of ["storage", "pageshow", "visibilitychange"]) window.addEventListener(type, () => this.#resume(), { signal });
    await this.#start();
  }

  destroy() {
    this.#life.abort();
    clearTimeout(this.#timer);
    this.remove();
  }

  async #start() {
    this.view = this.failure = null;
    this.loaded = 0;
    this.keeper?.reset();
    this.draw();
    try {
      let view = await this.driver.start((share) => {
        this.loaded = share;
        this.draw();
      });
      view = await this.#catchUp(view);
      for (const action of this.#openingActions(view)) {
        view = await this.#send(action, view);
        this.keeper?.keep(view);
      }
      this.show(view);
    } catch (error) {
      this.#fail(error);
    }
  }

  #openingActions(view) {
    const unsolved = this.remember && findButton(view.blocks, ({ id }) => id && !isSolved(id));
    const variant = this.remember && this.#offer(view, "variant", read("variant"));
    return [unsolved?.action, variant, ...(this.opening?.() ?? [])].filter(Boolean);
  }

  #offer(view, name, value = null) {
    return findButton(view?.blocks, ({ action }) => action.do === name && action.value === value)?.action;
  }

  #send(action, view = this.view) {
    return this.driver.send({ ...action, revision: view.revision });
  }

  async #catchUp(view) {
    for (const action of this.keeper?.catchUp() ?? []) view = await this.#send(action, view);
    return view;
  }

  #fail(error) {
    this.failure = error.message || String(error);
    this.draw();
  }

  click(action, event) {
    if (action.once && event.detail > 1) return; // the second click of a double click
    const narration = event.target.closest(".cm-felt, .cm-row") && this.querySelector(".cm-status");
    this.act(action).then(() => {
      // On a phone the narration can be below the screen, and with it the reason for a refusal.
      if (narration?.getBoundingClientRect().bottom > innerHeight - 60) narration.scrollIntoView({ block: "nearest" });
    });
  }

  act(action) {
    this.#touched = true;
    this.repeating = false;
    if (action.do === "variant") {
      write("variant", action.value);
      for (const other of document.querySelectorAll(TAGS.join())) other.followVariant?.(action.value);
    }
    return this.#enqueue(action);
  }

  followVariant(name) {
    const action = this.remember && !this.#touched && this.#offer(this.view, "variant", name);
    if (action) this.#enqueue(action);
  }

  // Actions go one at a time. One marked `once` is dropped while another such is on its way.
  // Its result waits at least `hold` milliseconds to be shown.
  #enqueue(action, hold = 0) {
    if (!this.view || this.failure || (action?.once && this.#onceBusy)) return this.#queue;
    if (action?.once) this.#onceBusy = true;
    clearTimeout(this.#timer);
    this.#waiting += 1;
    this.setAttribute("aria-busy", "true");
    this.#queue = this.#queue.then(async () => {
      let view = this.view;
      try {
        view = await this.#catchUp(view);
        if (action) {
          const held = hold && new Promise((done) => setTimeout(done, hold));
          [view] = await Promise.all([this.#send(action, view), held]);
          if (view.mark) record(view.mark);
          if (view.download) download(view.download);
          if (this.keeper?.behind) view = await this.#catchUp(view); // another tab got in first
          else this.keeper?.keep(view);
        }
      } catch (error) {
        this.#fail(error);
      }
      if (action?.once) this.#onceBusy = false;
      if (--this.#waiting === 0) this.removeAttribute("aria-busy");
      this.show(view);
    });
    return this.#queue;
  }

  #resume() {
    if (this.keeper?.behind) this.#enqueue(null);
    else if (this.view) this.show(this.view);
  }

  show(view) {
    this.view = view;
    const next = this.repeating && this.#offer(view, this.repeated);
    this.repeating = Boolean(next);
    this.draw();
    clearTimeout(this.#timer);
    const auto = next ? { action: next, delay: REPEAT_MS } : view.auto;
    if (auto && !this.#waiting && !document.hidden && this.isConnected) {
      // A bot thinks during the pause, so that the wait does not show who had a choice to make.
      const hold = next ? 0 : Math.min(auto.delay, THINKING_MS);
      this.#timer = setTimeout(() => this.#enqueue(auto.action, hold), auto.delay - hold);
    }
  }

  toggleRepeat(action) {
    this.#touched = true;
    this.repeating = !this.repeating;
    this.repeated = action.do;
    if (this.repeating) this.#enqueue(action);
    else this.show(this.view);
  }

  async upload(block, input) {
    const [file] = input.files;
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, block.limit + 1).arrayBuffer());
    input.value = "";
    this.act({ do: block.do, value: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
  }

  #arrows(event) {
    const name = { ArrowRight: "next", ArrowLeft: "back" }[event.key];
    if (!name || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.stopPropagation(); // the theme turns the page on these keys
    if (event.target.matches("input")) return;
    const cards = [...this.querySelectorAll(".cm-mine button")];
    const action = this.#offer(this.view, name);
    if (cards.includes(event.target)) cards[cards.indexOf(event.target) + (name === "next" ? 1 : -1)]?.focus();
    else if (action) this.act(action);
    event.preventDefault();
  }

  draw() {
    const view = this.view ?? this.preview;
    const live = Boolean(this.view) && !this.failure;
    const focused = this.contains(document.activeElement) && document.activeElement;
    const screen = this.dataset.screen;
    this.dataset.state = this.failure ? "error" : live ? view.state : "loading";
    this.dataset.screen = view?.screen ?? "";
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", view?.title ?? "Comet");
    patch(this, h("", {},
      this.failure && h("div", { key: "failure", class: "cm-alert", role: "alert" }, this.failure, " ",
        h("button", { type: "button", class: "cm-button", onclick: () => this.#start() }, "Retry")),
      !live && !this.failure && this.preview && h("label", { key: "loading", class: "cm-meter cm-loading" },
        "Getting ready. The first visit downloads about 6 MB.", h("progress", { max: 1, value: this.loaded })),
      this.keeper?.works === false && h("p", { key: "unsaved", class: "cm-alert", role: "alert" }, CANNOT_SAVE),
      view && h("div", { key: "view", class: "cm-stack", inert: !live, tabindex: -1 }, drawBlocks(view.blocks, this)),
    ).children);
    if (focused && live) this.#keepFocus(focused, screen !== this.dataset.screen);
  }

  // When the focused control has gone, the focus moves to the likeliest next one.
  #keepFocus(focused, newScreen) {
    if (newScreen && this.getBoundingClientRect().top < 0) this.scrollIntoView();
    if (this.contains(document.activeElement)) return;
    const likely = [".cm-mine button", ".cm-primary", ".cm-stack"];
    if (!focused.matches(".cm-slot") || this.querySelector(".cm-primary:not([data-move], [aria-disabled])")) likely.shift();
    const next = focused.isConnected ? focused : likely.map((selector) => this.querySelector(selector)).find(Boolean);
    next.focus({ preventScroll: true });
  }
}

function download({ name, type, text }) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

for (const tag of TAGS) {
  if (!customElements.get(tag)) customElements.define(tag, class extends CometElement {});
}
