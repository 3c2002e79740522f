// Draws the card table: the rivals, the sequence, whatever goes `within` it, and the reader's cards.

import { cardFace, cardRow } from "./cards.js";
import { classes, h } from "./dom.js";

// On a wide screen the rivals go clockwise: up the left, across the top, down the right.
function oval(players) {
  const side = Math.floor((players - 1) / 2);
  const top = players % 2 === 0 ? [Array(3).fill(side + 1)] : [];
  const middle = Array.from({ length: side }, (_, row) => [side - row, "pile", players - side + row]);
  const rows = [...top, ...(side ? middle : [Array(3).fill("pile")]), Array(3).fill("words"), [0, 0, 0]];
  const heights = `${top.length ? "auto" : ""} repeat(${side || 1}, 1fr) auto auto`;
  return `--oval:${rows.map((row) => `"${row.map((place) => `at-${place}`).join(" ")}"`).join(" ")};--oval-rows:${heights}`;
}

// The suits of each row of the reader's hand: as few and as even as will leave every card easy to tap.
function rowsOf(sizes) {
  const suits = Object.keys(sizes).filter((suit) => sizes[suit]);
  const length = (row) => row.reduce((sum, suit) => sum + sizes[suit], 0);
  const longest = (rows) => Math.max(...rows.map(length));
  const ways = ([first, ...rest]) =>
    rest.length
      ? ways(rest).flatMap(([row, ...rows]) => [
          [[first, ...row], ...rows],
          [[first], row, ...rows],
        ])
      : [[[first]]];
  if (length(suits) <= 8) return [suits];
  const best = (count) =>
    ways(suits)
      .filter((rows) => rows.length <= count)
      .sort((a, b) => longest(a) - longest(b))[0];
  return longest(best(2)) <= 10 ? best(2) : best(3);
}

const says = ({ call, turn }) => [
  call && h("span", { class: "cm-says" }, call),
  turn && h("span", { class: "cm-unseen" }, turn),
];

const score = (seat, { unit }) =>
  seat.score &&
  h(
    "span",
    { class: `cm-score cm-${unit}`, title: unit },
    seat.score,
    unit === "points" && h("small", { "aria-hidden": "true" }, " pt"),
    h("span", { class: "cm-unseen" }, ` ${unit}`),
  );

const name = (seat) => [
  h("span", { class: "cm-name" }, seat.name),
  seat.dealer && h("span", { class: "cm-dealer", role: "img", "aria-label": "dealer", title: "Dealer" }, "D"),
];

const seatBox = (seat, number, looks, ...parts) =>
  h(
    "div",
    {
      class: classes("cm-seat", looks, seat.active && "cm-active"),
      style: `--area:at-${number}`,
      role: "group",
      "aria-label": seat.name,
      "data-seat": number,
    },
    parts,
  );

function rival(seat, number, table) {
  const faces = seat.cards?.map(({ card }) => cardFace(card, { small: true, marked: table.marked.includes(card) }));
  const standing = [score(seat, table), says(seat)];
  return seatBox(
    seat,
    number,
    "cm-rival",
    h("div", { class: "cm-plate" }, name(seat), faces && standing),
    faces
      ? h("div", { class: "cm-open" }, h("div", {}, faces))
      : h(
          "div",
          { class: "cm-backs" },
          h("span", { class: "cm-back", role: "img", "aria-label": `Cards in hand: ${seat.count}` }, seat.count),
          standing,
        ),
  );
}

// How the rivals share a phone's width. It goes by the deal, so that nothing moves as cards go.
function rivals(table) {
  const seats = table.seats.slice(1);
  const most = seats[0].cards ? Math.max(...seats.map((seat) => (table.still ? seat.count : seat.dealt)), 1) : 0;
  const fit = Math.min(most ? Math.max(Math.floor(20 / most), 1) : 4, most > 2 ? 3 : 4);
  const rows = Math.ceil(seats.length / fit);
  const lines = most > 18 ? 2 : 1;
  const style = `--columns:${Math.ceil(seats.length / rows)};--most:${most};--lines:${lines};--across:${Math.ceil(most / lines)}`;
  return h(
    "div",
    {
      class: classes(
        "cm-rivals",
        most > 10 && most <= 13 && "cm-beside",
        (rows > 1 || most > 8) && "cm-dense",
        most > 8 && "cm-long",
      ),
      style,
    },
    seats.map((seat, place) => rival(seat, place + 1, table)),
  );
}

function own(table, host) {
  const [seat] = table.seats;
  const slot = (item) => {
    const face = cardFace(item.card, { marked: table.marked.includes(item.card) });
    if (!table.playing) return h("span", { key: item.card, class: "cm-slot" }, face);
    const live = item.action || item.reply;
    return h(
      "button",
      {
        key: item.card,
        type: "button",
        class: "cm-slot",
        "data-move": live && item.card,
        "aria-disabled": !live && "true",
        onclick: (event) => host.tap(live ? item : { reply: table.otherwise }, event),
      },
      face,
    );
  };
  const suitOf = ({ card }) => card.slice(-1);
  const left = Object.fromEntries(
    Object.keys(table.suits).map((suit) => [suit, seat.cards.filter((item) => suitOf(item) === suit).length]),
  );
  const rows = rowsOf(table.still ? left : table.suits);
  return seatBox(
    seat,
    0,
    "cm-own",
    h("div", { class: "cm-plate" }, name(seat), score(seat, table), says(seat)),
    h(
      "div",
      { class: classes("cm-fan", table.playing && "cm-mine", seat.dealt > 17 && "cm-long"), "data-rows": rows.length },
      rows.map((suits) =>
        h("div", { class: "cm-held" }, seat.cards.filter((item) => suits.includes(suitOf(item))).map(slot)),
      ),
    ),
  );
}

function pile({ sequence, played_by: from, needed, ending, result, removed, spare, aside }) {
  return h(
    "div",
    { class: classes("cm-pile", ending && "cm-stopped") },
    h(
      "div",
      { class: "cm-sequence", role: "group", "aria-label": "The sequence" },
      sequence.map((card, place) =>
        h("span", { key: card, class: "cm-slot", "data-from": from[place] }, cardFace(card)),
      ),
    ),
    needed &&
      h(
        "div",
        { key: "needed", class: "cm-needed" },
        h("span", {}, "Needed"),
        cardFace(needed, { small: true, ghost: true }),
      ),
    ending && h("div", { key: "ending", class: "cm-needed cm-ending" }, ending),
    result
      ? h("p", { key: "result", class: "cm-result" }, h("b", {}, result.text), " ", result.score)
      : h(
          "div",
          { key: "removed", class: "cm-removed" },
          "Removed",
          cardRow(removed, { small: true }),
          spare > 0 && h("div", { class: "cm-backs" }, "Spare", h("span", { class: "cm-back" }, spare)),
        ),
    aside && h("p", { key: "aside", class: "cm-aside-note" }, aside),
  );
}

export function felt(table, host, within = []) {
  return h(
    "div",
    {
      key: "felt",
      class: classes("cm-felt", !table && "cm-empty", table?.still && "cm-still"),
      style: table && oval(table.seats.length),
    },
    table && [rivals(table), pile(table)].map(keyed),
    h("div", { key: "words", class: "cm-words" }, within),
    table && keyed(own(table, host), "own"),
    h("div", { key: "effects", class: "cm-effects", "aria-hidden": "true", free: true }),
  );
}

const keyed = (item, key) => ({ ...item, props: { ...item.props, key } });
