// @ts-check
// Run by Node.js while a site is built: starts Pyodide on a scratch folder, for trial.py.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const scratch = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(scratch, "pyodide", "pyodide.mjs")).href);
const env = JSON.parse(readFileSync(join(scratch, "environment.json"), "utf8"));
const python = await loadPyodide({ env: { ...env, PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
writeFileSync(join(scratch, "at-start.txt"), python.runPython("import sys; ' '.join(sys.modules)"));
for (const tree of ["stdlib", "libraries", "tutor", "teacher"]) python.mountNodeFS(`/${tree}`, join(scratch, tree));
python.pyimport("importlib").invalidate_caches();
try {
  python.runPython(readFileSync(new URL("trial.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(String(error).replace(/[^]*^(?=\w+Error\b)/m, "")); // Without the traceback.
  process.exitCode = 1;
}
