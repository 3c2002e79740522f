// Draws a Share button, which shows a link and its QR code. Only the site has these.

import { h } from "./dom.js";

const LIBRARY = "../lean-qr.js"; // book/_ext/comet_site/libraries.py puts it there
const MARGIN = 4; // the blank squares round a code, which scanners need
const NO_CODE = "The QR code could not be drawn. Send the link instead.";

const opened = new WeakSet(); // the elements whose Share is open
let library; // undefined until it is fetched, and null if that failed

async function toggle(host) {
  if (!opened.delete(host)) opened.add(host);
  host.draw();
  library ??= await import(new URL(LIBRARY, import.meta.url)).catch(() => null);
  host.draw();
  host.querySelector(".cm-share")?.scrollIntoView({ block: "nearest" });
}

function qrCode(text) {
  const code = library.generate(text);
  const places = [...Array(code.size).keys()];
  const squares = places.flatMap((y) => places.filter((x) => code.get(x, y)).map((x) => `M${x} ${y}h1v1h-1z`));
  const side = code.size + 2 * MARGIN;
  return h(
    "svg",
    { class: "cm-qr", role: "img", "aria-label": "QR code", viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}` },
    h("path", { d: squares.join("") }),
  );
}

export function share({ label, code, text, blocks }, host, { drawBlocks }) {
  const isOpen = opened.has(host);
  const { url } = blocks[0];
  const button = (words, onclick, props) =>
    h("button", { key: words, type: "button", class: "cm-button", onclick, ...props }, words);
  return h(
    "div",
    { class: "cm-share cm-stack" },
    button(label, () => toggle(host), { "aria-expanded": String(isOpen) }),
    isOpen && [
      code && library && qrCode(code),
      h("p", {}, code && library === null ? NO_CODE : text),
      drawBlocks(blocks, host),
      navigator.share && button("Send the link", () => navigator.share({ url }).catch(() => {})),
    ],
  );
}
