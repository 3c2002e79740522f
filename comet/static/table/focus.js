// Keyboard play: the arrow keys, and where the focus goes after a redraw.

import { unchosen } from "./offers.js";

export function arrows(element, event) {
  const name = { ArrowRight: "next", ArrowLeft: "back" }[event.key];
  if (!name || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.stopPropagation(); // a page may turn on these keys
  if (event.target.matches("input")) return;
  const cards = [...element.querySelectorAll(".cm-mine button")];
  const action = unchosen(element.view, name);
  if (cards.includes(event.target)) cards[cards.indexOf(event.target) + (name === "next" ? 1 : -1)]?.focus();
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
    ".cm-primary",
    ".cm-stack",
  ];
  if (focused.matches(".cm-slot") && element.flowing) likely.shift();
  const next = focused.isConnected ? focused : likely.map((selector) => element.querySelector(selector)).find(Boolean);
  next.focus({ preventScroll: true });
}
