// Draws playing cards, from spellings such as "10H".

import { classes, h } from "./dom.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const COURT = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const COMET = "9D";

// Each shape fills a box of 20 by 20 around the origin.
export const SUITS = {
  C: {
    name: "clubs",
    symbol: "♣\ufe0e",
    path: "M0-10a4.7 4.7 0 0 1 3.7 7.6A4.7 4.7 0 1 1 1 3.6C1.2 7 2 8.7 3.8 10h-7.6C-2 8.7-1.2 7-1 3.6A4.7 4.7 0 1 1-3.7-2.4A4.7 4.7 0 0 1 0-10z",
  },
  D: {
    name: "diamonds",
    symbol: "♦\ufe0e",
    red: true,
    path: "M0-10Q3.4-4.4 8 0Q3.4 4.4 0 10Q-3.4 4.4-8 0Q-3.4-4.4 0-10z",
  },
  H: {
    name: "hearts",
    symbol: "♥\ufe0e",
    red: true,
    path: "M0 10C-3 5-9.5 1-9.5-4.2A4.8 4.8 0 0 1 0-5A4.8 4.8 0 0 1 9.5-4.2C9.5 1 3 5 0 10z",
  },
  S: {
    name: "spades",
    symbol: "♠\ufe0e",
    path: "M0-10C3-5.5 9-2.5 9 2.2A4.2 4.2 0 0 1 1 4.2C1.2 7 2 8.7 3.8 10h-7.6C-2 8.7-1.2 7-1 4.2A4.2 4.2 0 0 1-9 2.2C-9-2.5-3-5.5 0-10z",
  },
};

const pairs = (...rows) =>
  rows.flatMap((y) => [
    [-8, y],
    [8, y],
  ]);
const middle = (...rows) => rows.map((y) => [0, y]);
const PIPS = {
  2: middle(-22, 22),
  3: middle(-22, 0, 22),
  4: pairs(-20, 20),
  5: [...pairs(-20, 20), ...middle(0)],
  6: pairs(-22, 0, 22),
  7: [...pairs(-22, 0, 22), ...middle(-11)],
  8: [...pairs(-22, 0, 22), ...middle(-11, 11)],
  9: [...pairs(-27, -9, 9, 27), ...middle(0)],
  10: [...pairs(-27, -9, 9, 27), ...middle(-18, 18)],
};
const HEADWEAR = {
  J: "M-9 6Q-10-5 0-5L8-12 6-4Q10-1 9 6z",
  Q: "M-8 6-11-5-5 0-3.5-9 0-2 3.5-9 5 0 11-5 8 6z",
  K: "M-9 6-11-7-4-1-1-6v-2h-2v-2h2v-2h2v2h2v2H1v2L4-1 11-7 9 6z",
};

const split = (card) => [card.slice(0, -1), card.slice(-1)];

export function cardName(card) {
  const [rank, suit] = split(card);
  return `${COURT[rank] ?? rank} of ${SUITS[suit].name}${card === COMET ? ", the Comet" : ""}`;
}

const pip = (suit, x, y, size, flip) =>
  h("path", {
    d: SUITS[suit].path,
    transform: `translate(${x} ${y}) scale(${size / 20})${flip ? " rotate(180)" : ""}`,
  });

export const suitIcon = (suit) =>
  h(
    "svg",
    {
      class: classes("cm-suit", SUITS[suit].red && "cm-red"),
      viewBox: "-11 -11 22 22",
      role: "img",
      "aria-label": SUITS[suit].name,
    },
    pip(suit, 0, 0, 20),
  );

function index(rank, suit, size, x) {
  const squeeze = rank === "10" ? { textLength: size * 0.9, lengthAdjust: "spacingAndGlyphs" } : {};
  return [
    h("text", { x, y: size * 0.72 + 5, "font-size": size, ...squeeze }, rank),
    pip(suit, x, size * 1.1 + 7, size * 0.66),
  ];
}

function picture(card) {
  const [rank, suit] = split(card);
  if (card === COMET) {
    return [
      h("path", { d: "M-17 16 28-40-3 28z", opacity: 0.35 }),
      h("path", { d: "M-15 18 17-21-5 26z", opacity: 0.6 }),
      h("circle", { cx: -10, cy: 22, r: 9 }),
      h("circle", { cx: -10, cy: 22, r: 5, fill: "#fff" }),
      [
        [-1, -36],
        [24, -8],
        [6, 38],
        [-26, 8],
      ].map(([cx, cy]) => h("circle", { cx, cy, r: 1.1, fill: "#fff" })),
    ];
  }
  if (rank === "A") return pip(suit, 0, 2, 30);
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => pip(suit, x, y, rank > 8 ? 11.5 : 13, y > 0));
  return [
    h("rect", { x: -13, y: -27, width: 26, height: 54, rx: 3, class: "cm-court" }),
    h("path", { d: HEADWEAR[rank], transform: "translate(0 -10)", class: "cm-gold" }),
    pip(suit, 0, 11, 17),
  ];
}

// A small card is a narrow tile with one large index, to stay readable where many share a row.
// A `ghost` only names a card, which is not lying there.
export function cardFace(card, { small = false, marked = false, ghost = false } = {}) {
  const [rank, suit] = split(card);
  const [width, height] = small ? [40, 60] : [70, 98];
  const looks = classes(
    "cm-card",
    small && "cm-tile",
    SUITS[suit].red && "cm-red",
    card === COMET && "cm-comet",
    marked && "cm-marked",
  );
  return h(
    "svg",
    {
      key: card,
      class: looks,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": cardName(card),
      "data-card": !ghost && card,
    },
    h("rect", { x: 0.75, y: 0.75, width: width - 1.5, height: height - 1.5, rx: 6, class: "cm-paper" }),
    small
      ? index(rank, suit, 34, 20)
      : [
          h("g", { transform: "translate(35 49)" }, picture(card)),
          index(rank, suit, 23, 12),
          h("g", { transform: "rotate(180 35 49)" }, index(rank, suit, 23, 12)),
        ],
  );
}

export { prose as coloured } from "./text.js";

export const cardRow = (cards, options = {}) =>
  h(
    "span",
    { class: classes("cm-spread", options.small && "cm-small") },
    cards.map((card) => cardFace(card, options)),
  );
