// Draws the reader's results in questions, puzzles and the course. Python sends the words with each block.

import { settleCourse } from "./course.js";
import { classes, h } from "./dom.js";
import { forget, forgetAll, hasAnything, problem, results, solved } from "./results.js";
import { CANNOT_SAVE } from "./storage.js";
import { prose } from "./text.js";

const SIGNS = { first: "✓", solved: "✗", missed: "✗", untried: "–" };
const undoes = new WeakMap(); // for each element, how to bring back what it has cleared

const firstTime = (ids, known) => ids.filter((id) => known[id] === "first").length;

function storageAlert(words) {
  return problem() && h("p", { class: "cm-alert", role: "alert" }, words.problems[problem()] ?? CANNOT_SAVE);
}

// A button that clears results, and then the way to undo that for as long as the page is open.
function clearButton(host, { label, said, offered, clear }) {
  const earlier = undoes.get(host);
  const onClear = () => {
    settleCourse();
    const undo = clear();
    undoes.set(host, () => {
      undo();
      earlier?.();
    });
    host.draw();
  };
  const onUndo = () => {
    undoes.delete(host);
    earlier();
    host.draw();
  };
  const button = (key, text, onclick) => h("button", { key, type: "button", class: "cm-button", onclick }, text);
  return h(
    "div",
    { class: "cm-clearing" },
    h("span", { "aria-live": "polite" }, earlier && said),
    earlier && button("undo", "Undo", onUndo),
    offered && button("clear", label, onClear),
  );
}

function numbers({ label, buttons, result, tallies, words }, host) {
  const known = results();
  const ids = buttons.map(({ id }) => id);
  const tried = ids.some((id) => known[id]);
  const open = (action) => host.act(action).then(() => host.showStage());
  const dot = ({ id, label, name = label, action, pressed }) =>
    h(
      "button",
      {
        type: "button",
        "data-went": known[id],
        "aria-pressed": String(pressed),
        "aria-label": known[id] ? `${name}, ${words.went[known[id]]}` : name,
        onclick: () => open(action),
      },
      label,
    );
  const clear = () => {
    host.act(buttons[0].action);
    return forget(ids);
  };
  return h(
    "div",
    { class: "cm-set" },
    h("div", { class: "cm-numbers", role: "group", "aria-label": label }, buttons.map(dot), result && dot(result)),
    ids.every((id) => known[id]) && h("p", { class: "cm-tally" }, tallies[firstTime(ids, known)]),
    clearButton(host, { label: "Start again", said: words.cleared, offered: tried, clear }),
    storageAlert(words),
  );
}

// A quiz's rows each have their result in `went`. A lesson's results come from the browser's storage.
function result({ rows, verdicts, words }, host, { lessonLink }) {
  const known = results();
  const how = rows.map(({ id, went }) => went ?? known[id] ?? "untried");
  const right = how.filter((went) => went === "first").length;
  const row = ({ label, action, see }, place) => {
    const went = how[place];
    const line = [
      h("b", { role: "img", "aria-label": words.went[went] }, SIGNS[went]),
      h("span", {}, prose(`${place + 1}. ${label}`)),
    ];
    return h(
      "li",
      { "data-went": went },
      action ? h("button", { type: "button", onclick: () => host.act(action) }, line) : h("div", {}, line),
      went !== "first" && see && lessonLink(see, host),
    );
  };
  const [figure, verdict] = verdicts[right];
  return h(
    "div",
    { class: "cm-outcome" },
    h("p", { role: "status" }, h("b", {}, figure), " ", verdict),
    h("ol", {}, rows.map(row)),
  );
}

// The part that the reader tried last or, if that is done, the next one that is not.
function nextLesson(rows, known, isDone) {
  const places = Object.keys(known).map((id) => rows.findIndex(({ ids }) => ids.includes(id)));
  const latest = places.findLast((place) => place >= 0) ?? 0;
  return [...rows.slice(latest), ...rows].find((row) => !isDone(row));
}

function progress({ rows, start, finished, words }, host) {
  const known = results();
  const isDone = ({ ids }) => ids.every((id) => solved(known[id]));
  const isTried = ({ ids }) => ids.some((id) => known[id]);
  const over = rows.some((row) => row.test && isDone(row));
  const next = over ? undefined : nextLesson(rows, known, isDone);
  const links = over ? finished.links : [{ page: next.page, label: rows.some(isTried) ? next.resume : start }];
  const link = ({ page, label }, place) =>
    h("a", { class: classes("cm-button", !place && "cm-primary"), href: host.pageUrl(page) }, label);
  const part = (row, place) => {
    const { title, page, ids, tallies, untried, test } = row;
    const count = test ? ids.filter((id) => solved(known[id])).length : firstTime(ids, known);
    const done = isDone(row);
    const sign = row === rows.at(-1) ? "★" : place + 1;
    return h(
      "li",
      { class: classes(done && "cm-done"), "aria-current": row === next && "step" },
      h("b", done ? { role: "img", "aria-label": words.done } : { "aria-hidden": "true" }, done ? "✓" : sign),
      host.pageUrl ? h("a", { href: host.pageUrl(page) }, title) : h("span", {}, title),
      h("span", { class: "cm-quiet" }, isTried(row) ? tallies[count] : untried),
    );
  };
  return h(
    "div",
    { class: "cm-progress", "data-finished": over && "" },
    over && h("p", { class: "cm-finished" }, finished.text),
    h("ol", {}, rows.map(part)),
    host.pageUrl && h("div", { key: "links", class: "cm-carry-on" }, links.map(link)),
    storageAlert(words),
    clearButton(host, { label: "Reset progress", said: words.reset, offered: hasAnything(), clear: forgetAll }),
  );
}

export const PROGRESS_KINDS = { numbers, result, progress };
