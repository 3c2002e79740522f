// Draws another player's face-up cards as a list by suit. A phone shows it in place of cards that
// would be too narrow to read. A screen reader still reads the cards.

import { COMET, rankOf, SUITS, suitOf } from "./cards.js";
import { classes, h } from "./dom.js";

// About how many characters wide a line of suits is, with their symbols.
const widthOf = (line) => line.flatMap((cards) => ["♠ ", ...cards.map(rankOf)]).join(" ").length;
const widest = (lines) => Math.max(...lines.map(widthOf), 1);

function inTwoEvenLines(suits) {
  const ways = [1, 2, 3].map((place) => [suits.slice(0, place), suits.slice(place)]);
  return ways.sort((a, b) => widest(a) - widest(b))[0];
}

// `count` is the number of lines: 4 for a line for each suit, or 2.
export function listBySuit(seat, table, count) {
  const held = seat.cards.map(({ card }) => card);
  const suits = Object.keys(table.suits)
    .map((suit) => held.filter((card) => suitOf(card) === suit))
    .filter((cards) => cards.length);
  const lines = count === 4 ? suits.map((cards) => [cards]) : inTwoEvenLines(suits);
  const rank = (card) =>
    h(
      "span",
      { class: classes(card === COMET && "cm-wild", table.marked.includes(card) && "cm-ringed") },
      rankOf(card),
    );
  const suit = (cards) => {
    const { symbol, red } = SUITS[suitOf(cards[0])];
    return h("span", { class: classes("cm-one-suit", red && "cm-red-text") }, h("span", {}, symbol), cards.map(rank));
  };
  return h(
    "span",
    {
      class: "cm-by-suit",
      style: `--count:${count};--widest:${widest(lines)}`,
      "aria-hidden": "true",
      translate: "no",
    },
    lines.map((line) => h("span", {}, line.map(suit))),
  );
}
