// Draws each kind of block that a lesson can show. live-blocks.js adds the others. `host` is the element.

import { backupOffer } from "./backup-offer.js";
import { cardRow } from "./cards.js";
import { chart } from "./chart.js";
import { button, CONTROL_KINDS, tone } from "./controls.js";
import { classes, h } from "./dom.js";
import { felt } from "./felt.js";
import { nextField } from "./forms.js";
import { linkingTerms, useGlossary } from "./glossary.js";
import { pack } from "./pack.js";
import { PROGRESS_KINDS } from "./progress.js";
import { aroundStage, stage } from "./stage.js";
import { prose, useNames } from "./text.js";

const itemLines = (text) => text.split(/, (?=[+−])/).map((item) => h("div", {}, prose(item)));

function ruleLink(rule, host) {
  if (host.pageUrl) return h("a", { href: host.pageUrl("rules", rule.id) }, `Rule: ${rule.title}`);
  return h("details", {}, h("summary", {}, `Rule: ${rule.title}`), rule.text);
}

const lessonLink = ({ title, page }, host) =>
  host.pageUrl ? h("a", { href: host.pageUrl(...page) }, `Lesson: ${title}`) : h("span", {}, `Lesson: ${title}.`);

function status(block, host) {
  const words = linkingTerms(host);
  return h(
    "div",
    { class: classes("cm-status", tone(block), block.tall && "cm-tall") },
    h(
      "div",
      { class: "cm-said", role: "status" },
      block.story && h("p", { key: "story", class: "cm-story" }, words(block.story)),
      h(
        "p",
        {},
        words(block.text),
        block.rule && [" ", ruleLink(block.rule, host)],
        block.see && [" ", lessonLink(block.see, host)],
      ),
      block.note && h("p", { key: "note", class: "cm-note" }, words(block.note)),
    ),
  );
}

export const KINDS = {
  ...CONTROL_KINDS,
  ...PROGRESS_KINDS,
  "backup-offer": backupOffer,
  chart,
  pack,
  status,
  felt: (block, host) => felt(block, host),
  heading: ({ text, beside, detail, staged }, host) =>
    h(
      "div",
      { class: "cm-heading" },
      h(
        "p",
        { class: "cm-title", "aria-live": staged && "polite", "aria-atomic": staged && "true" },
        prose(text),
        detail && h("small", {}, " ", prose(detail)),
      ),
      beside && drawBlocks([beside], host),
    ),
  text: (block) => h("p", { class: tone(block) }, prose(block.text)),
  alert: ({ text }) => h("p", { class: "cm-alert", role: "alert" }, prose(text)),
  meter: ({ label, value, max }) =>
    h("label", { class: "cm-meter" }, h("span", {}, prose(label)), h("progress", { max, value })),
  cards: ({ label, cards }) =>
    h(
      "div",
      { class: "cm-cards", role: "group", "aria-label": label },
      h("p", { class: "cm-title" }, prose(label)),
      cardRow(cards),
    ),
  sheet: ({ caption, head, rows }) =>
    h(
      "table",
      { class: "cm-sheet" },
      h("caption", {}, prose(caption)),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          head.map((text) => h("th", { scope: "col" }, prose(text))),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map(([name, ...cells]) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, prose(name)),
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
          h("summary", {}, prose(title)),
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
          h("p", { class: "cm-title" }, prose(title)),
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

export function drawView({ blocks, names = [], glossary = [] }, host) {
  useGlossary(glossary);
  const seats = blocks.find(({ kind }) => kind === "felt")?.seats ?? [];
  useNames([...names, ...seats.filter(({ you }) => !you).map(({ name }) => name)]);
  const draw = (some) => drawBlocks(some, host);
  const parts = aroundStage(blocks);
  return [draw(parts.before), parts.staged.length > 0 && stage(parts, host, draw), draw(parts.after)];
}
