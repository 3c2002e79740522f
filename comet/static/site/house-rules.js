// On a page of answers about the rules, marks each answer that one of tonight's house rules changes.
// book/_ext/comet_site/house_rules.py puts the words for each house rule into the page.

import { h, patch } from "../table/dom.js";
import { readJson } from "../table/storage.js";
import { prose } from "../table/text.js";

const script = document.querySelector("script[data-house-rule-words]");
const words = script && JSON.parse(script.text);

// The variant and house rules of the unfinished match, or else of tonight's game.
function tonight() {
  const stored = readJson("tonight");
  const variant = stored?.match?.terms?.variant ?? stored?.variant;
  const { house_rules: rules } = stored?.match?.terms ?? stored?.rules?.[variant] ?? {};
  return Object.hasOwn(words.rules, variant) ? { variant, rules: [rules ?? []].flat() } : { rules: [] };
}

// A place lists the house rules that change its answer. One that lists none shows them all.
function draw() {
  const { variant, rules } = tonight();
  for (const place of document.querySelectorAll("[data-house-rules]")) {
    const names = place.dataset.houseRules.split(" ").filter(Boolean);
    const applies = (rule) => !names.length || names.includes(String(rule).split("=")[0]);
    const lines = rules.filter(applies).map((rule) => h("p", {}, prose(words.rules[variant][rule])));
    const title = names.length ? lines.length > 0 && words.changed : words.tonight[variant];
    patch(place, title ? [h("p", {}, h("b", {}, title)), ...lines] : []);
  }
}

// The variant in which this page's tables open, if it is such a page and tonight's game is chosen.
export const tonightsVariant = words ? tonight().variant : undefined;

if (words) {
  draw();
  for (const type of ["storage", "pageshow"]) addEventListener(type, draw);
}
