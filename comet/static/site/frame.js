// The bar's menus, its choices of course and of light or dark, and the course's stars.

import { chooseCourse, course } from "../table/course.js";
import { isSolved } from "../table/results.js";

const root = document.documentElement;
const all = (selector) => [...document.querySelectorAll(selector)];

function closeMenus(except) {
  for (const menu of all(".menu[open]")) menu.open = menu.contains(except);
}
for (const type of ["pointerdown", "focusin"])
  addEventListener(type, ({ target }) => closeMenus(target.closest?.(".menu")));

function leaveMenu() {
  document.querySelector(".menu[open] > summary")?.focus();
  closeMenus(null);
}
addEventListener("keydown", ({ key }) => key === "Escape" && leaveMenu());

// A choice that matches the device's goes back to following the device.
function switchTheme() {
  const theme = root.dataset.theme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  try {
    localStorage.setItem("mode", matchMedia(`(prefers-color-scheme: ${theme})`).matches ? "auto" : theme);
  } catch {} // it lasts for this page
}

function choose({ value, dataset }) {
  chooseCourse(value);
  leaveMenu();
  if (dataset.twin) location.assign(dataset.twin);
}

function lightStars() {
  for (const star of all(".course [data-drills]")) {
    const ids = JSON.parse(star.dataset.drills)[course()];
    const share = ids.filter(isSolved).length / ids.length;
    star.style.setProperty("--solved", share);
    star.toggleAttribute("data-finished", share === 1);
    star.querySelector("small").hidden = share !== 1;
  }
}

function draw() {
  for (const button of all(".bar .dark")) button.setAttribute("aria-pressed", root.dataset.theme === "dark");
  for (const button of all(".study button")) button.setAttribute("aria-pressed", button.value === course());
  lightStars();
}

for (const button of all(".bar .dark")) button.addEventListener("click", switchTheme);
for (const button of all(".study button")) button.addEventListener("click", () => choose(button));
new MutationObserver(draw).observe(root, { attributeFilter: ["data-theme", "data-course"] });
for (const type of ["comet-view", "storage", "pageshow"]) addEventListener(type, lightStars, true);
draw();
