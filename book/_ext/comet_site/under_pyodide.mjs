// Runs a Python script under Pyodide: node under_pyodide.mjs FOLDER SCRIPT
// FOLDER holds Pyodide, and the script works in it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" }; // the same bytes each time, and fewer
const python = await loadPyodide({ indexURL: folder, env });
python.mountNodeFS("/work", folder);
python.FS.chdir("/work");
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message); // Node would bury it under a line of Pyodide's minified source
  process.exitCode = 1;
}
