// Draws the felt: the players, and the sequence between them.

import { cardBack, cardFace, cardLabel, cardName, cardRow } from "./cards.js";
import { classes, h } from "./dom.js";
import { nameOf, otherPlayers, readersSeat } from "./seats.js";
import { prose } from "./text.js";
import { turns } from "./turns.js";

// The newest card is on top. `--age` moves each older one further behind it.
const sequence = ({ sequence, played_by }) =>
  h(
    "div",
    { class: "cm-sequence", style: `--length:${sequence.length}`, role: "group", "aria-label": "The sequence" },
    sequence.map((card, place) =>
      h(
        "span",
        { key: card, class: "cm-slot", "data-from": played_by[place], style: `--age:${sequence.length - 1 - place}` },
        cardFace(card),
      ),
    ),
  );

// What is shown after the sequence: the needed card, why there is none, or the result.
function afterSequence({ needed, ending, result }) {
  if (result) return h("p", { key: "result", class: "cm-result" }, h("b", {}, prose(result.text)), " ", result.score);
  if (ending) return h("div", { key: "ending", class: "cm-needed cm-ending" }, ending);
  if (!needed) return undefined;
  return h(
    "div",
    { key: "needed", class: "cm-needed" },
    h("b", { role: "img", "aria-label": cardName(needed), translate: "no" }, cardLabel(needed)),
    h("span", {}, "needed"),
  );
}

const removedAndSpare = ({ removed, spare }) =>
  h(
    "div",
    { key: "removed", class: "cm-removed" },
    removed.length > 0 && h("div", {}, h("span", {}, "Removed"), cardRow(removed, { small: true })),
    spare > 0 && h("div", { class: "cm-spare" }, cardBack(), h("span", {}, `${spare} spare`)),
  );

const pile = (table) =>
  h(
    "div",
    { key: "pile", class: classes("cm-pile", table.result && "cm-over") },
    sequence(table),
    afterSequence(table),
    !table.result && removedAndSpare(table),
  );

// The last few turns, as they were called.
export function moves({ moves, seats }) {
  const line = ({ seat, said, fresh }) =>
    h("li", { class: fresh && "cm-fresh" }, seat !== null && [h("b", {}, nameOf(seats[seat])), " "], prose(said));
  const lines = moves.length ? moves.map(line) : h("li", {}, "Nobody has played yet.");
  return h("ol", { key: "moves", class: "cm-moves", "aria-label": "The last moves" }, lines);
}

// The pack and answer buttons lie straight on the sky. Other blocks get a panel of paper.
function darkenIfOnSky(block) {
  if (/\bcm-(pack|answers)\b/.test(block.props.class)) block.props.class += " cm-dark";
  return block;
}

// With no table, the sky holds the drawn blocks in `within`.
export function felt(table, host, within = []) {
  const parts = table && [
    otherPlayers(table),
    pile(table),
    table.aside && h("p", { key: "aside", class: "cm-aside-note" }, table.aside),
    !table.aids && turns(table),
    readersSeat(table, host),
  ];
  return h(
    "div",
    { key: "felt", class: classes("cm-felt", !table && "cm-empty", table?.still && "cm-still") },
    h("div", { key: "sky", class: "cm-sky" }, parts ?? within.map(darkenIfOnSky)),
    h("div", { key: "effects", class: "cm-effects", "aria-hidden": "true", free: true }),
  );
}
