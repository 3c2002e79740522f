// Keyboard play: the arrow keys, and where the focus goes after a redraw.

import { unchosen } from "./offers.js";

const SIDEWAYS = { ArrowLeft: -1, ArrowRight: 1 };
const IN_THE_PACK = { ...SIDEWAYS, ArrowUp: -13, ArrowDown: 13 };

// Among cards the arrows move the focus. Elsewhere they are Back and Next.
export function arrows(element, event) {
  const picking = event.target.matches("[data-pick]");
  const step = (picking ? IN_THE_PACK : SIDEWAYS)[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.stopPropagation(); // a page may turn on these keys
  if (event.target.matches("input")) return;
  const cards = [...element.querySelectorAll(picking ? "[data-pick]" : ".cm-mine button")];
  const action = unchosen(element.view, step > 0 ? "next" : "back");
  if (cards.includes(event.target)) cards[cards.indexOf(event.target) + step]?.focus();
  else if (action) element.act(action);
  event.preventDefault();
}

// When the focused control has gone, the focus moves to the likeliest next one.
export function keepFocus(element, focused) {
  if (element.contains(document.activeElement)) return;
  const likely = [
    ".cm-primary:not([data-move], [aria-disabled])",
    ".cm-mine button",
    ".cm-answers button",
    "[data-pick]",
    ".cm-primary",
    ".cm-stack",
  ];
  if (focused.matches(".cm-slot") && element.flowing) likely.shift();
  const next = focused.isConnected ? focused : likely.map((selector) => element.querySelector(selector)).find(Boolean);
  next.focus({ preventScroll: true });
}
