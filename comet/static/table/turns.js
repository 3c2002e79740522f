// Draws the latest turns at a table with no help: each player's name, over their cards or "Pass".

import { cardFace } from "./cards.js";
import { classes, h } from "./dom.js";
import { nameOf } from "./seats.js";

// The card itself lies in the sequence. This copy has no `data-card`, so it is not animated.
function copyOf(card) {
  const face = cardFace(card, { small: true });
  return { ...face, props: { ...face.props, "data-card": undefined } };
}

export function turns({ turns, seats }) {
  const turn = ({ seat, cards, passed, new: isNew }) =>
    h(
      "li",
      { class: classes(isNew && "cm-new-turn") },
      h("b", {}, nameOf(seats[seat])),
      h("span", {}, cards.map(copyOf), passed && h("i", {}, "Pass")),
    );
  return h("ol", { key: "turns", class: "cm-turns", "aria-label": "The latest turns, in order" }, turns.map(turn));
}
