// Shows one ipywidget in Jupyter, with the kernel as its driver.

import "./element.js";
import "./live-blocks.js";
import { exchange } from "./exchange.js";

export async function render({ model, el, host }) {
  const line = await host.getModel(model.get("_line")); // widgets/base.py says why not `model` itself
  const element = document.createElement(model.get("_tag"));
  const replies = exchange((message) => line.send(message));

  // A cell may change the view at any moment. A table that is busy with an action catches up after it.
  const catchUp = () => {
    const view = line.get("view");
    if (!element.hasAttribute("aria-busy") && view.revision > element.view?.revision) element.show(view);
  };
  const idle = new MutationObserver(catchUp);
  idle.observe(element, { attributeFilter: ["aria-busy", "data-state"] });
  const listeners = Object.entries({ "msg:custom": replies.receive, "change:view": catchUp });
  for (const listener of listeners) line.on(...listener);

  element.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes Enter and the arrow keys
  element.className = "cm-widget";
  el.append(element);
  element.connect({ start: async () => line.get("view"), send: (action) => replies.ask({ action }) });
  return () => {
    idle.disconnect();
    for (const listener of listeners) line.off(...listener);
    element.destroy();
  };
}
