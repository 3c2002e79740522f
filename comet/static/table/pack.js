// Draws the pack as four rows with their gaps. Its cards are buttons if the block has `taps`.

import { cardName, RANKS, SUITS } from "./cards.js";
import { classes, h } from "./dom.js";
import { moveTabStop } from "./focus.js";
import { prose } from "./text.js";

const KEY = { held: "Yours", played: "Played", removed: "Removed" };

const ring = ({ needed, marked }, card) => (card === needed ? "Needed" : marked.includes(card) && "Marked");

function cell(block, rank, suit, host) {
  const card = rank + suit;
  const state = Object.keys(KEY).find((name) => block[name].includes(card));
  const looks = classes("cm-cell", state && `cm-${state}-cell`, ring(block, card) && "cm-ringed");
  if (!block.taps) return h("span", { class: looks }, rank);
  const tap = block.taps[card] ?? (block.otherwise && { reply: block.otherwise });
  const known = [state !== "removed" && KEY[state], ring(block, card)];
  const letter = Number(rank) ? "" : `${rank}, `; // for someone who presses a button by saying its label
  return h(
    "button",
    {
      type: "button",
      class: looks,
      tabindex: card === "AC" ? 0 : -1,
      onfocus: moveTabStop,
      "data-pick": card,
      "aria-label": [letter + cardName(card), ...known].filter(Boolean).join(". "),
      "aria-pressed": String(state === "removed"),
      "aria-disabled": !tap && "true",
      onclick: (event) => tap && host.tap(tap, event),
    },
    h("span", {}, rank, h("i", {}, SUITS[suit].symbol)),
  );
}

// A screen reader hears a row as one picture, not as thirteen.
function describe(block, suit) {
  const lists = [...Object.entries(KEY), ["marked", "Marked"]];
  const parts = lists.map(([state, word]) => {
    const ranks = RANKS.filter((rank) => block[state].includes(rank + suit));
    return ranks.length ? ` ${word}: ${ranks.join(", ")}.` : "";
  });
  return `The ${SUITS[suit].name}.${parts.join("")}`;
}

function row(block, suit, host) {
  const { name, symbol, red } = SUITS[suit];
  const meaning = block.taps
    ? { role: "group", "aria-label": name }
    : { role: "img", "aria-label": describe(block, suit) };
  return h(
    "div",
    { class: classes("cm-suit", red && "cm-red"), translate: "no", ...meaning },
    !block.taps && h("b", {}, symbol),
    RANKS.map((rank) => cell(block, rank, suit, host)),
  );
}

export function pack(block, host) {
  const isForm = block.taps && !block.otherwise; // a lesson answers a wrong tap, and keeps the picture of four rows
  const key = Object.entries(KEY)
    .filter(([state]) => block[state].length)
    .map(([state, word]) => h("span", { key: state }, h("i", { class: `cm-cell cm-${state}-cell` }), word));
  return h(
    "div",
    {
      class: classes("cm-pack", block.taps && "cm-picking", isForm && "cm-large-targets"),
      role: block.taps ? "toolbar" : "group",
      "aria-label": block.label,
    },
    h("div", { class: "cm-key", "aria-hidden": "true" }, h("b", {}, prose(block.label)), key),
    Object.keys(SUITS).map((suit) => row(block, suit, host)),
  );
}
