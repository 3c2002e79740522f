// Short animations over the felt: sparks, chips, points, cards that leave, and stars.

export const SETTLE = { duration: 380, easing: "cubic-bezier(.2, .8, .3, 1)" };
const STARS = ["#f3c353", "#fff", "#ffe9a8", "#a9c0ff"];

export const shift = (x, y, rest = "") => `translate(${x}px, ${y}px) ${rest}`;

const bit = (className, more) => Object.assign(document.createElement("i"), { className, ...more });

function fly(layer, node, transforms, timing) {
  layer.append(node);
  const flight = node.animate({ transform: transforms }, { ...SETTLE, fill: "both", ...timing });
  flight.onfinish = flight.oncancel = () => node.remove();
}

// The Comet's trail.
export function sparkle(layer, from, to) {
  for (let n = 0; n < 14; n++) {
    const spread = ((n % 5) - 2) * 9;
    const path = [
      shift(from.x, from.y, "scale(0)"),
      shift((from.x + to.x) / 2 + spread, (from.y + to.y) / 2, `scale(${1.6 - n / 12})`),
      shift(to.x, to.y, "scale(0)"),
    ];
    fly(layer, bit("cm-spark"), path, { delay: n * 28, duration: 520, easing: "ease-out" });
  }
}

// A card of a finished sequence leaves the table.
export function sweep(layer, { node, x, y, width }, tableWidth, order) {
  const ghost = bit("cm-swept");
  ghost.style.setProperty("--cm-card", `${width}px`);
  ghost.append(node.cloneNode());
  ghost.firstChild.removeAttribute("data-card");
  const path = [shift(x, y), shift(-width - tableWidth / 4, y + 20, "rotate(-25deg)")];
  fly(layer, ghost, path, { easing: "ease-in", duration: 320, delay: order * 12 });
}

export function pay(layer, { from, to, amount, inChips }, order) {
  const path = [
    shift(from.x, from.y, "scale(0)"),
    shift(from.x, from.y - 14, "scale(1.3)"),
    shift(to.x, to.y, "scale(1.1)"),
    shift(to.x, to.y, "scale(0)"),
  ];
  const easing = "ease-in-out";
  if (!inChips) {
    fly(layer, bit("cm-gain", { textContent: `+${amount}` }), path, {
      easing,
      delay: 300 + order * 220,
      duration: 1000,
    });
    return;
  }
  for (let chip = 0; chip < Math.min(amount, 4); chip++) {
    fly(layer, bit("cm-chip"), path, { easing, delay: 300 + order * 60 + chip * 90, duration: 850 });
  }
}

export function celebrate(layer, middle) {
  for (let n = 0; n < 28; n++) {
    const [angle, reach] = [n * 2.4, 70 + ((n * 37) % 110)];
    const [x, y] = [middle.x + Math.cos(angle) * reach, middle.y + Math.sin(angle) * reach * 0.7];
    const star = bit("cm-confetti");
    star.style.background = STARS[n % STARS.length];
    const path = [
      shift(middle.x, middle.y, "scale(0)"),
      shift(x, y - 20, `rotate(${n * 40}deg)`),
      shift(x, y + 90, `rotate(${n * 90}deg) scale(0)`),
    ];
    fly(layer, star, path, { delay: 280, duration: 1300, easing: "ease-out" });
  }
}
