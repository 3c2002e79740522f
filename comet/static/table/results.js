// Remembers how each drill, puzzle and test went, in the order in which they were first tried.
// Stored as {"format": 1, "drills": {id: "first" | "solved" | "missed"}}.
// While that text is damaged it is left alone, and new results wait under a second key.

import { read, save } from "./storage.js";

const KEY = "progress";
const WAITING = "progress-waiting";
const FORMAT = 1;
let unsaved = {}; // results that could not be stored last until the page closes

function stored(key = KEY) {
  const text = read(key);
  if (text === null) return { drills: {} };
  try {
    const { format, drills } = JSON.parse(text.trim().toLowerCase());
    if (format > FORMAT) return { drills: {}, problem: "newer" };
    if (format === FORMAT && drills?.constructor === Object) return { drills };
    return { drills: {}, problem: "no-drills" };
  } catch {
    return { drills: {}, problem: "not-json" };
  }
}

export function results() {
  const { drills } = stored();
  const waiting = Object.entries(stored(WAITING).drills).filter(([id]) => !solved(drills[id]));
  return { ...drills, ...Object.fromEntries(waiting), ...unsaved };
}

export const solved = (result) => result === "first" || result === "solved";
export const isSolved = (id) => solved(results()[id]);
export const hasAnything = () => read(KEY) !== null || Object.keys(unsaved).length > 0;

export const isUnreadable = () => Boolean(stored().problem);

// The name of whatever keeps results from being saved. A block has the words for it.
export const problem = () => stored().problem ?? (Object.values(unsaved).some(Boolean) ? "unsaved" : "");

export function record({ id, right }) {
  const before = results()[id];
  if (!solved(before)) store({ [id]: right ? (before ? "solved" : "first") : "missed" });
}

function store(changes) {
  Object.assign(unsaved, changes);
  const key = isUnreadable() ? WAITING : KEY;
  if (!save(key, JSON.stringify({ format: FORMAT, drills: results() }))) return;
  unsaved = {};
  if (key === KEY && read(WAITING) !== null) save(WAITING, null);
}

function storeWaiting() {
  if (read(WAITING) !== null && !isUnreadable()) store({});
}
storeWaiting();

// This and `forgetAll` return a function that brings the results back.
export function forget(ids) {
  const before = Object.entries(results()).filter(([id]) => ids.includes(id));
  store(Object.fromEntries(ids.map((id) => [id, undefined])));
  return () => store(Object.fromEntries(before));
}

// If the stored results are damaged, only they are deleted, and the waiting ones take their place.
export function forgetAll() {
  const [text, before, unreadable] = [read(KEY), results(), stored().problem];
  unsaved = {};
  save(KEY, null);
  storeWaiting();
  return () => {
    const since = results();
    if (unreadable) save(KEY, text);
    store({ ...since, ...before });
  };
}
