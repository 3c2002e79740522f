// Finds what a view offers to do.

function find(part, test) {
  if (!part || typeof part !== "object") return undefined;
  if (test(part)) return part;
  return Object.values(part).reduce((found, item) => found ?? find(item, test), undefined);
}

const findButton = (view, test) => find(view?.blocks, (item) => item.action && test(item));

export const spelt = (action) => JSON.stringify([action.do, action.value ?? null]);

// The field or slider that sends this action.
export const inputFor = (view, action) => find(view.blocks, (block) => block.kind && block.do === action.do);

export const offers = (view, action) =>
  inputFor(view, action) ?? findButton(view, (button) => spelt(button.action) === spelt(action));

export const offersAny = (block, names) => find(block, (item) => names.includes(item.action?.do));

// The action of a button with this name and value, unless it is chosen already.
export const unchosen = (view, name, value = null) =>
  findButton(view, ({ action, pressed }) => action.do === name && action.value === value && !pressed)?.action;
