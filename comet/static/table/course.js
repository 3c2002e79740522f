// The reader's course, "chips", "points" or "both", and how a table follows it.
// The site's first script reads it from storage into `data-course`. Jupyter has none.

import { unchosen } from "./offers.js";
import { isSolved } from "./results.js";
import { read, write } from "./storage.js";

const page = document.documentElement.dataset;

export const course = () => page.course ?? "both";

// The variant that a table opens in.
export function preferred() {
  if (course() !== "both") return course();
  return read("variant")?.trim().toLowerCase() === "points" ? "points" : "chips";
}

export function chooseCourse(name) {
  write("course", name);
  if (name !== "both") write("variant", name);
  page.course = name;
  dispatchEvent(new Event("comet-course"));
}

// Call this before results change. Otherwise a reader with results and no stored course would count as
// learning both.
export const settleCourse = () => page.course && write("course", page.course);

const hasOwnSwitch = () => course() === "both" || "compares" in page;
const toCourse = (view) => unchosen(view, "course", course());
const toVariant = (view) => unchosen(view, "variant", preferred());

// The action that switches a table to the reader's course, if it needs one.
export function newCourse(element, view) {
  return element.remember && (toCourse(view) || (!hasOwnSwitch() && toVariant(view)));
}

function firstUnsolved(view) {
  const numbers = view.blocks.find(({ kind }) => kind === "numbers");
  return (numbers?.buttons.find(({ id }) => !isSolved(id)) ?? numbers?.result)?.action;
}

// The first actions for `Session.start`: follow the course, and go to the first unsolved question.
export function* courseOpenings(element) {
  yield (view) => newCourse(element, view);
  if (!element.remember || element.driver.resumed) return;
  yield firstUnsolved;
  yield toVariant;
}

const tables = () => [...document.querySelectorAll(".comet[data-state]")].filter(({ remember }) => remember);

function send(table, action) {
  if (action) table.session.enqueue(action);
}

// A table's own variant switch does not change the course. The page's untouched tables switch with it.
export function noteChoice(element, { do: name, value }) {
  if (name !== "variant" || !element.remember || !hasOwnSwitch()) return;
  if (course() === "both") write("variant", value);
  for (const table of tables().filter(({ touched }) => !touched)) send(table, unchosen(table.view, name, value));
}

addEventListener("comet-course", () => {
  for (const table of tables()) send(table, toCourse(table.view) || (course() !== "both" && toVariant(table.view)));
});
