// node run_in_pyodide.mjs SCRIPT.py STDLIB.zip FOLDER
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, stdLibURL, folder] = process.argv.slice(2);
// Bytecode comes out the same every time, and without the columns that only a source line could show.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
try {
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/work", folder);
  pyodide.runPython(readFileSync(script, "utf8"), { filename: "<script>" });
} catch (error) {
  console.error(error.message ?? error);
  process.exit(1);
}
