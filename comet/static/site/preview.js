// What a live table shows while Python starts: the reader's own data, or none. That is the view that
// they left, if the storage has not changed since, or else a view that the build stored.

import { offers, offersAny, spelt } from "../table/offers.js";
import { read, readJson, save, write } from "../table/storage.js";
import { DRAFT, storedText, textIn } from "./keeper.js";

const TONIGHT = "tonight";
const TAPS = "tonight-taps"; // changes to tonight's game that Python has yet to make
const OLDER = ["our_rules", "picker"]; // keys that only Python can read
const TABLE = ["variant", "players"]; // the choices for which the build has stored a view

const storedTaps = () => [readJson(TAPS)?.taps ?? []].flat().filter(Boolean);

// The blocks for which `keep` is true, those inside groups too.
const only = (blocks, keep) =>
  blocks.filter(keep).map((block) => (block.blocks ? { ...block, blocks: only(block.blocks, keep) } : block));

// The blocks, with this action's button pressed in its row of choices.
const pressing = (blocks, action) =>
  blocks.map((block) => {
    if (block.blocks) return { ...block, blocks: pressing(block.blocks, action) };
    if (block.kind !== "choice" || !offers({ blocks: [block] }, action)) return block;
    return {
      ...block,
      buttons: block.buttons.map((key) => ({ ...key, pressed: spelt(key.action) === spelt(action) })),
    };
  });

export class Previews {
  #taps = []; // made on this page, and not stored

  constructor(config, built) {
    Object.assign(this, { config, built, activity: config.activity });
    [this.usual] = Object.values(built);
    this.opensOnTonight = !(config.preferred in built);
  }

  // `link` is the part of the address that Python has still to open, if any.
  first(link) {
    const left = this.#left();
    if (left && (!link || link === `#${left.address}`)) return { preview: left };
    const built = (!link || (link === `#${TONIGHT}` && this.opensOnTonight)) && this.#built();
    return built ? { preview: built } : { preview: { title: this.usual.title, blocks: [] }, rough: true };
  }

  // The preview after a change to tonight's game. What only Python can work out from it is left out.
  after(action, shown) {
    const names = shown.tonight_actions ?? [];
    if (!names.includes(action.do)) return undefined;
    this.#taps.push(action);
    const blocks = only(pressing(shown.blocks, action), (block) => !block.needs || offersAny(block, names));
    return (TABLE.includes(action.do) && this.#built()) || { ...shown, blocks };
  }

  // For whichever page starts Python next. Says whether they were stored.
  storeTaps(taps) {
    const first = read(TONIGHT) === null ? [{ do: "variant", value: this.config.preferred }] : [];
    const earlier = storedTaps();
    const all = [...(earlier.length ? earlier : first), ...taps];
    const stored = save(TAPS, JSON.stringify({ format: 1, taps: all }));
    if (stored) this.#taps = [];
    return stored;
  }

  // A screen that a reload would close is not kept.
  keep(view, known) {
    if (!view.keep_preview || (view.back && !view.draft)) return;
    const shown = { ...view, download: null, save: null, shared: null };
    const left = { view: shown, texts: [...known], preferred: this.config.preferred, release: import.meta.url };
    const anything = left.texts.some(([key, text]) => text !== null && key !== DRAFT);
    write(`${this.activity}-view`, anything ? JSON.stringify(left) : null);
  }

  #left() {
    const left = readJson(`${this.activity}-view`);
    if (left?.release !== import.meta.url || left.preferred !== this.config.preferred) return undefined;
    const isUnchanged = ([key, text]) => {
      const stored = storedText(this.activity, key);
      return stored === text || (key === DRAFT && stored === null); // a new tab has no draft yet
    };
    return left.texts.every(isUnchanged) && left.view;
  }

  #built() {
    const untouched = (key) => [null, textIn(this.usual, this.activity, key)].includes(storedText(this.activity, key));
    const tonights = this.usual.keep_preview ? [TONIGHT, TAPS, ...OLDER] : [];
    if (!this.usual.stores.every((key) => tonights.includes(key) || untouched(key))) return undefined;
    if (!this.opensOnTonight) return this.built[this.config.preferred];
    const stored = this.#tonight();
    if (!stored) return undefined;
    const taps = [...storedTaps(), ...this.#taps];
    const tonight = { ...stored, ...Object.fromEntries(taps.map((tap) => [tap.do, tap.value])) };
    const view = this.built[`${tonight.variant} ${tonight.players}`];
    const hasOwn = (what) => stored[what]?.[tonight.variant] || taps.some((tap) => !TABLE.includes(tap.do));
    const unknown = ["python", ...["rules", "lengths"].filter(hasOwn)];
    const isKnown = ({ needs = [] }) => !needs.some((need) => unknown.includes(need));
    return view && { ...view, blocks: only(view.blocks, isKnown) };
  }

  // Nothing, if only Python can read it.
  #tonight() {
    if (read(TONIGHT) === null)
      return OLDER.some((key) => read(key)) ? undefined : { variant: this.config.preferred, players: 4 };
    const tonight = readJson(TONIGHT);
    return tonight?.format === 1 ? tonight : undefined;
  }
}
