// Draws words. Cards in them get their colour. Players' names are set apart, so that one written
// from right to left cannot reorder its sentence, and a browser that translates leaves it alone.

import { h } from "./dom.js";

const CARD = "(?:\\b(?:10|[2-9AJQK]))?[♠♥♦♣]\\ufe0e?";
const LETTER = "[\\p{L}\\p{N}\\p{M}]";

let special = patternFor([]);

function patternFor(names) {
  const longestFirst = names.filter(Boolean).sort((a, b) => b.length - a.length);
  const literal = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return new RegExp(`(${CARD})|(?<!${LETTER})(${literal.join("|") || "(?!)"})(?!${LETTER})`, "u");
}

// The names to look for, in the view that is about to be drawn.
export function useNames(names) {
  special = patternFor([...new Set(names)]);
}

export const playerName = (name) => h("bdi", { translate: "no" }, name);

// U+FE0E stops a phone drawing a suit as an emoji.
const card = (label) =>
  h("span", { class: /[♥♦]/.test(label) && "cm-red-text", translate: "no" }, label.replace(/\ufe0e?$/, "\ufe0e"));

// Splitting gives plain text, a card and a name in turn, of which one of the last two is missing.
const DRAW = [(text) => text, card, playerName];

export const prose = (text) =>
  String(text ?? "")
    .split(special)
    .map((part, place) => part && DRAW[place % 3](part));
