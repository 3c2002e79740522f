// Describes elements as plain objects, and brings the page into line with them. Elements are
// reused, so focus, a drag in progress and a live region all survive a redraw. Text stays text.

const SVG = "http://www.w3.org/2000/svg";

export function h(tag, props, ...children) {
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  return { tag, props: props ?? {}, children: kept };
}

const identity = (item) => (item.tag ? `${item.tag}:${item.props.key ?? ""}` : "text");

// A browser that translates replaces our text nodes, and may move the elements between them. If the text and
// the elements that we want have not changed, we leave its version in place.
function isUnchanged(parent, wanted) {
  const same = (node, item) =>
    node.cmIdentity === identity(item) && (item.tag ? parent.contains(node) : node.cmText === String(item));
  const nodes = parent.cmNodes;
  return nodes?.length === wanted.length && wanted.every((item, place) => same(nodes[place], item));
}

export function patch(parent, wanted) {
  if (isUnchanged(parent, wanted)) {
    for (const [place, item] of wanted.entries()) if (item.tag) update(parent.cmNodes[place], item);
    return;
  }
  const spare = [...parent.childNodes];
  parent.cmNodes = wanted.map((item) => {
    const place = spare.findIndex((node) => node.cmIdentity === identity(item));
    const node = place < 0 ? create(parent, item) : spare.splice(place, 1)[0];
    node.cmIdentity = identity(item);
    update(node, item);
    return node;
  });
  for (const node of spare) node.remove();
  parent.cmNodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

function create(parent, { tag }) {
  if (!tag) return document.createTextNode("");
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, item) {
  if (!item.tag) {
    node.cmText = String(item);
    if (node.data !== node.cmText) node.data = node.cmText;
    return;
  }
  const before = node.cmProps ?? {};
  for (const name of Object.keys({ ...before, ...item.props })) {
    const value = item.props[name];
    if (name === "key" || name === "value" || name === "free" || value === before[name]) continue;
    if (name.startsWith("on")) node[name] = value ?? null;
    else if (name === "style") node.style.cssText = value ?? "";
    else if (value == null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  const typing = node === document.activeElement && node.type === "text" && !node.readOnly;
  if ("value" in item.props && !typing) node.value = item.props.value;
  node.cmProps = item.props;
  if (!item.props.free) patch(node, item.children); // a `free` element's children are someone else's
}

export const classes = (...names) => names.filter(Boolean).join(" ");
