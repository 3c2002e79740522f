// Draws the blocks that a reader presses, drags or types in. `host` is the element.

import { cardRow } from "./cards.js";
import { classes, h } from "./dom.js";
import { copyFrom } from "./files.js";
import { prose } from "./text.js";

const ICONS = { restart: "M5 4h3v16H5zM20 4v16L9 12z", next: "M9 5l7 7-7 7-1.5-1.5L13 12 7.5 6.5z" };
const icon = (name) => h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));

export const tone = (block) => block.tone && `cm-${block.tone}`;

export function button(item, host) {
  const { label, pressed, page, onward } = item;
  const looks = classes(
    "cm-button",
    item.primary && "cm-primary",
    item.icon && "cm-icon",
    item.roomy && "cm-roomy",
    tone(item),
  );
  const text = h("span", {}, prose(label));
  if (page) return host.pageUrl && h("a", { key: label, class: looks, href: host.pageUrl(...page) }, text);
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
      "aria-label": item.name,
      "aria-pressed": pressed === undefined ? null : String(pressed),
      "aria-disabled": !live && "true", // unlike `disabled`, this lets the button keep the focus
      "data-move": live && item.move,
      onclick: (event) => (readOn ? readOn() : host.tap(item, event)),
    },
    item.icon ? [icon(item.icon), h("span", { class: "cm-unseen" }, label)] : item.cards ? cardRow(item.cards) : text,
  );
}

function link({ label, url }) {
  const copy = async ({ currentTarget: button }) => {
    button.textContent = await copyFrom(button.parentElement.querySelector("input"));
  };
  return h(
    "div",
    { class: "cm-link" },
    h("label", { class: "cm-field" }, h("span", {}, label), h("input", { type: "text", readonly: true, value: url })),
    h("button", { key: url, type: "button", class: "cm-button", onclick: copy }, "Copy link"),
  );
}

export const CONTROL_KINDS = {
  link,
  controls: ({ buttons, prompt }, host) =>
    h(
      "div",
      { class: "cm-controls" },
      buttons.map((item, place) =>
        h("div", {}, item ? button(item, host) : place === 2 && prompt && h("p", { class: "cm-prompt" }, prompt)),
      ),
    ),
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
      h("span", { "aria-hidden": "true" }, prose(label)),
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
      h("span", {}, prose(label), detail && h("small", {}, " ", prose(detail))),
    ),
  field: (block, host) =>
    h(
      "label",
      { class: "cm-field" },
      h("span", {}, prose(block.label)),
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
};
