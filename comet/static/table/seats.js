// Draws the seats: the other players with their cards, and the reader with theirs.

import { cardBack, cardFace, suitOf } from "./cards.js";
import { needsConfirming } from "./confirm.js";
import { classes, h } from "./dom.js";
import { listBySuit } from "./suit-list.js";
import { playerName, prose } from "./text.js";

const READABLE_ACROSS = 20; // how many overlapping cards can be read across a phone
const ONE_FAN = 12; // how many of the reader's cards it can show side by side, each wide enough to tap
const SEATS_ACROSS = { faceUp: 4, faceDown: 5 }; // more players than this take two rows
const SHORT_LIST = 7; // a list of this many cards fits on two lines
const BACKS = 12; // the most that are drawn for one player; a number gives the true count
const SIDE_SEATS = [0, 0, 0, 1, 1, 1, 2, 2]; // on each side of a wide table, by the number of other players

export const nameOf = (seat) => (seat.you ? seat.name : playerName(seat.name));

// A card's place in its fan, counted from the middle.
const fanned = (place, count) => `--n:${place - (count - 1) / 2}`;

const score = ({ score }, { unit, chips }) =>
  score &&
  h(
    "span",
    { key: "score", class: classes("cm-score", chips && "cm-chips"), title: unit },
    h("span", {}, score),
    !chips && h("small", { "aria-hidden": "true" }, "pt"),
    h("span", { class: "cm-unseen" }, ` ${unit}`),
  );

const nameAndScore = (seat, table) =>
  h(
    "div",
    { key: "plate", class: "cm-plate" },
    h("span", { class: "cm-name" }, nameOf(seat)),
    seat.dealer &&
      h(
        "span",
        { key: "dealer", class: "cm-dealer", role: "img", "aria-label": "dealer", title: "Dealer" },
        h("span", { translate: "no" }, "D"),
      ),
    score(seat, table),
    seat.turn && h("span", { key: "turn", class: "cm-unseen" }, seat.turn),
  );

const seatBox = (table, number, { looks, style }, cards) => {
  const seat = table.seats[number];
  return h(
    "div",
    {
      key: number,
      class: classes("cm-seat", looks, seat.active && "cm-active"),
      style,
      role: "group",
      "aria-label": seat.name,
      "data-seat": number,
    },
    nameAndScore(seat, table),
    cards,
    seat.call && h("span", { key: seat.call, class: "cm-call" }, prose(seat.call)),
  );
};

function faceDownCards({ count }) {
  const shown = Math.min(count, BACKS);
  return h(
    "div",
    { key: "backs", class: "cm-backs", role: "img", "aria-label": `Cards left: ${count}`, style: `--of:${shown}` },
    Array.from({ length: shown }, (_, place) => cardBack({ style: fanned(place, shown) })),
    count > 0 && h("b", {}, count),
  );
}

const faceUpCards = (seat, table, lines) =>
  h(
    "div",
    { key: "faces", class: "cm-open" },
    h(
      "div",
      {},
      seat.cards.map(({ card }, place) =>
        h(
          "span",
          { key: card, class: "cm-slot", style: fanned(place, seat.cards.length) },
          cardFace(card, { marked: table.marked.includes(card) }),
        ),
      ),
    ),
    lines > 0 && listBySuit(seat, table, lines),
  );

