// Jupyter loads an extension as a "module federation" container. This is the smallest one: it gives
// plugins.js a way to import Jupyter's own modules, so our scripts need no bundler.
{
  let shared;
  const importShared = async (name) => (await Object.values(shared[name])[0].get())();

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.comet = {
    init(modules) {
      shared = modules;
    },
    async get() {
      const plugins = await window.cometPlugins(importShared);
      return () => plugins;
    },
  };
}
