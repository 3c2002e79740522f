// JupyterLite's kernel imports this in its worker, in place of Pyodide's own loader. It starts the
// same Pyodide as Play does, on our compiled library.

function askThePage(channel) {
  return new Promise((resolve) => {
    channel.onmessage = ({ data }) => data.parts && resolve(data);
    channel.postMessage({});
  });
}

// An import cannot wait for a promise, so this request blocks the worker.
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url} gave ${request.status}`);
  return new Uint8Array(request.response);
}

async function start(channel, addresses, output) {
  const [{ parts, device }, glue, lockFileContents] = await Promise.all([
    askThePage(channel),
    import(addresses.glue),
    fetch(addresses.lock).then((response) => response.json()),
  ]);
  // Pyodide avoids wasm-gc on iOS, where it crashes. Its test for an iPad needs the values that a page has.
  for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
  const pyodide = await import(addresses.loader);

  // Pyodide fetches these two by itself, but the page has them already.
  const nativeFetch = self.fetch;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(String(url) === addresses.library ? parts.library : parts.wasm, { headers });
  const python = await pyodide.loadPyodide({
    ...output,
    indexURL: new URL(".", addresses.wasm).href,
    stdLibURL: addresses.library,
    lockFileContents,
    createPyodideModule: glue.default,
  });
  self.fetch = nativeFetch;

  python.FS.writeFile("/lib/comet.zip", new Uint8Array(parts.comet));
  python.pyimport("sys").path.append("/lib/comet.zip");
  for (const name of ["standard", "packages"]) {
    const download = (path, module) => {
      console.info(`Downloading more of Python, for the module ${module}.`);
      python.FS.writeFile(path, downloadNow(addresses[name]));
    };
    python.pyimport("fetch_on_import").install(name, download);
  }
  python.pyimport("kernel_setup");
  return python;
}

export async function loadPyodide({ comet, stdout, stderr }) {
  const channel = new BroadcastChannel(comet.channel);
  try {
    return await start(channel, comet.addresses, { stdout, stderr });
  } catch (error) {
    channel.postMessage({ failed: String(error.message).trim().split("\n").pop() });
    throw error;
  } finally {
    channel.close();
  }
}
