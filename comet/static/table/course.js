// The reader's course, "chips", "points" or "both", and how a table follows it.

import { unchosen } from "./offers.js";
import { hasStoredResults, isSolved } from "./results.js";
import { read, write } from "./storage.js";

// Whoever has results but never chose has been doing both. A newcomer's follows the tables'
// switches, until they choose or answer a drill.
let chosen; // for when it cannot be stored
export function course() {
  const name = read("course")?.trim().toLowerCase() ?? chosen;
  if (["chips", "points", "both"].includes(name)) return name;
  if (hasStoredResults()) return "both";
  return read("variant") === "points" ? "points" : "chips";
}

function chooseCourse(name) {
  chosen = name;
  write("course", name);
}

// Before results change, or that would change the course.
export const settleCourse = () => chooseCourse(course());

// The book's styles leave out the prose on the other variant.
export function showCourse() {
  document.documentElement.dataset.course = course();
}

// The variant that a table opens in.
const variant = () => (course() === "both" ? read("variant") : course());

// The action that brings a table into line with the course, if it needs one.
export const newCourse = (element, view) => element.remember && unchosen(view, "course", course());

function firstUnsolved(view) {
  const numbers = view.blocks.find(({ kind }) => kind === "numbers");
  return (numbers?.buttons.find(({ id }) => !isSolved(id)) ?? numbers?.result)?.action;
}

// As openings for `Session.start`.
export function* courseOpenings(element) {
  yield (view) => newCourse(element, view);
  if (!element.remember || element.driver.resumed) return;
  yield firstUnsolved;
  yield (view) => unchosen(view, "variant", variant());
}

// The other tables keep up with a choice made at this one. Only a new course changes one that is in use.
export function noteChoice(element, { do: name, value }) {
  if (name === "course") chooseCourse(value);
  const hasVariant = name === "variant" || (name === "course" && value !== "both");
  if (hasVariant) write("variant", value);
  if (element.remember) showCourse();
  for (const other of document.querySelectorAll(".comet[data-state]")) {
    if (other === element) continue;
    const follows = other.remember && hasVariant && (name === "course" || !other.touched);
    const action = newCourse(other, other.view) || (follows && unchosen(other.view, "variant", value));
    if (action) other.session.enqueue(action);
  }
}
