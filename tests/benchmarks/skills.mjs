// The time for the next question under Pyodide: `node tests/benchmarks/skills.mjs PYODIDE_FOLDER`.
import { resolve } from "node:path";

const indexURL = `${resolve(process.argv[2])}/`;
const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
const python = await loadPyodide({ indexURL });
python.mountNodeFS("/source", process.cwd());
python.globals.set("cpu_seconds", () => process.cpuUsage().user / 1e6);
python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/source")
from tests.benchmarks import skills
skills.clock = cpu_seconds
skills.speed()
`);
