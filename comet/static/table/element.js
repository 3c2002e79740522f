// <comet-table> and its relatives: draws a view, and sends the reader's actions to a driver.
// A driver has start(onProgress) and send(action), and both promise a view.

import { drawView } from "./blocks.js";
import { h, patch } from "./dom.js";
import { shake, watch } from "./motion.js";
import { chooseCourse, course, isSolved, record, showCourse, variant } from "./progress.js";
import { CANNOT_SAVE, write } from "./storage.js";

const DOUBLE_TAP = { ms: 450, px: 30 };
const PAGE_BAR_PX = 48;
const THINKING_MS = 250;
const TAGS = ["comet-table", "comet-progress", "comet-picker", "comet-scorepad", "comet-rules"];

function find(part, test) {
  if (!part || typeof part !== "object") return undefined;
  if (test(part)) return part;
  return Object.values(part).reduce((found, item) => found ?? find(item, test), undefined);
}

const findButton = (part, test) => find(part, (item) => item.action && test(item));
const findInput = (view, action) => find(view.blocks, (block) => block.kind && block.do === action.do);
const spelt = (action) => JSON.stringify([action.do, action.value ?? null]);
const offers = (view, action) => findInput(view, action) ?? findButton(view.blocks, (button) => spelt(button.action) === spelt(action));

class CometElement extends HTMLElement {
  #queue = Promise.resolve();
  #waiting = 0;
  #onceBusy = false;
  #touched = false;
  #timer;
  #lastAction;
  #lastTap;
  #arrivedAt; // how far the page was scrolled when this screen appeared
  #drawn;
  #early = [];
  #life = new AbortController();

