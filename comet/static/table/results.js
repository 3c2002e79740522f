// Remembers which drills and puzzles the reader has solved.
// Stored as {"format": 1, "drills": {id: "first" | "solved" | "missed"}}.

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

export const results = () => ({ ...stored().drills, ...unsaved });
export const solved = (result) => result === "first" || result === "solved";
export const isSolved = (id) => solved(results()[id]);
export const hasStoredResults = () => Object.keys(stored().drills).length > 0;
export const hasAnything = () => read(KEY) !== null || Object.keys(unsaved).length > 0;
export const problem = () => stored().problem ?? (Object.keys(unsaved).length ? CANNOT_SAVE : "");

export function record({ id, right }) {
  const before = results()[id];
  if (!solved(before)) store({ [id]: right ? (before ? "solved" : "first") : "missed" });
}

export function store(changes) {
  Object.assign(unsaved, changes);
  if (!stored().problem && write(KEY, JSON.stringify({ format: FORMAT, drills: results() }))) unsaved = {};
}

export function forgetAll() {
  unsaved = {};
  write(KEY, null);
}
