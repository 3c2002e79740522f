// What the reader does to a preview while the driver starts. It is done for real once it has.

import { inputFor, offers } from "./offers.js";

function unmark(part) {
  for (const control of part?.querySelectorAll("[data-early]") ?? []) delete control.dataset.early;
}

export class EarlyTaps {
  #actions = [];

  constructor(element) {
    this.element = element;
  }

  // Of actions marked `once`, such as moves, the last counts. So does the last text in a field.
  keep(action, control) {
    const input = inputFor(this.element.preview, action);
    const replaced = (other) => (input ? other.do === action.do : action.once && other.once);
    this.#actions = [...this.#actions.filter((other) => !replaced(other)), action];
    if (input) {
      input.value = action.value;
      return;
    }
    const next = this.element.previewAfter?.(action, this.element.preview);
    if (next) this.#show(next);
    unmark(action.once ? this.element : control?.parentElement);
    control?.setAttribute("data-early", "");
  }

  // Offers the actions with these names to `store`, and forgets them if it says that it has them.
  handOver(names, store) {
    const some = this.#actions.filter((action) => names.includes(action.do));
    if (some.length && store(some)) this.#actions = this.#actions.filter((action) => !some.includes(action));
  }

  #show(preview) {
    for (const action of this.#actions) Object.assign(inputFor(preview, action) ?? {}, { value: action.value });
    this.element.preview = preview;
    this.element.draw();
  }

  // As openings for `Session.start`: each is done only if the real view offers it too.
  *openings() {
    while (this.#actions.length) {
      const action = this.#actions.shift();
      yield (view) => offers(view, action) && action;
    }
    unmark(this.element);
  }
}
