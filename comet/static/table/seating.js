// A small picture of tonight's table: the Comet in the middle, and a few cards for each player.

import { COMET, cardBack, cardFace } from "./cards.js";
import { h } from "./dom.js";

export function seating({ players }) {
  const seat = (_, place) =>
    h("span", { style: `--round:${(place + 0.5) / players}turn` }, cardBack(), cardBack(), cardBack());
  return h(
    "div",
    { class: "cm-seating", "aria-hidden": "true" },
    cardFace(COMET),
    Array.from({ length: players }, seat),
  );
}
