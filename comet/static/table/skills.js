// Draws the blocks of the final test and of practice.

import { cardRow } from "./cards.js";
import { button } from "./controls.js";
import { classes, h } from "./dom.js";
import { prose } from "./text.js";

const STATES = { passed: ["✓", "Passed"], mended: ["✓", "Passed after a mistake"], failed: ["✕", "Not passed"] };
const KEYBOARD = { "-": "-", "−": "-", Backspace: "erase" };

const banner = ({ title, text }) =>
  h("div", { class: "cm-banner" }, h("h2", {}, prose(title)), h("p", { role: "status" }, prose(text)));

const pips = ([level, most]) =>
  h(
    "span",
    { class: "cm-level", role: "img", "aria-label": `Level ${level} of ${most}` },
    Array.from({ length: most }, (_, place) => h("i", { class: place < level && "cm-won" })),
  );

function skills({ label, rows }, host, { lessonLink }) {
  const tick = (state) => h("b", { class: "cm-tick", role: "img", "aria-label": STATES[state][1] }, STATES[state][0]);
  const mistake = ({ title, rule, see }) =>
    h("p", { class: "cm-mistake" }, h("b", {}, `${title}. `), prose(rule), " ", lessonLink(see, host));
  const skill = (row) =>
    h(
      "li",
      { key: row.title, class: row.state && `cm-skill-${row.state}` },
      row.state && tick(row.state),
      h(
        "div",
        {},
        h("p", { class: "cm-title" }, row.title),
        row.detail && h("p", { class: "cm-quiet" }, row.level && pips(row.level), row.detail),
        row.mistakes.map(mistake),
      ),
      row.button && button(row.button, host),
    );
  return h("ul", { class: "cm-skills", "aria-label": label }, rows.map(skill));
}

// The reader sits at the foot, and the others follow clockwise.
function ring({ seats, cards, removed }, host) {
  const seat = (item, place) =>
    h(
      "li",
      { style: `--round:${place / seats.length}turn` },
      button(item, host),
      item.dealer && h("small", {}, "Dealer"),
    );
  return h(
    "div",
    { class: "cm-ring" },
    h("ol", { "aria-label": "The players, clockwise" }, seats.map(seat)),
    h("div", {}, h("b", {}, `${cards} cards`), h("small", {}, "Removed"), cardRow(removed, { small: true })),
  );
}

// Digits can also come from a keyboard, wherever the focus is in the element.
const typing = (host) => (event) => {
  const value = /^\d$/.test(event.key) ? event.key : KEYBOARD[event.key];
  if (!value || event.ctrlKey || event.metaKey || event.altKey || !host.querySelector(".cm-keys")) return;
  event.preventDefault();
  host.act({ do: "tap", value });
};

function scoreBox(name, box, host) {
  if (!box.action) {
    const said = h("span", { class: "cm-unseen" }, box.right ? " is right" : " is wrong");
    const score = h(box.right ? "b" : "s", {}, box.typed);
    return h("p", { class: classes("cm-box", box.right ? "cm-good" : "cm-bad") }, score, said);
  }
  return h(
    "button",
    {
      type: "button",
      class: "cm-box",
      "aria-label": `${name}: ${box.typed || "no score yet"}`,
      "aria-pressed": String(box.on),
      "aria-live": "polite",
      onclick: (event) => host.tap(box, event),
    },
    box.typed,
  );
}

// A finished hand: each player's cards, and a box for their score.
function scores({ rows, played }, host) {
  const tiles = (cards) => cards.length > 0 && cardRow(cards, { small: true });
  const player = ({ name, summary, box, ...cards }) =>
    h(
      "li",
      { key: name, class: box?.on && "cm-typing" },
      h("p", {}, h("b", {}, prose(name)), " ", summary),
      h("div", {}, tiles(cards.left), cards.played.length > 0 && h("span", {}, played, tiles(cards.played))),
      box && scoreBox(name, box, host),
      box?.why && h("p", { class: "cm-why" }, box.why),
    );
  if (rows.some(({ box }) => box?.action)) requestAnimationFrame(() => showTypedBox(host));
  return h("ul", { class: "cm-scores" }, rows.map(player));
}

// At a large table, the keys may be lying over it.
function showTypedBox(host) {
  if (host.touched) host.querySelector(".cm-box[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
}

function keys({ buttons }, host) {
  host.onkeydown = typing(host);
  return h(
    "div",
    { class: "cm-keys", role: "group", "aria-label": "Keypad" },
    buttons.map((item) => button(item, host)),
  );
}

export const SKILL_KINDS = { banner, skills, ring, scores, keys };
