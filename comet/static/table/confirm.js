// At a table with no help, every card that is played counts as an answer. A finger can easily land
// on the wrong card, so the first tap only chooses a card, and a second tap or a button plays it.

import { COMET, cardLabel } from "./cards.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

const SMALL_TARGETS = "(pointer: coarse), (width < 36rem), (height <= 30rem)";

// A click with no `detail` comes from the keyboard, which cannot miss.
export const needsConfirming = (table, event) => !table.aids && event.detail > 0 && matchMedia(SMALL_TARGETS).matches;

// These take the place of the stage's three buttons while a card is chosen.
export function confirmButtons(host) {
  const { card, action } = host.chosen;
  const label = `Play the ${card === COMET ? "Comet" : cardLabel(card)}`;
  return h(
    "div",
    { key: "confirm", class: "cm-controls cm-confirm" },
    h("div", {}, h("button", { type: "button", class: "cm-button", onclick: () => host.choose(null) }, "Cancel")),
    h("div", {}, button({ label, action, primary: true }, host)),
  );
}