// Each seat's size depends on the cards dealt, so that nothing moves as they are played.
// On a wide table the players sit clockwise: up the left, across the top and down the right.
export function otherPlayers(table) {
  const seats = table.seats.slice(1);
  const open = Boolean(seats[0].cards);
  const most = open ? Math.max(...seats.map((seat) => (table.still ? seat.count : seat.dealt)), 1) : 0;
  const rows = Math.ceil(seats.length / SEATS_ACROSS[open ? "faceUp" : "faceDown"]);
  const columns = Math.ceil(seats.length / rows);
  const isCrowded = rows > 1 || columns > 4 || (most + 2) * columns > READABLE_ACROSS;
  const listLines = rows === 1 && columns > 1 && most > SHORT_LIST ? 4 : 2;
  const side = SIDE_SEATS[seats.length];
  const drawn = seats.map((seat, place) =>
    seatBox(
      table,
      place + 1,
      { looks: "cm-other" },
      open ? faceUpCards(seat, table, isCrowded ? listLines : 0) : faceDownCards(seat),
    ),
  );
  const top = drawn.slice(side, seats.length - side);
  return h(
    "div",
    {
      key: "others",
      class: classes("cm-others", isCrowded && "cm-dense"),
      style: `--columns:${columns};--most:${most};--top:${top.length};--side:${side}`,
    },
    h("div", { class: "cm-left" }, drawn.slice(0, side)),
    h("div", { class: "cm-top" }, top),
    h("div", { class: "cm-right" }, drawn.slice(seats.length - side)),
  );
}

const total = (sizes, suits) => suits.reduce((sum, suit) => sum + sizes[suit], 0);

// Which suits go in each row of the reader's cards on a phone. It uses the fewest and most even rows that
// leave each card wide enough to tap.
function rowsOf(sizes) {
  const suits = Object.keys(sizes).filter((suit) => sizes[suit]);
  const length = (row) => total(sizes, row);
  const longest = (rows) => Math.max(...rows.map(length));
  const ways = ([first, ...rest]) =>
    rest.length
      ? ways(rest).flatMap(([row, ...rows]) => [
          [[first, ...row], ...rows],
          [[first], row, ...rows],
        ])
      : [[[first]]];
  if (length(suits) <= ONE_FAN) return [suits];
  const best = (count) =>
    ways(suits)
      .filter((rows) => rows.length <= count)
      .sort((a, b) => longest(a) - longest(b))[0];
  return longest(best(2)) <= 11 ? best(2) : best(3);
}

function heldCard(item, isLast, table, host) {
  const { cards } = table.seats[0];
  const style = fanned(cards.indexOf(item), cards.length);
  const props = { key: item.card, class: classes("cm-slot", isLast && "cm-uppermost"), style };
  const isChosen = host.chosen?.card === item.card;
  const face = cardFace(item.card, { marked: host.chosen ? isChosen : table.marked.includes(item.card) });
  if (!table.playing) return h("span", props, face);
  const live = item.action || item.reply;
  return h(
    "button",
    {
      ...props,
      type: "button",
      "data-move": live && item.card,
      "aria-disabled": !live && "true",
      "aria-pressed": isChosen && "true",
      onclick: (event) => {
        if (item.action && !isChosen && needsConfirming(table, event)) host.choose(item);
        else host.tap(live ? item : { reply: table.otherwise }, event);
      },
    },
    face,
  );
}

export function readersSeat(table, host) {
  const { cards, count, dealt } = table.seats[0];
  const ofSuits = (suits) => cards.filter(({ card }) => suits.includes(suitOf(card)));
  const left = Object.fromEntries(Object.keys(table.suits).map((suit) => [suit, ofSuits([suit]).length]));
  // The rows stay as they were dealt, until the cards that are left fit in one.
  const byTheDeal = table.dealing || (count > ONE_FAN && !table.still);
  const rows = rowsOf(byTheDeal ? table.suits : left);
  // While they are dealt, cards fill the rows in the order in which they come.
  const waiting = [...cards];
  const cardsOf = (suits) => (table.dealing ? waiting.splice(0, total(table.suits, suits)) : ofSuits(suits));
  const held = rows.map(cardsOf);
  const last = held.flat().at(-1);
  const most = Math.max(table.still ? count : dealt, 1);
  const hand = h(
    "div",
    {
      key: "hand",
      class: classes("cm-fan", table.playing && "cm-mine", most > 17 && "cm-long"),
      "data-rows": rows.length,
      style: `--across:${Math.min(most, ONE_FAN)}`,
    },
    held.map((row) =>
      h(
        "div",
        { class: "cm-held" },
        row.map((item) => heldCard(item, item === last, table, host)),
      ),
    ),
  );
  return seatBox(table, 0, { looks: "cm-own", style: `--most:${most}` }, hand);
}
