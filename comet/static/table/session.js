// Sends an element's actions to its driver, one at a time, and has each view shown and stored.
// A driver has start(onProgress) and send(action), and both promise a view.

import { settleCourse } from "./course.js";
import { download } from "./files.js";
import { record } from "./results.js";

const THINKING_MS = 250;
const FROZEN_MS = 1000; // an action that takes longer may have been in a frozen tab
const STORAGE_LAG_MS = 100; // until a tab that has woken sees what other tabs wrote

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

export class Session {
  #queue = Promise.resolve();
  #waiting = 0;
  #onceBusy = false;
  #lastAction;
  #timer;

  constructor(element) {
    this.element = element;
  }

  // Each of `openings` picks an action, or none, from the view that the one before has left.
  async start(onProgress, openings) {
    let view = await this.#catchUpFrom(await this.element.driver.start(onProgress));
    await this.#inTurn(async () => {
      view = await this.#catchUp(view);
      for (const choose of openings) {
        const action = choose(view);
        if (action) view = await this.#do(action, view);
      }
    });
    return view;
  }

  // Starts the activity again from what is stored, after its config has changed.
  restart() {
    const { element } = this;
    this.stop();
    this.#queue = this.#queue
      .then(async () => element.show(await this.#catchUpFrom(await element.driver.again())))
      .catch((error) => element.fail(error));
  }

  // One marked `once` is dropped while another such is on its way. Its result waits at least `hold`
  // milliseconds to be shown. With no action, this only catches up with other tabs.
  enqueue(action, hold = 0) {
    const { element } = this;
    if (!element.view || element.failure || (action?.once && this.#onceBusy)) return this.#queue;
    if (action?.once) this.#onceBusy = true;
    this.stop();
    this.#lastAction = action?.do;
    this.#waiting += 1;
    element.setAttribute("aria-busy", "true");
    this.#queue = this.#queue.then(async () => {
      let { view } = element;
      try {
        const held = hold && pause(hold);
        await this.#inTurn(async () => {
          view = await this.#catchUp(view);
          if (action) view = await this.#do(action, view);
        });
        await held;
      } catch (error) {
        element.fail(error);
      }
      if (action?.once) this.#onceBusy = false;
      this.#waiting -= 1;
      if (!this.#waiting) element.removeAttribute("aria-busy");
      element.show(view);
    });
    return this.#queue;
  }

  // Sets a view's `auto` going, and says whether it has one to follow.
  follow({ auto }) {
    this.stop();
    const flowing = Boolean(auto) && (!auto.after || auto.after.includes(this.#lastAction));
    if (flowing && !this.#waiting && !document.hidden && this.element.isConnected) {
      // A bot thinks during the pause, so that the wait does not show who had a choice to make.
      const hold = Math.min(auto.delay, THINKING_MS);
      this.#timer = setTimeout(() => this.enqueue(auto.action, hold), auto.delay - hold);
    }
    return flowing;
  }

  stop() {
    clearTimeout(this.#timer);
  }

  async #do(action, before) {
    const began = Date.now();
    const view = await this.#send(action, before);
    if (this.element.keeper && Date.now() - began > FROZEN_MS) await pause(STORAGE_LAG_MS);
    if (this.element.keeper?.behind) {
      // Another tab stopped waiting for its turn, and wrote. Saving this view would undo its work.
      return this.#do(action, await this.#catchUp(await this.#send({ do: "take-back" }, view)));
    }
    if (view.mark) {
      settleCourse();
      record(view.mark);
    }
    if (view.download) download(view.download);
    this.element.keeper?.keep(view);
    return view;
  }

  async #catchUpFrom(first) {
    let view = first;
    this.element.keeper?.reset();
    await this.#inTurn(async () => {
      view = await this.#catchUp(view);
      this.element.keeper?.keep(view); // in today's format
    });
    return view;
  }

  #inTurn(work) {
    const { keeper } = this.element;
    return keeper ? keeper.inTurn(work) : work();
  }

  #send(action, { revision }) {
    return this.element.driver.send({ ...action, revision });
  }

  async #catchUp(view) {
    const { keeper } = this.element;
    for (const action of keeper?.catchUp(view) ?? []) view = await this.#send(action, view);
    return keeper?.behind ? this.#catchUp(view) : view;
  }
}
