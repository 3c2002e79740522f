// Draws the blocks that comet/views/forms.py makes.

import { backupOffer } from "./backup-offer.js";
import { cardRow } from "./cards.js";
import { classes, h } from "./dom.js";
import { copyFrom } from "./files.js";
import { isUnreadable } from "./results.js";
import { share } from "./share.js";
import { prose } from "./text.js";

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
    h("div", { class: title && "cm-title" }, h("span", {}, prose(name)), h("div", {}, cells));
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
        h("span", {}, prose(name), tag && [" ", h("small", {}, tag)]),
        " ",
        h("b", { dir: "ltr" }, value),
      ),
    ),
  );

const items = ({ label, rows }, host, { button }) =>
  h(
    "ul",
    { class: "cm-items", "aria-label": label },
    rows.map(({ title, detail, buttons, deleted }) =>
      h(
        "li",
        { class: deleted && "cm-deleted" },
        h("div", {}, h("p", { class: "cm-title" }, prose(title)), h("p", { class: "cm-quiet" }, prose(detail))),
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
  return h("p", { class: "cm-alert cm-refusal", role: "alert", "data-answers": answers }, prose(text));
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

function section({ title, anchor, folded, open, style, blocks }, host, { drawBlocks }) {
  const id = host.pageUrl && anchor; // a notebook may show several
  const parts = h("div", { class: "cm-stack" }, drawBlocks(blocks, host));
  if (folded) return h("details", { id, class: "cm-group", open }, h("summary", {}, title), parts);
  return h("div", { id, class: classes("cm-step", style && `cm-${style}`) }, h("h2", {}, title), parts);
}

const script = ({ lines }) =>
  h(
    "ol",
    { class: "cm-script" },
    lines.map(({ show, cards, say }) =>
      h(
        "li",
        {},
        h("p", { class: "cm-quiet" }, prose(show)),
        cards.length > 0 && cardRow(cards, { small: true }),
        h("p", {}, h("q", {}, say)),
      ),
    ),
  );

function copier({ label, text }) {
  const copy = async ({ currentTarget }) => {
    const [outcome, box] = [...currentTarget.parentElement.children].slice(1);
    outcome.textContent = await copyFrom(box);
  };
  return h(
    "div",
    { class: "cm-copier" },
    h("button", { type: "button", class: "cm-button", onclick: copy }, label),
    h("span", { key: text, "aria-live": "polite", free: true }),
    h("textarea", { hidden: true, readonly: true, rows: 4, "aria-label": label, value: text }),
  );
}

const progressWarning = ({ text }) =>
  isUnreadable() ? h("p", { class: "cm-alert", role: "alert" }, text) : h("div", { hidden: true });

export const FORM_KINDS = {
  counters,
  figures,
  items,
  refusal,
  paper,
  section,
  script,
  copier,
  share,
  "backup-offer": backupOffer,
  "progress-warning": progressWarning,
};

// Enter moves on to the next field, and from the last one puts a phone's keyboard away.
export function nextField(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const fields = [...event.currentTarget.querySelectorAll("input")];
  const next = fields[fields.indexOf(event.target) + 1];
  if (next) next.focus();
  else event.target.blur();
}
