// Runs a benchmark's `speed` under Pyodide: `node tests/benchmarks/under_pyodide.mjs NAME PYODIDE_FOLDER`.
import { resolve } from "node:path";

const [name, folder] = process.argv.slice(2);
const indexURL = `${resolve(folder)}/`;
const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
const python = await loadPyodide({ indexURL });
python.mountNodeFS("/source", process.cwd());
python.globals.set("cpu_seconds", () => process.cpuUsage().user / 1e6);
python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/source")
from tests.benchmarks import ${name} as benchmark
benchmark.clock = cpu_seconds
benchmark.main("speed")
`);
