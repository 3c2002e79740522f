// Draws the blocks that comet/views/forms.py makes.

import { classes, h } from "./dom.js";

function counter({ name, value, buttons }, button) {
  const [less, more] = buttons.map(button);
  return h("div", { class: classes("cm-counter", value === 0 && "cm-none"), role: "group", "aria-label": name },
    less, h("span", { "aria-live": "polite" }, value), more);
}

export function counters({ label, head, rows }, button) {
  return h("div", { class: "cm-counters", style: `--columns:${rows[0].counters.length}`, role: label && "group", "aria-label": label || null },
    head.map((text) => h("span", { class: "cm-title" }, text)),
    rows.map(({ name, counters }) => [
      h("span", { class: !head.length && "cm-title" }, name),
      counters.map((cell) => (cell ? counter(cell, button) : h("i"))),
    ]));
}

export function figures({ label, rows }) {
  return h("ul", { class: "cm-figures", "aria-label": label },
    rows.map(({ name, value, tag, marked }) =>
      h("li", { key: name, class: marked && "cm-ahead" },
        h("span", {}, name, tag && [" ", h("small", {}, tag)]), " ", h("b", {}, value))));
}

// Enter moves on to the next field, and from the last one puts a phone's keyboard away.
export function nextField(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const fields = [...event.currentTarget.querySelectorAll("input")];
  const next = fields[fields.indexOf(event.target) + 1];
  if (next) next.focus();
  else event.target.blur();
}
