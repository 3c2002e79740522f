// Runs the bar's menus, its choices of course and theme, the lessons' progress rings, and Copy buttons.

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
  } catch {} // storage is blocked, so the choice lasts only for this page
}

function choose({ value, dataset }) {
  chooseCourse(value);
  leaveMenu();
  if (dataset.twin) location.assign(dataset.twin);
}

function fillRings() {
  for (const ring of all(".course [data-drills]")) {
    const ids = JSON.parse(ring.dataset.drills)[course()];
    const share = ids.filter(isSolved).length / ids.length;
    ring.style.setProperty("--solved", share);
    ring.toggleAttribute("data-finished", share === 1);
    ring.querySelector("small").hidden = share !== 1;
  }
}

// The welcome page's main button leads to where the reader stopped, like the button of the course below it.
function linkToNextLesson() {
  const [button, onward] = [".start a", "comet-progress a.cm-primary"].map((link) => document.querySelector(link));
  if (!button || !onward) return;
  button.href = onward.href;
  if (button.textContent !== onward.textContent) button.textContent = onward.textContent;
}

function offerCopy(code) {
  const button = Object.assign(document.createElement("button"), { className: "copy", textContent: "Copy" });
  button.addEventListener("click", async () => {
    const copied = navigator.clipboard.writeText(code.textContent.replaceAll("\ufe0e", ""));
    button.textContent = await copied.then(() => "Copied").catch(() => "Not copied");
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
  code.after(button);
}

function draw() {
  for (const button of all(".bar .dark")) button.setAttribute("aria-pressed", root.dataset.theme === "dark");
  for (const button of all(".study button")) button.setAttribute("aria-pressed", button.value === course());
  fillRings();
}

for (const button of all(".bar .dark")) button.addEventListener("click", switchTheme);
for (const button of all(".study button")) button.addEventListener("click", () => choose(button));
if (navigator.clipboard) for (const code of all(".cell_input pre")) offerCopy(code);
new MutationObserver(draw).observe(root, { attributeFilter: ["data-theme", "data-course"] });
for (const type of ["comet-view", "storage", "pageshow"]) addEventListener(type, fillRings, true);
addEventListener("comet-view", linkToNextLesson, true);
draw();
