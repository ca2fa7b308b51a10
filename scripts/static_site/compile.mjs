// node compile.mjs PROGRAM OUT: runs in_pyodide.py, as only Pyodide's own Python can write its bytecode.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [program, out] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const folder of ["/program", "/out"]) pyodide.FS.mkdir(folder);
pyodide.mountNodeFS("/program", program);
pyodide.mountNodeFS("/out", out);
try {
  pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // or Node would print all of Pyodide's source with it
  process.exit(1);
}
