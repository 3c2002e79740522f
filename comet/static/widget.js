// Shows one ipywidget in Jupyter.

import { kernelDriver } from "./drivers.js";
import "./element.js";

export function render({ model, el }) {
  const element = document.createElement(model.get("_tag"));
  element.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes Enter and the arrow keys
  el.append(element);
  model.on("change:view", () => element.show(model.get("view")));
  element.connect(kernelDriver(model));
}
