// Run by Node.js when publishing: compiles FOLDER/sources.zip into FOLDER/compiled.zip, inside Pyodide.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
// Without this, Pyodide imports a package for sockets, which isn't here and isn't needed.
globalThis.require = createRequire(import.meta.url);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL: folder,
  lockFileContents: { info: { abi_version: "2026_0", python: "3.14" }, packages: {} },
  packageBaseUrl: folder,
  env: { PYTHONNODEBUGRANGES: "1" }, // tracebacks keep their lines, and lose their columns
});
pyodide.FS.writeFile("/sources.zip", readFileSync(join(folder, "sources.zip")));
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with ZipFile("/sources.zip") as sources, ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        # solo's docstrings are its help, and Pyodide reads its own.
        level = 0 if "solo/" in name or "pyodide/" in name else 2
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=level)
        compiled.writestr(name, UNCHECKED + marshal.dumps(code))
`);
writeFileSync(join(folder, "compiled.zip"), pyodide.FS.readFile("/compiled.zip"));
