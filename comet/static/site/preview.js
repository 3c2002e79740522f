// What a live table shows while Python starts: the reader's own data, or none. That is the view that
// they left, if it still holds; or one that the build stored, if they have nothing of their own.

import { read, write } from "../table/storage.js";
import { DRAFT, storedText, textIn } from "./keeper.js";

const TONIGHT = "tonight";
const TONIGHT_STORES = [TONIGHT, "our_rules", "picker"]; // the last two are an earlier release's

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

// The blocks that do not need any of these.
const without = (blocks, lacking) =>
  blocks
    .filter(({ needs = [] }) => !needs.some((need) => lacking.includes(need)))
    .map((block) => (block.blocks ? { ...block, blocks: without(block.blocks, lacking) } : block));

export class Previews {
  constructor(config, built) {
    Object.assign(this, { config, built, activity: config.activity });
    [this.usual] = Object.values(built);
    this.opensOnTonight = !(config.preferred in built);
  }

  // `link` is the part of the address that Python has still to open, if any.
  first(link) {
    const harmless = !link || (link === `#${TONIGHT}` && this.opensOnTonight);
    const view = (!link && this.#left()) || (harmless && this.#built());
    return view ? { preview: view } : { preview: { title: this.usual.title, blocks: [] }, rough: true };
  }

  // A choice of variant or players is stored at once, so that it needs no Python.
  after({ do: name, value }) {
    if (!this.opensOnTonight || !["variant", "players"].includes(name) || !this.#built()) return undefined;
    write(TONIGHT, JSON.stringify({ ...this.#tonight(), [name]: value }));
    return this.#built();
  }

  // A screen that a reload would leave is not worth keeping.
  keep(view, known) {
    if (!view || (view.back && !view.draft)) return;
    const shown = { ...view, download: null, save: null, shared: null };
    const left = { view: shown, texts: [...known], preferred: this.config.preferred, release: import.meta.url };
    const anything = left.texts.some(([key, text]) => text !== null && key !== DRAFT);
    write(`${this.activity}-view`, anything ? JSON.stringify(left) : null);
  }

  #left() {
    const left = parsed(read(`${this.activity}-view`));
    if (left?.release !== import.meta.url || left.preferred !== this.config.preferred) return undefined;
    const holds = ([key, text]) => {
      const stored = storedText(this.activity, key);
      return stored === text || (key === DRAFT && stored === null); // a new tab has no draft yet
    };
    return left.texts.every(holds) && left.view;
  }

  #built() {
    const untouched = (key) => [null, textIn(this.usual, this.activity, key)].includes(storedText(this.activity, key));
    if (!this.usual.stores.every((key) => TONIGHT_STORES.includes(key) || untouched(key))) return undefined;
    if (!this.opensOnTonight) return this.built[this.config.preferred];
    const tonight = this.#tonight();
    const view = this.built[`${tonight?.variant} ${tonight?.players}`];
    if (!view) return undefined;
    const lacking = ["python", ...["rules", "lengths"].filter((what) => tonight[what]?.[tonight.variant])];
    return { ...view, blocks: without(view.blocks, lacking) };
  }

  // Nothing, if only Python can read it.
  #tonight() {
    const [text, ...older] = TONIGHT_STORES.map((key) => read(key));
    if (text === null)
      return older.some(Boolean) ? undefined : { format: 1, variant: this.config.preferred, players: 4 };
    const tonight = parsed(text);
    return tonight?.format === 1 ? tonight : undefined;
  }
}
