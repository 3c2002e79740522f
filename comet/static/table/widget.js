// Shows one ipywidget in Jupyter, with the kernel as its driver.

import "./element.js";
import { exchange } from "./exchange.js";

export function render({ model, el }) {
  const element = document.createElement(model.get("_tag"));
  const line = exchange((message) => model.send(message));
  const listeners = Object.entries({
    "msg:custom": (message) => line.receive(message),
    "change:view": () => element.show(model.get("view")),
  });
  element.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes Enter and the arrow keys
  el.append(element);
  for (const listener of listeners) model.on(...listener);
  element.connect({ start: async () => model.get("view"), send: (action) => line.ask({ action }) });
  return () => {
    for (const listener of listeners) model.off(...listener);
    element.destroy();
  };
}
