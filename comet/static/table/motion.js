// Animates the difference between the table before a redraw and after it. Only transforms change,
// and only on parts that take no taps, so a button is always where the new view puts it.

import { celebrate, pay, SETTLE, shift, sparkle, sweep } from "./effects.js";

const CARDS = ":is(.cm-seat, .cm-sequence) [data-card]";
const FACE_DOWN_WIDTH = 32; // the width at which a face-down card starts to move

const prefersNoMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// Measures from the felt's corner, so that scrolling does not count as movement.
function centreWithin(felt) {
  const { left, top } = felt.getBoundingClientRect();
  return (node) => {
    const box = node.getBoundingClientRect();
    return { x: box.left + box.width / 2 - left, y: box.top + box.height / 2 - top, width: box.width };
  };
}

// Call this before a redraw, and its result after.
export function watch(root, before, after) {
  const felt = root.querySelector("[data-stage] .cm-felt");
  if (!felt || !before || !after || before === after || prefersNoMotion()) return () => {};
  const place = centreWithin(felt);
  const was = new Map([...felt.querySelectorAll(CARDS)].map((node) => [node.dataset.card, { ...place(node), node }]));
  return () => felt.isConnected && animate(felt, was, before, after);
}

function travel(node, from, to, laid) {
  if (Math.hypot(from.x - to.x, from.y - to.y) <= 1) return;
  const start = shift(from.x - to.x, from.y - to.y, `scale(${from.width / to.width}) rotate(${laid ? -14 : 0}deg)`);
  node.cmMotion = node.animate({ transform: [start, "none"] }, { ...SETTLE, duration: laid ? 420 : 240 });
}

function appear(node, order) {
  const timing = { ...SETTLE, duration: 220, delay: order * 6, fill: "backwards" };
  node.cmMotion = node.animate({ transform: ["scale(0)", "none"] }, timing);
}

// The face-down cards that have just been dealt to the other players.
function newBacks(felt, before, after) {
  const fans = after.seats.map((_, seat) => [...felt.querySelectorAll(`[data-seat="${seat}"] .cm-backs .cm-card`)]);
  return fans.flatMap((backs, seat) => backs.slice(before.seats[seat]?.count));
}

// Everything is measured before anything moves, so that the page is laid out only once.
function animate(felt, was, before, after) {
  const cards = [...felt.querySelectorAll(CARDS), ...(after.dealing ? newBacks(felt, before, after) : [])];
  for (const node of cards) node.cmMotion?.cancel();
  const place = centreWithin(felt);
  const seat = (number, part) => {
    const box = felt.querySelector(`[data-seat="${number}"]`);
    return place(box.querySelector(part) ?? box);
  };
  const origin = (node) => {
    const from = after.dealing ? after.seats.findIndex(({ dealer }) => dealer) : node.parentElement.dataset.from;
    return was.get(node.dataset.card) ?? (from >= 0 && { ...seat(from, ".cm-backs"), width: FACE_DOWN_WIDTH });
  };
  const trips = cards.map((node) => ({ node, from: origin(node), to: place(node) }));
  const middle = place(felt.querySelector(".cm-pile"));
  const scores = after.seats.map((_, number) => seat(number, ".cm-score"));
  const width = felt.clientWidth;

  const layer = felt.querySelector(".cm-effects");
  const onward = after.moment > before.moment;
  for (const [order, { node, from, to }] of trips.entries()) {
    const laid = onward && node.closest(".cm-sequence") && !before.sequence.includes(node.dataset.card);
    if (from) travel(node, from, to, laid);
    else appear(node, order);
    if (laid && node.matches(".cm-comet")) sparkle(layer, from, to);
  }
  if (!onward) return;

  const finished = before.sequence.filter((card) => !after.sequence.includes(card) && was.has(card));
  for (const [order, card] of finished.entries()) sweep(layer, was.get(card), width, order);
  for (const [order, [payer, payee, amount]] of after.payments.entries()) {
    pay(layer, { from: scores[payer] ?? middle, to: scores[payee], amount, inChips: payer !== null }, order);
  }
  if (!after.result) return;
  const timing = { duration: 450, delay: 200, fill: "backwards", easing: "ease-out" };
  felt.querySelector(".cm-result").animate({ transform: ["scale(0)", "scale(1.15)", "none"] }, timing);
  if (after.result.seats.includes(0)) celebrate(layer, middle);
}

// Shakes a card that may not be played.
export function shake(button) {
  const card = !prefersNoMotion() && button.querySelector("[data-card], .cm-cell > span");
  if (card) card.cmMotion = card.animate({ transform: [0, -5, 5, -3, 0].map((x) => shift(x, 0)) }, 260);
}
