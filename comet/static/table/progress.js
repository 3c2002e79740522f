// Remembers which drills and puzzles the reader has solved, and draws that.
// Stored as {"format": 1, "drills": {id: "first" | "solved" | "missed"}}.

import { classes, h } from "./dom.js";
import { CANNOT_SAVE, read, write } from "./storage.js";

const KEY = "progress";
const FORMAT = 1;
let unsaved = {}; // results that could not be stored last until the page closes

function stored() {
  const text = read(KEY);
  if (text === null) return { drills: {} };
  const unreadable = (cause) => ({
    drills: {},
    problem: `Your saved progress ${cause}. It is left as it is, and new results are not saved until you reset it on the welcome page.`,
  });
  try {
    const { format, drills } = JSON.parse(text.trim().toLowerCase());
    if (format > FORMAT) return unreadable(`is in format ${Number(format)}, from a newer release`);
    if (format === FORMAT && drills?.constructor === Object) return { drills };
    return unreadable("is damaged: it has no list of drills");
  } catch {
    return unreadable("is damaged: it is not valid JSON");
  }
}

const results = () => ({ ...stored().drills, ...unsaved });
const solved = (result) => result === "first" || result === "solved";
export const isSolved = (id) => solved(results()[id]);

export function record({ id, right }) {
  const before = results()[id];
  if (!solved(before)) store({ [id]: right ? (before ? "solved" : "first") : "missed" });
}

function store(changes) {
  Object.assign(unsaved, changes);
  if (!stored().problem && write(KEY, JSON.stringify({ format: FORMAT, drills: results() }))) unsaved = {};
}

function trouble() {
  const problem = stored().problem ?? (Object.keys(unsaved).length ? CANNOT_SAVE : "");
  return problem && h("p", { class: "cm-alert", role: "alert" }, problem);
}

export function numbers({ label, buttons }, host) {
  const known = results();
  const done = buttons.filter(({ id }) => solved(known[id])).length;
  const first = buttons.filter(({ id }) => known[id] === "first").length;
  const again = () => {
    store(Object.fromEntries(buttons.map(({ id }) => [id, undefined])));
    host.act(buttons[0].action);
  };
  return h("div", {},
    h("div", { class: "cm-numbers", role: "group", "aria-label": label },
      buttons.map(({ id, label, name, action, pressed }) =>
        h("button", {
          type: "button", class: classes(solved(known[id]) && "cm-done"), "aria-pressed": String(pressed),
          "aria-label": solved(known[id]) ? `${name}, solved` : name, onclick: () => host.act(action),
        }, label))),
    h("p", { class: "cm-quiet cm-tally" }, `${done} of ${buttons.length} solved`, done > 0 && `, ${first} at the first try`),
    done === buttons.length && h("p", { class: "cm-complete" }, "That is all of them. ",
      h("button", { type: "button", class: "cm-button", onclick: again }, "Start again")),
    trouble());
}

export function progress({ rows }, host) {
  const known = results();
  const reset = () => {
    if (!window.confirm("Forget which drills and puzzles you have solved?")) return;
    unsaved = {};
    write(KEY, null);
    host.draw();
  };
  return h("div", { class: "cm-progress" },
    h("ol", {}, rows.map(({ title, page, ids }) => {
      const done = ids.filter((id) => solved(known[id])).length;
      return h("li", {},
        host.pageUrl ? h("a", { href: host.pageUrl(page) }, title) : h("span", {}, title),
        h("progress", { max: ids.length, value: done, "aria-label": `${title}: drills solved` }),
        h("span", { class: "cm-quiet" }, `${done} of ${ids.length}`));
    })),
    trouble(),
    (read(KEY) !== null || Object.keys(unsaved).length > 0) &&
      h("button", { type: "button", class: "cm-button", onclick: reset }, "Reset progress"));
}
