// The game's special words are links. A tap on one shows its meaning, at the foot of the screen.
// Tables make these links here, and the site's build makes the same ones in the lessons' prose.

import { h } from "./dom.js";
import { prose } from "./text.js";

let terms = [];

// The terms of the view that is about to be drawn.
export function useGlossary(glossary) {
  terms = glossary.map((term) => ({ ...term, finder: new RegExp(`\\b(?:${term.pattern})\\b`, "i") }));
}

// Returns a function like `prose`. Over all its calls, it links each term once.
export function linkingTerms(host) {
  const unlinked = new Set(terms);
  return function draw(text) {
    const term = [...unlinked].find(({ finder }) => finder.test(text));
    if (!term) return prose(text);
    unlinked.delete(term);
    const { 0: words, index } = term.finder.exec(text);
    const href = host.pageUrl?.("glossary") ?? "#";
    const link = h("a", { class: "cm-term", href, "data-term": term.name, "data-meaning": term.meaning }, words);
    return [draw(text.slice(0, index)), link, draw(text.slice(index + words.length))];
  };
}

function showMeaning(event) {
  const link = event.target.closest?.(".cm-term");
  if (!link || event.defaultPrevented) return; // in Jupyter, each widget has its own copy of this listener
  event.preventDefault();
  const part = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const dialog = Object.assign(document.createElement("dialog"), { className: "cm-meaning" });
  dialog.setAttribute("aria-label", `${link.dataset.term}. ${link.dataset.meaning}`);
  dialog.append(part("b", link.dataset.term), part("p", link.dataset.meaning), part("button", "Close"));
  dialog.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

document.addEventListener("click", showMeaning);
