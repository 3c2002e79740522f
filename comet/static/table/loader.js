// anywidget imports this from a blob URL, where relative imports fail. Python puts every module's
// text in SOURCES; each becomes a blob of its own, with its imports pointed at the others.

const urls = {};

function link(name) {
  const linked = () =>
    SOURCES[name].replace(/(from|import) "\.\/([\w.-]+\.js)"/g, (_, word, other) => `${word} "${link(other)}"`);
  return (urls[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" })));
}

export default async () => {
  const { render } = await import(link("widget.js"));
  return { render };
};
