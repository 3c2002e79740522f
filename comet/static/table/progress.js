// Remembers which drills and puzzles the reader has solved, and draws that.
// Stored as {"format": 1, "drills": {id: "first" | "solved" | "missed"}}.

import { coloured } from "./cards.js";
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

// The reader's course: "chips", "points" or "both". Whoever has results but never chose has been
// doing both. A newcomer's follows the tables' switches, until they choose or answer a drill.
let chosen; // for when it cannot be stored
export function course() {
  const name = read("course")?.trim().toLowerCase() ?? chosen;
  if (["chips", "points", "both"].includes(name)) return name;
  if (Object.keys(stored().drills).length) return "both";
  return read("variant") === "points" ? "points" : "chips";
}

export const chooseCourse = (name) => write("course", (chosen = name));

// The book's styles leave out the prose on the other variant.
export const showCourse = () => (document.documentElement.dataset.course = course());

// The variant that a table opens in.
export const variant = () => (course() === "both" ? read("variant") : course());

function store(changes) {
  chooseCourse(course()); // or a first result would change it
  Object.assign(unsaved, changes);
  if (!stored().problem && write(KEY, JSON.stringify({ format: FORMAT, drills: results() }))) unsaved = {};
}

function trouble() {
  const problem = stored().problem ?? (Object.keys(unsaved).length ? CANNOT_SAVE : "");
  return problem && h("p", { class: "cm-alert", role: "alert" }, problem);
}

const outcome = (result) => (solved(result) ? "solved" : result && "missed");

export function numbers({ label, buttons, result }, host) {
  const known = results();
  const done = buttons.filter(({ id }) => solved(known[id])).length;
  const first = buttons.filter(({ id }) => known[id] === "first").length;
  const again = () => {
    store(Object.fromEntries(buttons.map(({ id }) => [id, undefined])));
    host.act(buttons[0].action).then(() => host.showStage());
  };
  const dot = ({ id, label, name = label, action, pressed }) => {
    const went = outcome(known[id]);
    return h("button", {
      type: "button", class: classes(went && `cm-${went}`, known[id] === "solved" && "cm-late"), "aria-pressed": String(pressed),
      "aria-label": went ? `${name}, ${went}` : name, onclick: () => host.act(action).then(() => host.showStage()),
    }, label);
  };
  return h("div", {},
    h("div", { class: "cm-numbers", role: "group", "aria-label": label }, buttons.map(dot), result && dot(result)),
    h("div", { class: "cm-tally" },
      h("p", { class: "cm-quiet" }, `${done} of ${buttons.length} solved`, done > 0 && `, ${first} at the first try`),
      buttons.some(({ id }) => known[id]) && h("button", { type: "button", class: "cm-button", onclick: again }, "Start again")),
    trouble());
}

export function result({ rows, verdicts }, host, lessonLink) {
  const known = results();
  const right = rows.filter(({ id }) => known[id] === "first").length;
  const row = ({ id, label, action, see }, place) => {
    const [sign, words, looks] = known[id] === "first" ? ["✓", "right", "cm-good"] : known[id] ? ["✗", "missed", "cm-bad"] : ["–", "not tried", ""];
    return h("li", { class: looks },
      h("button", { type: "button", onclick: () => host.act(action) },
        h("b", { role: "img", "aria-label": words }, sign), h("span", {}, coloured(`${place + 1}. ${label}`))),
      known[id] !== "first" && see && lessonLink(see, host));
  };
  return h("div", { class: "cm-outcome" },
    h("p", { role: "status" }, h("b", {}, `${right} of ${rows.length}`), ` right at the first try. ${verdicts[right]}`),
    h("ol", {}, rows.map(row)));
}

export function progress({ rows, start, resume }, host) {
  const known = results();
  const next = rows.find(({ ids }) => !ids.every((id) => solved(known[id])));
  const begun = rows.some(({ ids }) => ids.some((id) => known[id]));
  const reset = () => {
    if (!window.confirm("Forget which drills and puzzles you have solved?")) return;
    chooseCourse(course());
    unsaved = {};
    write(KEY, null);
    host.draw();
  };
  return h("div", { class: "cm-progress" },
    next && host.pageUrl && h("a", { class: "cm-button cm-primary", href: host.pageUrl(next.page) }, begun ? `${resume}: ${next.title}` : start),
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
