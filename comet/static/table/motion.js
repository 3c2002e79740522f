// Animates the difference between the table before a redraw and after it. Only transforms change,
// and only on parts that take no taps, so a button is always where the new view puts it.

const SETTLE = { duration: 380, easing: "cubic-bezier(.2, .8, .3, 1)" };
const CARDS = ":is(.cm-seat, .cm-sequence) [data-card]";
const CONFETTI = ["#f3c353", "#fff", "#ffe9a8", "#a9c0ff"];

const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const shift = (x, y, rest = "") => `translate(${x}px, ${y}px) ${rest}`;

// Relative to the felt, so that scrolling is no movement.
function placer(felt) {
  const { left, top } = felt.getBoundingClientRect();
  return (node) => {
    const box = node.getBoundingClientRect();
    return { x: box.left + box.width / 2 - left, y: box.top + box.height / 2 - top, width: box.width };
  };
}

// Call this before a redraw, and its result after.
export function watch(root, before, after) {
  const felt = root.querySelector("[data-stage] .cm-felt");
  if (!felt || !before || !after || before === after || still()) return () => {};
  const place = placer(felt);
  const was = new Map([...felt.querySelectorAll(CARDS)].map((node) => [node.dataset.card, { ...place(node), node }]));
  return () => felt.isConnected && animate(felt, was, before, after);
}

function animate(felt, was, before, after) {
  const cards = [...felt.querySelectorAll(CARDS)];
  for (const node of cards) node.cmMotion?.cancel();
  const place = placer(felt);
  const seat = (number, part = "") =>
    place(felt.querySelector(`[data-seat="${number}"] ${part}`) ?? felt.querySelector(`[data-seat="${number}"]`));
  const pile = place(felt.querySelector(".cm-sequence"));
  const scores = after.seats.map((_, number) => seat(number, ".cm-score"));
  const trips = cards.map((node) => {
    const { from } = node.parentElement.dataset;
    return {
      node,
      to: place(node),
      from: was.get(node.dataset.card) ?? (from && { ...seat(from, ".cm-backs"), width: 32 }),
    };
  });
  const width = felt.clientWidth;

  const layer = felt.querySelector(".cm-effects");
  const fly = (node, transforms, timing) => {
    layer.append(node);
    const flight = node.animate(
      transforms.map((transform) => ({ transform })),
      { ...SETTLE, fill: "both", ...timing },
    );
    flight.onfinish = flight.oncancel = () => node.remove();
  };
  const bit = (className, more) => Object.assign(document.createElement("i"), { className, ...more });
  const onward = after.moment > before.moment;

  trips.forEach(({ node, from, to }, order) => {
    const laid = onward && node.closest(".cm-sequence") && !before.sequence.includes(node.dataset.card);
    if (!from) {
      node.cmMotion = node.animate(
        { transform: ["scale(0)", "none"] },
        { ...SETTLE, duration: 220, delay: order * 6, fill: "backwards" },
      );
    } else if (Math.hypot(from.x - to.x, from.y - to.y) > 1) {
      const start = shift(from.x - to.x, from.y - to.y, `scale(${from.width / to.width}) rotate(${laid ? -14 : 0}deg)`);
      node.cmMotion = node.animate({ transform: [start, "none"] }, { ...SETTLE, duration: laid ? 420 : 240 });
    }
    if (laid && from && node.matches(".cm-comet")) {
      for (let n = 0; n < 14; n++) {
        const spread = ((n % 5) - 2) * 9;
        fly(
          bit("cm-spark"),
          [
            shift(from.x, from.y, "scale(0)"),
            shift((from.x + to.x) / 2 + spread, (from.y + to.y) / 2, `scale(${1.6 - n / 12})`),
            shift(to.x, to.y, "scale(0)"),
          ],
          { delay: n * 28, duration: 520, easing: "ease-out" },
        );
      }
    }
  });
  if (!onward) return;

  before.sequence
    .filter((card) => !after.sequence.includes(card) && was.has(card))
    .forEach((card, n) => {
      const { node, x, y, width: size } = was.get(card);
      const ghost = bit("cm-swept");
      ghost.style.setProperty("--card", `${size}px`);
      ghost.append(node.cloneNode(true));
      for (const name of ["data-card", "aria-label"]) ghost.firstChild.removeAttribute(name);
      fly(ghost, [shift(x, y), shift(-size - width / 4, y + 20, "rotate(-25deg)")], {
        easing: "ease-in",
        duration: 320,
        delay: n * 12,
      });
    });

  after.payments.forEach(([payer, payee, amount], n) => {
    const [from, to] = [payer === null ? pile : scores[payer], scores[payee]];
    const path = [
      shift(from.x, from.y, "scale(0)"),
      shift(from.x, from.y - 14, "scale(1.3)"),
      shift(to.x, to.y, "scale(1.1)"),
      shift(to.x, to.y, "scale(0)"),
    ];
    if (payer === null)
      fly(bit("cm-gain", { textContent: `+${amount}` }), path, {
        delay: 300 + n * 220,
        duration: 1000,
        easing: "ease-in-out",
      });
    else
      for (let chip = 0; chip < Math.min(amount, 4); chip++)
        fly(bit("cm-chip"), path, { delay: 300 + n * 60 + chip * 90, duration: 850, easing: "ease-in-out" });
  });

  if (after.result) {
    felt
      .querySelector(".cm-result")
      .animate(
        { transform: ["scale(0)", "scale(1.15)", "none"] },
        { duration: 450, delay: 200, fill: "backwards", easing: "ease-out" },
      );
    for (let n = 0, count = after.result.seats.includes(0) ? 28 : 0; n < count; n++) {
      const [angle, reach] = [n * 2.4, 70 + ((n * 37) % 110)];
      const [x, y] = [pile.x + Math.cos(angle) * reach, pile.y + Math.sin(angle) * reach * 0.7];
      const piece = bit("cm-confetti");
      piece.style.background = CONFETTI[n % CONFETTI.length];
      fly(
        piece,
        [
          shift(pile.x, pile.y, "scale(0)"),
          shift(x, y - 20, `rotate(${n * 40}deg)`),
          shift(x, y + 90, `rotate(${n * 90}deg) scale(0)`),
        ],
        { delay: 280, duration: 1300, easing: "ease-out" },
      );
    }
  }
}

// A refused card shakes its head.
export function shake(button) {
  const card = !still() && button.querySelector("[data-card]");
  if (card) card.cmMotion = card.animate({ transform: [0, -5, 5, -3, 0].map((x) => shift(x, 0)) }, 260);
}
