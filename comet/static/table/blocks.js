// Draws each kind of block that comet/views/blocks.py and forms.py make. `host` is the element.

import { cardRow } from "./cards.js";
import { classes, h } from "./dom.js";
import { felt } from "./felt.js";
import { FORM_KINDS, nextField } from "./forms.js";
import { pack } from "./pack.js";
import { PROGRESS_KINDS } from "./progress.js";
import { SKILL_KINDS } from "./skills.js";
import { prose, useNames } from "./text.js";

const ICONS = { restart: "M5 4h3v16H5zM20 4v16L9 12z" };
const icon = (name) => h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));
const itemLines = (text) => text.split(/, (?=[+−])/).map((item) => h("div", {}, item));
const tone = (block) => block.tone && `cm-${block.tone}`;

function button(item, host) {
  const { label, pressed, page, onward } = item;
  const looks = classes("cm-button", item.primary && "cm-primary", item.icon && "cm-icon", tone(item));
  if (page) return host.pageUrl && h("a", { key: label, class: looks, href: host.pageUrl(...page) }, label);
  const readOn = onward && host.readOn;
  if (onward && !readOn) return undefined;
  const live = item.action || item.reply || readOn;
  return h(
    "button",
    {
      key: item.name ?? label,
      type: "button",
      class: looks,
      title: item.icon && label,
      "aria-label": item.name ?? (item.icon && label),
      "aria-pressed": pressed === undefined ? null : String(pressed),
      "aria-disabled": !live && "true", // unlike `disabled`, this lets the button keep the focus
      "data-move": live && item.move,
      onclick: (event) => (readOn ? readOn() : host.tap(item, event)),
    },
    item.icon ? icon(item.icon) : item.cards ? cardRow(item.cards, { small: true }) : h("span", {}, prose(label)),
  );
}

function ruleLink(rule, host) {
  if (host.pageUrl) return h("a", { href: host.pageUrl("rules", rule.id) }, `Rule: ${rule.title}`);
  return h("details", {}, h("summary", {}, `Rule: ${rule.title}`), rule.text);
}

const lessonLink = ({ title, page }, host) =>
  host.pageUrl ? h("a", { href: host.pageUrl(...page) }, `Lesson: ${title}`) : h("span", {}, `Lesson: ${title}.`);

function status(block, host) {
  return h(
    "div",
    { class: classes("cm-status", tone(block), block.tall && "cm-tall") },
    h(
      "div",
      { class: "cm-said", role: "status" },
      block.story && h("p", { key: "story", class: "cm-story" }, prose(block.story)),
      h(
        "p",
        {},
        prose(block.text),
        block.rule && [" ", ruleLink(block.rule, host)],
        block.see && [" ", lessonLink(block.see, host)],
      ),
      block.note && h("p", { key: "note", class: "cm-note" }, prose(block.note)),
    ),
  );
}

// The status and the answers lie on the felt, between the sequence and the reader's cards.
function stage(blocks, host) {
  const table = blocks.find(({ kind }) => kind === "felt");
  const [head, ...rest] = blocks
    .filter((block) => block !== table)
    .map((block) => (block.kind === "status" && host.reply) || block);
  const foot = rest.pop();
  const dense = table?.seats[1].cards && !table.still && table.seats.reduce((sum, seat) => sum + seat.dealt, 0) > 30;
  return h(
    "div",
    { key: "stage", class: classes("cm-stage", dense && "cm-whole", host.flowing && "cm-flowing"), "data-stage": "" },
    drawBlocks([head], host),
    felt(table, host, drawBlocks(rest, host)),
    drawBlocks([foot], host),
  );
}

export function drawView({ blocks, names = [] }, host) {
  const seats = blocks.find(({ kind }) => kind === "felt")?.seats ?? [];
  useNames([...names, ...seats.filter(({ you }) => !you).map(({ name }) => name)]);
  const first = blocks.findIndex(({ staged }) => staged);
  const drawn = drawBlocks(
    blocks.filter(({ staged }) => !staged),
    host,
  );
  if (first >= 0)
    drawn.splice(
      first,
      0,
      stage(
        blocks.filter(({ staged }) => staged),
        host,
      ),
    );
  return drawn;
}

function link({ label, url }) {
  const copy = async (event) => {
    const button = event.currentTarget;
    button.parentElement.querySelector("input").select();
    try {
      await navigator.clipboard.writeText(url);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected: copy it"; // the clipboard needs https and permission
    }
  };
  return h(
    "div",
    { class: "cm-link" },
    h("label", { class: "cm-field" }, h("span", {}, label), h("input", { type: "text", readonly: true, value: url })),
    h("button", { key: url, type: "button", class: "cm-button", onclick: copy }, "Copy link"),
  );
}

