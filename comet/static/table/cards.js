// Draws playing cards, from spellings such as "10H". Each is an image, which no dark mode, forced
// colour or translator will repaint.

import ART from "./card-art.xml.js";
import { classes, h } from "./dom.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUITS = {
  C: { name: "clubs", symbol: "♣\ufe0e" },
  D: { name: "diamonds", symbol: "♦\ufe0e", red: true },
  H: { name: "hearts", symbol: "♥\ufe0e", red: true },
  S: { name: "spades", symbol: "♠\ufe0e" },
};
const COURT = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
export const COMET = "9D";
const BOXES = { whole: "-50 -70 100 140", tile: "-20 -30 40 60" };

export const rankOf = (card) => card.slice(0, -1);
export const suitOf = (card) => card.slice(-1);
export const cardLabel = (card) => rankOf(card) + SUITS[suitOf(card)].symbol;

export function cardName(card) {
  const rank = rankOf(card);
  return `${COURT[rank] ?? rank} of ${SUITS[suitOf(card)].name}${card === COMET ? ", the Comet" : ""}`;
}

const PARTS = [...new DOMParser().parseFromString(ART, "text/xml").documentElement.children].map((part) => [
  part.id,
  part.outerHTML,
]);

// The markup of one part of the art, and of every part that it uses.
function definitions(id, card) {
  const forCard = (text) => text.replaceAll("RANK", rankOf(card)).replaceAll("SUIT", suitOf(card));
  const parts = new Map(PARTS.map((idAndMarkup) => idAndMarkup.map(forCard)));
  const used = new Set(["inks", id]);
  for (const name of used) {
    for (const [, other] of parts.get(name).matchAll(/(?:href="|url\()#([\w-]+)/g)) used.add(other);
  }
  return [...used].map((name) => parts.get(name)).join("");
}

const addresses = {};

// An image is a document of its own, so it must decline a browser's auto-dark for itself.
function address(id, card, box) {
  addresses[id] ??= `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" style="color-scheme:only light">` +
      `<defs>${definitions(id, card)}</defs><use href="#${id}" class="cm-ink cm-${suitOf(card)}"/></svg>`,
  )}`;
  return addresses[id];
}

const image = (props) => h("img", { decoding: "sync", draggable: "false", translate: "no", ...props });

// A small card is a narrow tile with one large index, to stay readable where many share a row.
export const cardFace = (card, { small = false, marked = false } = {}) =>
  image({
    key: card,
    class: classes("cm-card", small && "cm-tile", card === COMET && "cm-comet", marked && "cm-marked"),
    src: small ? address(`tile-${card}`, card, BOXES.tile) : address(card, card, BOXES.whole),
    alt: cardName(card),
    "data-card": card,
  });

export const cardBack = (props = {}) =>
  image({ class: "cm-card", src: address("back", COMET, BOXES.whole), alt: "", ...props });

export const cardRow = (cards, options = {}) =>
  h(
    "span",
    { class: classes("cm-spread", options.small && "cm-small") },
    cards.map((card) => cardFace(card, options)),
  );
