// Draws the blocks that comet/views/forms.py makes.

import { coloured } from "./cards.js";
import { classes, h } from "./dom.js";

function counters({ label, head, rows }, host, { button }) {
  const counter = ({ name, value, buttons: [less, more] }) =>
    h(
      "div",
      { class: classes("cm-counter", value === 0 && "cm-none"), role: "group", "aria-label": name },
      button(less, host),
      h("span", { "aria-live": "polite" }, value),
      button(more, host),
    );
  const line = (name, cells, title) =>
    h("div", { class: title && "cm-title" }, h("span", {}, name), h("div", {}, cells));
  return h(
    "div",
    { class: "cm-counters", role: label && "group", "aria-label": label || null },
    head.length > 0 &&
      line(
        head[0],
        head.slice(1).map((text) => h("span", {}, text)),
        true,
      ),
    rows.map(({ name, counters }) =>
      line(
        name,
        counters.map((cell) => (cell ? counter(cell) : h("i"))),
        !head.length,
      ),
    ),
  );
}

const figures = ({ label, rows }) =>
  h(
    "ul",
    { class: "cm-figures", "aria-label": label },
    rows.map(({ name, value, tag, marked }) =>
      h(
        "li",
        { key: name, class: marked && "cm-ahead" },
        h("span", {}, name, tag && [" ", h("small", {}, tag)]),
        " ",
        h("b", {}, value),
      ),
    ),
  );

const items = ({ label, rows }, host, { button }) =>
  h(
    "ul",
    { class: "cm-items", "aria-label": label },
    rows.map(({ title, detail, buttons }) =>
      h(
        "li",
        {},
        h("div", {}, h("p", { class: "cm-title" }, title), h("p", { class: "cm-quiet" }, detail)),
        h(
          "div",
          { class: "cm-row" },
          buttons.map((item) => button(item, host)),
        ),
      ),
    ),
  );

// It stands under the control that it answers, which may be at the very foot of the screen.
function refusal({ text, answers }, host) {
  const shown = () => host.querySelector(".cm-refusal");
  if (shown()?.dataset.answers !== answers) requestAnimationFrame(() => shown()?.scrollIntoView({ block: "nearest" }));
  return h("p", { class: "cm-alert cm-refusal", role: "alert", "data-answers": answers }, coloured(text));
}

// book/_static/print.css prints this and nothing else. A notebook's page would print whole.
const paper = ({ title, sections }, host, { drawBlocks }) =>
  h(
    "div",
    { class: "cm-paper-card" },
    h("h2", {}, title),
    host.pageUrl &&
      h("button", { type: "button", class: "cm-button cm-print", onclick: () => print() }, "Print this card"),
    sections.map(({ title, blocks }) => h("section", { key: title }, h("h3", {}, title), drawBlocks(blocks, host))),
  );

export const FORM_KINDS = { counters, figures, items, refusal, paper };

// Enter moves on to the next field, and from the last one puts a phone's keyboard away.
export function nextField(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const fields = [...event.currentTarget.querySelectorAll("input")];
  const next = fields[fields.indexOf(event.target) + 1];
  if (next) next.focus();
  else event.target.blur();
}
