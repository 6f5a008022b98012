// Runs bytecode.py in Pyodide: node bytecode.mjs PYODIDE_FOLDER ARCHIVES_FOLDER

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")).href);
  const { FS, runPython } = await loadPyodide({
    indexURL: home,
    stdLibURL: join(folder, "stdlib.zip"),
    env: { PYTHONHASHSEED: "0" },
  });
  const names = readdirSync(folder);
  FS.mkdir("/archives");
  for (const name of names) FS.writeFile(`/archives/${name}`, readFileSync(join(folder, name)));
  runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
  for (const name of names.map((each) => each.replace(".zip", ".pyc.zip")))
    writeFileSync(join(folder, name), FS.readFile(`/archives/${name}`));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
