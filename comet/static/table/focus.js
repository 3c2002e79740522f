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

const TITLE = ".cm-heading > .cm-title, h2";
const LIKELY_NEXT = [
  ".cm-primary:not([data-move], [aria-disabled])",
  ".cm-mine button",
  ".cm-answers button",
  "[data-pick][tabindex='0']",
  ".cm-primary",
];

// A screen reader reads the title, and then the words under the stage as its description.
function focusTitle(element) {
  const stage = element.querySelector("[data-stage]");
  const title = (stage ?? element).querySelector(TITLE) ?? element.querySelector(".cm-stack");
  const words = stage?.querySelector("[role=status]");
  if (words) title.setAttribute("aria-describedby", (words.id ||= `cm-${Math.random()}`));
  title.tabIndex = -1;
  title.focus({ preventScroll: true });
}

// Call this after a redraw. `isNew` says that the reader now faces another question or screen.
// On a stage, a button that is still there keeps the focus, and the title is a live region.
export function placeFocus(element, focused, isNew) {
  const kept = element.contains(focused);
  if (isNew && !(kept && element.querySelector("[data-stage]"))) return focusTitle(element);
  if (element.contains(document.activeElement)) return;
  const likely = LIKELY_NEXT.slice(focused.matches(".cm-slot") && element.flowing ? 1 : 0);
  const next = kept ? focused : likely.map((selector) => element.querySelector(selector)).find(Boolean);
  if (next) next.focus({ preventScroll: true });
  else focusTitle(element);
}

// The pack is one Tab stop: the card that last had the focus.
export function moveTabStop({ target }) {
  for (const card of target.closest(".cm-pack").querySelectorAll("[data-pick]"))
    card.tabIndex = card === target ? 0 : -1;
}
