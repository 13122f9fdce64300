// Run Python in Pyodide under Node: node tools/pyodide.mjs RUNTIME FOLDER SCRIPT
// RUNTIME is a folder that holds Pyodide and numpy.whl, and SCRIPT is Python source code.
// FOLDER is mounted at /mounted, which is the script's working directory.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const python = await loadPyodide({
  env: {
    PYTHONNODEBUGRANGES: "1", // This makes bytecode smaller.
    WORDSIEVE_HOME: "/tmp",
    WORDSIEVE_CACHE: "/tmp",
  },
});
const numpy = new Uint8Array(readFileSync(join(runtime, "numpy.whl")));
python.unpackArchive(numpy, "zip", { extractDir: "/numpy" });
python.mountNodeFS("/mounted", folder);
python.runPython(`import os, sys; os.chdir("/mounted"); sys.path[:0] = ["/mounted", "/numpy"]`);
try {
  python.runPython(script);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
