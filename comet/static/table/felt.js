// Draws the card table: seats round the edge, the sequence in the middle.

import { RANKS, SUITS, cardFace, cardName, cardRow, suitIcon } from "./cards.js";
import { classes, h } from "./dom.js";

// Seat 0 is at the bottom. The others go clockwise: up the left, across the top, down the right.
// Face-down hands are small enough for three to share the top row of a phone.
function seating(seats) {
  const players = seats.length;
  const side = Math.floor((players - 1) / 2);
  const rows = Array.from({ length: side }, (_, row) => [side - row, players - side + row]);
  const top = players % 2 === 0 ? [[side + 1]] : [];
  const shared = top.length && side && !seats[1].cards;
  const upper = shared ? [[side, side + 1, side + 2], ...rows.slice(1)] : [...top, ...rows];
  const middle = side ? rows.map(([left, right]) => [left, "pile", right]) : [["pile"]];
  const areas = (lines, columns) =>
    lines.map((line) => `"${line.map((place) => `at-${place} `.repeat(columns / line.length)).join("")}"`).join(" ");
  return `--narrow:${areas([...upper, ["pile"], [0]], 6)};--wide:${areas([...top, ...middle, [0]], 3)}`;
}

const says = (seat) => seat.says && h("span", { class: "cm-says" }, seat.says);

const backs = (seat) =>
  h("div", { class: "cm-backs" },
    h("span", { class: "cm-back", role: "img", "aria-label": `Cards in hand: ${seat.count}` }, seat.count), says(seat));

function fan(seat, table, { mine, small }, host) {
  const cards = seat.cards.map(({ card, action }) => {
    const marked = table.marked.includes(card);
    if (!mine) return h("span", { key: card, class: "cm-slot" }, cardFace(card, { small, marked }));
    return h("button", {
      key: card, type: "button", class: "cm-slot",
      "data-move": action && card, "aria-disabled": !action && "true",
      onclick: (event) => action && host.click(action, event),
    }, cardFace(card, { marked }));
  });
  // Empty places keep the hand as tall as it was dealt, so nothing below it moves.
  const gaps = Array.from({ length: table.still ? 0 : seat.dealt - seat.count }, () => h("i", { class: "cm-slot" }));
  return h("div", { class: classes("cm-fan", small && "cm-small", mine && "cm-mine") },
    h("div", { class: "cm-held" }, cards),
    h("div", { class: "cm-held cm-room", "aria-hidden": "true" }, seat.cards.map(() => h("i", { class: "cm-slot" })), gaps));
}

function seatBox(seat, number, table, host) {
  const mine = number === 0 && table.playing;
  const most = Math.max(...table.seats.map(({ dealt }) => dealt));
  const small = number > 0 && (table.seats.length > 4 || most > (table.seats.length > 2 ? 5 : 9));
  return h("div", { class: classes("cm-seat", seat.active && "cm-active"), style: `grid-area:at-${number}`, role: "group", "aria-label": seat.name },
    h("div", { class: "cm-plate" },
      h("span", { class: "cm-name" }, seat.name),
      seat.dealer && h("span", { class: "cm-dealer", role: "img", "aria-label": "dealer", title: "Dealer" }, "D"),
      seat.score && h("span", { class: `cm-score cm-${table.unit}`, title: table.unit }, seat.score, h("span", { class: "cm-unseen" }, ` ${table.unit}`)),
      seat.cards && says(seat)),
    seat.cards ? fan(seat, table, { mine, small }, host) : backs(seat));
}

function pile({ sequence, needed, ending, removed }) {
  return h("div", { class: "cm-pile" },
    h("div", { class: "cm-laid" },
      h("div", { class: "cm-sequence", role: "group", "aria-label": "The sequence" },
        sequence.map((card) => h("span", { key: card, class: "cm-slot" }, cardFace(card)))),
      needed && h("div", { key: "needed", class: "cm-needed" }, h("span", {}, "Needed"), cardFace(needed, { small: true })),
      ending && h("div", { key: "ending", class: "cm-needed cm-ending" }, ending)),
    h("div", { class: "cm-removed" }, "Removed", cardRow(removed, { small: true })));
}

export function felt(table, host) {
  const [near, ...others] = table.seats.map((seat, number) => seatBox(seat, number, table, host));
  return h("div", { class: classes("cm-felt", table.seats.length === 2 && "cm-two"), style: seating(table.seats) },
    others, pile(table), near);
}

export function tracker({ removed, played }) {
  const cell = (rank, suit) => {
    const state = removed.includes(rank + suit) ? "removed" : played.includes(rank + suit) ? "played" : "held";
    return h("span", { class: `cm-${state}-cell`, role: "img", "aria-label": `${cardName(rank + suit)}: ${state}` },
      state === "removed" ? "×" : rank);
  };
  return h("div", { class: "cm-tracker" },
    Object.keys(SUITS).map((suit) =>
      h("div", { class: SUITS[suit].red && "cm-red" }, suitIcon(suit), RANKS.map((rank) => cell(rank, suit)))),
    h("p", { class: "cm-quiet" }, "White cards are still in someone’s hand. Struck cards have been played, and × marks a removed card."));
}