  // Options: `preview`, a view to show until the driver starts, with its cards hidden if `rough`;
  // `keeper`; `pageUrl(page, anchor)`;
  // `opening()`, the actions to start with; `remember`, to follow the reader's course and progress;
  // `readOn()`, which scrolls to the next part of the page.
  async connect(driver, options = {}) {
    Object.assign(this, { driver, ...options });
    this.classList.add("comet");
    const { signal } = this.#life;
    this.addEventListener("keydown", (event) => this.#arrows(event), { signal });
    this.addEventListener("click", (event) => this.#dropSecondTap(event), { signal, capture: true });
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
      for (const choose of this.#openings()) {
        const action = choose(view);
        if (!action) continue;
        view = await this.#send(action, view);
        if (view.download) download(view.download);
        this.keeper?.keep(view);
      }
      this.show(view);
    } catch (error) {
      this.#fail(error);
    }
  }

  // Each picks an action from the view that the one before has left. Last comes what the reader did
  // to the preview, where the real view offers it too.
  *#openings() {
    const unsolved = (view) => {
      const numbers = view.blocks.find(({ kind }) => kind === "numbers");
      return (numbers?.buttons.find(({ id }) => !isSolved(id)) ?? numbers?.result)?.action;
    };
    const own = this.remember && !this.driver.resumed ? [unsolved, (view) => this.#offer(view, "variant", variant())] : [];
    yield* [(view) => this.#newCourse(view), ...own, ...(this.opening?.() ?? []).map((action) => () => action)];
    for (let action; (action = this.#early.shift()); ) yield (view) => offers(view, action) && action;
    for (const control of this.querySelectorAll("[data-early]")) delete control.dataset.early;
  }

  // Of actions marked `once`, such as moves, the last counts. So does the last text in a field.
  #keepForLater(action) {
    if (this.rough && this.#lastTap?.control?.closest("[data-stage] .cm-mine")) return;
    const input = findInput(this.preview, action);
    if (input) input.value = action.value;
    this.#early = [...this.#early.filter((other) => !(input ? other.do === action.do : action.once && other.once)), action];
    if (input) return;
    const rivals = action.once ? this : this.#lastTap?.control?.parentElement;
    for (const control of rivals?.querySelectorAll("[data-early]") ?? []) delete control.dataset.early;
    this.#lastTap?.control?.setAttribute("data-early", "");
  }

  #newCourse(view) {
    return this.remember && this.#offer(view, "course", course());
  }

  // The action of a button with this name and value, unless it is chosen already.
  #offer(view, name, value = null) {
    return findButton(view?.blocks, ({ action, pressed }) => action.do === name && action.value === value && !pressed)?.action;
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

  // A button has an action to send, or a reply that is shown at once and changes nothing.
  tap({ action, reply }, event) {
    if (action) return action.once && event.detail > 1 ? undefined : this.act(action); // not the second of a double click
    if (!reply || event.detail > 1) return;
    this.reply = reply;
    this.draw();
    if (reply.tone) shake(event.currentTarget);
  }

  // The second half of a double tap would land on whatever the next screen has in that place.
  #dropSecondTap(event) {
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, screen: this.dataset.screen, control: event.target.closest("button") };
    const last = this.#lastTap;
    const again = event.detail && last && tap.at - last.at < DOUBLE_TAP.ms && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.px;
    if (again && last.screen !== tap.screen && scrollY === this.#arrivedAt) {
      event.preventDefault();
      event.stopPropagation();
    } else this.#lastTap = tap;
  }

  act(action) {
    this.#touched = true;
    if (action.do === "course") chooseCourse(action.value);
    const chosen = action.do === "variant" || (action.do === "course" && action.value !== "both");
    if (chosen) write("variant", action.value);
    if (this.remember) showCourse();
    for (const other of document.querySelectorAll(TAGS.join())) if (other !== this) other.follow?.(action, chosen);
    if (!this.view && this.preview) this.#keepForLater(action);
    return this.#enqueue(action);
  }

  // Keeps up with a choice made at another table. Only a new course changes a table that is in use.
  follow({ do: name, value }, hasVariant) {
    const follows = this.remember && hasVariant && (name === "course" || !this.#touched);
    const action = this.#newCourse(this.view) || (follows && this.#offer(this.view, "variant", value));
    if (action) this.#enqueue(action);
  }

  showStage() {
    this.querySelector("[data-stage]").scrollIntoView({ block: "nearest" });
  }

  // Actions go one at a time. One marked `once` is dropped while another such is on its way.
  // Its result waits at least `hold` milliseconds to be shown.
  #enqueue(action, hold = 0) {
    if (!this.view || this.failure || (action?.once && this.#onceBusy)) return this.#queue;
    if (action?.once) this.#onceBusy = true;
    clearTimeout(this.#timer);
    this.#lastAction = action?.do;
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
    else if (this.#newCourse(this.view)) this.#enqueue(this.#newCourse(this.view));
    else if (this.view) this.show(this.view);
  }

  show(view) {
    if (view.revision !== this.view?.revision) this.reply = null;
    this.view = view;
    const { auto } = view;
    this.flowing = Boolean(auto) && (!auto.after || auto.after.includes(this.#lastAction));
    this.draw();
    clearTimeout(this.#timer);
    if (this.flowing && !this.#waiting && !document.hidden && this.isConnected) {
      // A bot thinks during the pause, so that the wait does not show who had a choice to make.
      const hold = Math.min(auto.delay, THINKING_MS);
      this.#timer = setTimeout(() => this.#enqueue(auto.action, hold), auto.delay - hold);
    }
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
    this.toggleAttribute("data-rough", !live && Boolean(this.rough));
    this.dataset.screen = view?.screen ?? "";
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", view?.title ?? "Comet");
    const table = view?.blocks.find(({ kind, staged }) => staged && kind === "felt");
    const animate = watch(this, this.#drawn, (this.#drawn = live ? table : undefined));
    patch(this, h("", {},
      this.failure && h("div", { key: "failure", class: "cm-alert", role: "alert" }, this.failure, " ",
        h("button", { type: "button", class: "cm-button", onclick: () => this.#start() }, "Retry")),
      !live && !this.failure && this.preview && h("label", { key: "loading", class: "cm-starting" },
        "Getting ready: 5 MB, the first time", h("progress", { max: 1, value: this.loaded })),
      this.keeper?.works === false && h("p", { key: "unsaved", class: "cm-alert", role: "alert" }, CANNOT_SAVE),
      view && h("div", { key: "view", class: "cm-stack", inert: Boolean(this.failure), tabindex: -1 }, drawView(view.blocks, this)),
    ).children);
    animate();
    if (screen !== this.dataset.screen) this.#arrive();
    if (focused && live) this.#keepFocus(focused);
  }

  #arrive() {
    if (this.#touched && this.getBoundingClientRect().top < PAGE_BAR_PX) this.scrollIntoView({ behavior: "instant" });
    this.#arrivedAt = scrollY;
  }

  // When the focused control has gone, the focus moves to the likeliest next one.
  #keepFocus(focused) {
    if (this.contains(document.activeElement)) return;
    const likely = [".cm-primary:not([data-move], [aria-disabled])", ".cm-mine button", ".cm-answers button", ".cm-primary", ".cm-stack"];
    if (focused.matches(".cm-slot") && this.flowing) likely.shift();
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