const KINDS = {
  ...FORM_KINDS,
  ...PROGRESS_KINDS,
  ...SKILL_KINDS,
  pack,
  status,
  link,
  felt: (block, host) => felt(block, host),
  heading: ({ text, beside, detail }, host) =>
    h(
      "div",
      { class: "cm-heading" },
      h("p", { class: "cm-title" }, prose(text), detail && h("small", {}, ` ${detail}`)),
      beside && drawBlocks([beside], host),
    ),
  controls: ({ buttons, prompt }, host) =>
    h(
      "div",
      { class: "cm-controls" },
      buttons.map((item, place) =>
        h("div", {}, item ? button(item, host) : place === 2 && prompt && h("span", { class: "cm-quiet" }, prompt)),
      ),
    ),
  text: (block) => h("p", { class: tone(block) }, prose(block.text)),
  alert: ({ text }) => h("p", { class: "cm-alert", role: "alert" }, text),
  buttons: ({ style, buttons }, host) =>
    h(
      "div",
      { class: `cm-${style}` },
      buttons.map((item) => button(item, host)),
    ),
  choice: ({ label, style, buttons }, host) =>
    h(
      "div",
      {
        class: classes("cm-choice", style && `cm-${style}`),
        "data-do": buttons[0]?.action?.do,
        role: "group",
        "aria-label": label,
      },
      h("span", { "aria-hidden": "true" }, label),
      h(
        "div",
        {},
        buttons.map((item) => button(item, host)),
      ),
    ),
  switch: ({ label, on, action, detail }, host) =>
    h(
      "button",
      {
        type: "button",
        class: "cm-switch",
        role: "switch",
        "aria-checked": String(on),
        onclick: () => host.act(action),
      },
      h("i"),
      h("span", {}, label, detail && h("small", {}, ` ${detail}`)),
    ),
  field: (block, host) =>
    h(
      "label",
      { class: "cm-field" },
      h("span", {}, block.label),
      h("input", {
        type: "text",
        value: block.value,
        maxlength: block.limit,
        placeholder: block.hint,
        autocomplete: "off",
        oninput: (event) => host.act({ do: block.do, value: event.target.value }),
      }),
    ),
  file: (block, host) =>
    h(
      "label",
      { class: "cm-button cm-file" },
      block.label,
      h("input", { type: "file", class: "cm-unseen", onchange: (event) => host.upload(block, event.target) }),
    ),
  slider: (block, host) =>
    h(
      "div",
      { class: "cm-slider" },
      block.restart && button(block.restart, host),
      h("input", {
        type: "range",
        min: 0,
        max: block.max,
        value: block.value,
        "aria-label": block.label,
        oninput: (event) => host.act({ do: block.do, value: event.target.valueAsNumber }),
      }),
      h("span", { class: "cm-quiet", "aria-hidden": "true" }, `${block.value} / ${block.max}`),
    ),
  image: ({ svg, alt }) => h("img", { class: "cm-image", alt, src: `data:image/svg+xml,${encodeURIComponent(svg)}` }),
  meter: ({ label, value, max }) => h("label", { class: "cm-meter" }, label, h("progress", { max, value })),
  cards: ({ label, cards }) =>
    h(
      "div",
      { class: "cm-cards", role: "group", "aria-label": label },
      h("p", { class: "cm-title" }, label),
      cardRow(cards),
    ),
  sheet: ({ caption, head, rows }) =>
    h(
      "table",
      { class: "cm-sheet" },
      h("caption", {}, caption),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          head.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map(([name, ...cells]) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, name),
            cells.map((text) => h("td", {}, itemLines(text))),
          ),
        ),
      ),
    ),
  group: ({ title, folded, style, blocks }, host) =>
    folded
      ? h(
          "details",
          { class: classes("cm-group", style && `cm-${style}`) },
          h("summary", {}, title),
          h("div", { class: "cm-stack" }, drawBlocks(blocks, host)),
        )
      : h(
          "div",
          {
            class: classes("cm-group cm-stack", style && `cm-${style}`),
            role: "group",
            "aria-label": title,
            onkeydown: style === "pairs" ? nextField : null,
          },
          h("p", { class: "cm-title" }, title),
          drawBlocks(blocks, host),
        ),
};

function drawBlocks(blocks, host) {
  return blocks.map((block) => {
    const drawn = KINDS[block.kind](block, host, { button, drawBlocks, lessonLink });
    // A folded group's title may change while it stays open, so it is known by its first block.
    const name = block.folded ? block.blocks[0].kind : (block.do ?? block.label ?? block.style ?? "");
    drawn.props.key = `${block.kind} ${block.key ?? name}`;
    return drawn;
  });
}
