// The bar above Jupyter: what is happening, and what the reader can do about it.

const bar = document.querySelector(".comet-bar");
const progress = bar.querySelector("progress");

// Jupyter measures its own height only when the window changes size.
new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(bar);

// Takes texts and links.
export function say(...parts) {
  const status = bar.querySelector("[role=status]");
  const text = parts.map((part) => part.textContent ?? part).join("");
  if (status.textContent !== text) status.replaceChildren(...parts);
}

export const link = (textContent, href) => Object.assign(document.createElement("a"), { textContent, href });

// Shows the button of this name, or hides it if there is no `action`.
export function offer(name, action) {
  Object.assign(bar.querySelector(`[name=${name}]`), { hidden: !action, onclick: action || null });
}

// From 0 to 1, or null to hide the progress bar.
export function showProgress(fraction) {
  progress.hidden = fraction === null;
  progress.value = fraction;
}

export function leadBackTo(address) {
  bar.querySelector(".comet-back").href = address;
}

// The first cause stays on the screen. "Try again" reloads the page, and first fetches the `missing`
// address again, since the browser may have cached its error.
export function fail(cause, missing) {
  if (hasFailed()) return;
  say(cause);
  showProgress(null);
  offer("retry", async () => {
    await Promise.allSettled([location.href, missing].filter(Boolean).map(fetchAfresh));
    location.reload();
  });
  bar.dataset.state = "error";
}

const fetchAfresh = async (address) => (await fetch(address, { cache: "reload" })).blob();

export const hasFailed = () => bar.dataset.state === "error";

// "loading", "running" or "ready", as `data-state`.
export function setState(state) {
  if (!hasFailed()) bar.dataset.state = state;
}
