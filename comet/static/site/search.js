// The search page. It holds every section's prose, and Sphinx's stemmer.

import { h, patch } from "../table/dom.js";

const MOST = 20;
const EXCERPT = 220; // characters
const WORD = /([\p{L}\p{N}]+)/u;

const { sections, cards, common } = JSON.parse(document.getElementById("search-index").textContent);
const stemmer = new window.Stemmer();
const stem = (word) => stemmer.stemWord(word.toLowerCase());
const words = (text) =>
  text
    .toLowerCase()
    .split(WORD)
    .filter((_, place) => place % 2);
const stems = (text) => words(text).map(stem);

for (const section of sections) {
  section.inTitle = stems(section.title);
  section.inAsked = stems(section.asked ?? "");
  section.inText = stems([...section.prose, ...section.cells].join(" "));
}

// A search for just a card's name becomes a search for its topic. The 9♦ always becomes "Comet".
function asQuery(typed) {
  const text = typed.normalize("NFKC").replace(/\ufe0e|\ufe0f/g, "");
  const named = cards.find(([card]) => new RegExp(`^ *(the )?(${card})[ ?]*$`, "i").test(text));
  return named ? named[1] : text.replace(new RegExp(cards[0][0], "i"), "Comet");
}

// A section scores 0 unless it matches every word. A match in its heading counts most, and then one in
// the questions that beginners ask about it.
function score({ inTitle, inAsked, inText, weight }, wanted, phrase, matches) {
  let total = 0;
  for (const word of wanted) {
    const heads = inTitle.some((other) => matches(other, word));
    const mentions = inText.filter((other) => matches(other, word)).length;
    const isAsked = inAsked.some((other) => matches(other, word));
    if (!heads && !isAsked && !mentions) return 0;
    total += (heads ? 10 + 4 / inTitle.length : isAsked * 9) + Math.min(mentions, 3);
  }
  const isTitle = phrase.includes(" ") && inTitle.join(" ") === phrase;
  return total * weight + (isTitle ? 100 : 0);
}

function find(query, matches) {
  const keywords = words(query).filter((word) => !common.includes(word));
  const wanted = (keywords.length ? keywords : words(query)).map(stem);
  const phrase = stems(query).join(" ");
  const isWanted = (word) => wanted.some((each) => matches(stem(word), each));
  return sections
    .map((section) => ({ ...section, isWanted, points: score(section, wanted, phrase, matches) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points);
}

// If the heading matches, this is the section's first words. Otherwise it starts at the first sentence that
// matches.
function excerpt({ title, prose, isWanted }) {
  const mentions = (text) => words(text).some(isWanted);
  const paragraph = (!mentions(title) && prose.find(mentions)) || prose[0] || "";
  const sentences = paragraph.split(/(?<=[.?!]) /);
  const text = sentences.slice(mentions(title) ? 0 : Math.max(0, sentences.findIndex(mentions))).join(" ");
  const short = text.length > EXCERPT ? `${text.slice(0, text.lastIndexOf(" ", EXCERPT))}…` : text;
  return short.split(WORD).map((part, place) => (place % 2 && isWanted(part) ? h("mark", {}, part) : part));
}

function result(found) {
  const where = found.page !== found.title && h("small", {}, found.page);
  return h("li", {}, h("a", { href: found.url }, found.title), where, h("p", {}, excerpt(found)));
}

function summary(typed, count) {
  if (!typed.trim()) return "Try “who goes first”, “9♦\ufe0e” or “can I pass”.";
  if (!count) return "Nothing found. Try fewer words, such as “pass” or “Comet”.";
  return count > MOST
    ? `Found in ${count} places. These are the best ${MOST}.`
    : `Found in ${count} ${count > 1 ? "places" : "place"}.`;
}

function show(typed) {
  const query = asQuery(typed);
  const whole = find(query, (word, wanted) => word === wanted);
  const found = whole.length ? whole : find(query, (word, wanted) => word.startsWith(wanted));
  patch(document.querySelector(".found"), found.slice(0, MOST).map(result));
  document.querySelector(".search-summary").textContent = summary(typed, found.length);
}

const field = document.querySelector(".search input");
field.value = (new URLSearchParams(location.search).get("q") ?? "").slice(0, field.maxLength);
field.addEventListener("input", () => show(field.value));
field.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`));
field.form.addEventListener("submit", (event) => event.preventDefault());
show(field.value);
