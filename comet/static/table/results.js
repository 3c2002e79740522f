// Remembers how each drill, puzzle and test went, in the order in which they were first tried.
// Stored as {"format": 1, "drills": {id: "first" | "solved" | "missed"}}.

import { read, write } from "./storage.js";

const KEY = "progress";
const FORMAT = 1;
let unsaved = {}; // results that could not be stored last until the page closes

function stored() {
  const text = read(KEY);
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

export const results = () => ({ ...stored().drills, ...unsaved });
export const solved = (result) => result === "first" || result === "solved";
export const isSolved = (id) => solved(results()[id]);
export const hasAnything = () => read(KEY) !== null || Object.keys(unsaved).length > 0;

// The name of whatever keeps results from being saved. A block has the words for it.
export const problem = () => stored().problem ?? (Object.values(unsaved).some(Boolean) ? "unsaved" : "");

export function record({ id, right }) {
  const before = results()[id];
  if (!solved(before)) store({ [id]: right ? (before ? "solved" : "first") : "missed" });
}

function store(changes) {
  Object.assign(unsaved, changes);
  if (!stored().problem && write(KEY, JSON.stringify({ format: FORMAT, drills: results() }))) unsaved = {};
}

// This and `forgetAll` return a function that brings the results back.
export function forget(ids) {
  const before = Object.entries(results()).filter(([id]) => ids.includes(id));
  store(Object.fromEntries(ids.map((id) => [id, undefined])));
  return () => store(Object.fromEntries(before));
}

export function forgetAll() {
  const [text, before, unreadable] = [read(KEY), results(), stored().problem];
  unsaved = {};
  write(KEY, null);
  return () => {
    const since = results();
    if (unreadable) write(KEY, text);
    store({ ...since, ...before });
  };
}
