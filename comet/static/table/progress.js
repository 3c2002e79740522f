// Draws which drills and puzzles the reader has solved.

import { coloured } from "./cards.js";
import { settleCourse } from "./course.js";
import { classes, h } from "./dom.js";
import { forgetAll, hasAnything, problem, results, solved, store } from "./results.js";

const trouble = () => problem() && h("p", { class: "cm-alert", role: "alert" }, problem());

const outcome = (result) => (solved(result) ? "solved" : result && "missed");

function numbers({ label, buttons, result }, host) {
  const known = results();
  const done = buttons.filter(({ id }) => solved(known[id])).length;
  const first = buttons.filter(({ id }) => known[id] === "first").length;
  const again = () => {
    settleCourse();
    store(Object.fromEntries(buttons.map(({ id }) => [id, undefined])));
    host.act(buttons[0].action).then(() => host.showStage());
  };
  const dot = ({ id, label, name = label, action, pressed }) => {
    const went = outcome(known[id]);
    return h(
      "button",
      {
        type: "button",
        class: classes(went && `cm-${went}`, known[id] === "solved" && "cm-late"),
        "aria-pressed": String(pressed),
        "aria-label": went ? `${name}, ${went}` : name,
        onclick: () => host.act(action).then(() => host.showStage()),
      },
      label,
    );
  };
  return h(
    "div",
    {},
    h("div", { class: "cm-numbers", role: "group", "aria-label": label }, buttons.map(dot), result && dot(result)),
    h(
      "div",
      { class: "cm-tally" },
      h("p", { class: "cm-quiet" }, `${done} of ${buttons.length} solved`, done > 0 && `, ${first} at the first try`),
      buttons.some(({ id }) => known[id]) &&
        h("button", { type: "button", class: "cm-button", onclick: again }, "Start again"),
    ),
    trouble(),
  );
}

function result({ rows, verdicts }, host, { lessonLink }) {
  const known = results();
  const right = rows.filter(({ id }) => known[id] === "first").length;
  const row = ({ id, label, action, see }, place) => {
    const [sign, words, looks] =
      known[id] === "first"
        ? ["✓", "right", "cm-good"]
        : known[id]
          ? ["✗", "missed", "cm-bad"]
          : ["–", "not tried", ""];
    return h(
      "li",
      { class: looks },
      h(
        "button",
        { type: "button", onclick: () => host.act(action) },
        h("b", { role: "img", "aria-label": words }, sign),
        h("span", {}, coloured(`${place + 1}. ${label}`)),
      ),
      known[id] !== "first" && see && lessonLink(see, host),
    );
  };
  return h(
    "div",
    { class: "cm-outcome" },
    h("p", { role: "status" }, h("b", {}, `${right} of ${rows.length}`), ` right at the first try. ${verdicts[right]}`),
    h("ol", {}, rows.map(row)),
  );
}

function progress({ rows, start, resume }, host) {
  const known = results();
  const next = rows.find(({ ids }) => !ids.every((id) => solved(known[id])));
  const begun = rows.some(({ ids }) => ids.some((id) => known[id]));
  const reset = () => {
    if (!window.confirm("Forget which drills and puzzles you have solved?")) return;
    settleCourse();
    forgetAll();
    host.draw();
  };
  return h(
    "div",
    { class: "cm-progress" },
    next &&
      host.pageUrl &&
      h(
        "a",
        { class: "cm-button cm-primary", href: host.pageUrl(next.page) },
        begun ? `${resume}: ${next.title}` : start,
      ),
    h(
      "ol",
      {},
      rows.map(({ title, page, ids }) => {
        const done = ids.filter((id) => solved(known[id])).length;
        return h(
          "li",
          {},
          host.pageUrl ? h("a", { href: host.pageUrl(page) }, title) : h("span", {}, title),
          h("progress", { max: ids.length, value: done, "aria-label": `${title}: drills solved` }),
          h("span", { class: "cm-quiet" }, `${done} of ${ids.length}`),
        );
      }),
    ),
    trouble(),
    hasAnything() && h("button", { type: "button", class: "cm-button", onclick: reset }, "Reset progress"),
  );
}

export const PROGRESS_KINDS = { numbers, result, progress };
