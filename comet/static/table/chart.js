// Draws the bar chart that comet/views/chart.py lays out.

import { h } from "./dom.js";
import { prose } from "./text.js";

const row = ({ label, figure, error, low, mean, high, loss }) =>
  h(
    "li",
    { class: loss && "cm-loss", style: `--low:${low}%;--mean:${mean}%;--high:${high}%` },
    h("span", {}, prose(label)),
    " ",
    h("span", {}, h("b", {}, figure), h("small", {}, error)),
    h("i", { class: "cm-bar" }),
  );

export const chart = ({ title, zero, rows }) =>
  h(
    "div",
    { class: "cm-chart", style: `--zero:${zero}%` },
    h("p", {}, title),
    h("ul", { "aria-label": title }, rows.map(row)),
  );
