// Keeps an activity's state in the browser. The texts are Python's: this only stores them, and
// hands them back on a reload or when another tab has changed them.

import { read, save, writable, write } from "../table/storage.js";
import { inTurn } from "./tab-lock.js";

export const DRAFT = "draft"; // the store that is this tab's own

// The text that is stored under one of a view's `stores`, and the text that the view would put there.
export const storedText = (name, key) => (key === DRAFT ? read(name, "sessionStorage") : read(key));
export const textIn = (view, name, key) => ({ ...view.shared, [DRAFT]: view.draft, [name]: view.save })[key];

export class Keeper {
  known = new Map(); // each key's text, as this tab last read or wrote it
  #wrote = false;

  constructor(name) {
    this.name = name;
  }

  // For an activity that has just started, and knows nothing of what is stored.
  reset() {
    this.known.clear();
    this.works = writable();
  }

  // Whether another tab has written something that this one has not read.
  get behind() {
    return [...this.known].some(([key, text]) => storedText(this.name, key) !== text);
  }

  // No other tab reads or writes while this one works.
  inTurn(work) {
    return inTurn(async () => {
      this.#wrote = false;
      await work();
      return this.#wrote;
    });
  }

  // The actions that bring the activity up to date. A new tab is told that it has no draft.
  *catchUp({ stores }) {
    for (const key of stores) {
      const text = storedText(this.name, key);
      const isNews = this.known.has(key) ? text !== this.known.get(key) : text !== null || key === DRAFT;
      this.known.set(key, text);
      if (isNews) yield { do: key === this.name ? "restore" : `restore-${key}`, value: text ?? "" };
    }
  }

  // A store with no text is left alone. One with "" is removed, but only if those before it were
  // saved, because its contents may have moved into one of them.
  keep(view) {
    let works;
    for (const key of view.stores) {
      const given = textIn(view, this.name, key);
      const text = given || null;
      if (given == null || text === this.known.get(key) || (text === null && works === false)) continue;
      const saved = key === DRAFT ? write(this.name, text, "sessionStorage") : save(key, text);
      if (saved) this.known.set(key, text);
      if (key === DRAFT) continue;
      works = saved && works !== false;
      this.#wrote = true;
    }
    this.works = works ?? this.works;
  }
}
