/** Starts Python, and hands `nineball.offline.engine` what it needs of the browser. */

import * as journals from "../journals.js";
import { ROOT } from "../site.js";
import { obtain, unpack } from "./files.js";

/** @import {File, Site} from "../site.js" */

/**
 * @param {Site} site
 * @param {(message: object) => void} tell the shell
 * @param {(ids: string[]) => void} stored tell the other tabs
 * @returns {Promise<any>} the Python `Engine`
 */
export async function startPython(site, tell, stored) {
  const { loader, runtime, wasm, stdlib, game } = site.engine;
  const files = [loader, runtime, wasm, stdlib, game];
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let [bytes, percent] = [0, -1];
  const progress = (/** @type {number} */ more) => {
    bytes += more;
    const now = Math.floor((100 * bytes) / total);
    if (now > percent) tell({ stage: "downloading", percent: now });
    percent = now;
  };
  const responses = await Promise.all(files.map((file) => obtain(site, file, progress)));
  const responseOf = (/** @type {File} */ file) => responses[files.indexOf(file)];
  tell({ stage: "starting" });

  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    [loader, runtime].map(
      async (file) => import(URL.createObjectURL(await responseOf(file).blob())),
    ),
  );
  // Pyodide takes only addresses, and must fetch nothing but these.
  const ready = {
    [ROOT + wasm.path]: responseOf(wasm),
    [ROOT + stdlib.path]: unpack(responseOf(stdlib)),
  };
  globalThis.fetch = async (url) => ready[String(url)] ?? Response.error();
  const pyodide = await loadPyodide({
    indexURL: `${ROOT}${site.pyodide}/`,
    stdLibURL: ROOT + stdlib.path,
    lockFileContents: { info: site.pyodideInfo, packages: {} },
    packageBaseUrl: `${ROOT}${site.pyodide}/`,
    createPyodideModule,
  });

  /** @param {File} file @param {Response} response */
  async function install(file, response) {
    const path = `/lib/${file.path.split("/").pop()}.zip`;
    pyodide.FS.writeFile(path, new Uint8Array(await unpack(response).arrayBuffer()));
    pyodide.pyimport("sys").path.append(path);
  }
  await install(game, responseOf(game));

  return pyodide.pyimport("nineball.offline.engine").Engine({
    journals: callJournals,
    stored: (/** @type {string} */ ids) => stored(JSON.parse(ids)),
    changed: (/** @type {string} */ id) => tell({ changed: id }),
    async load(/** @type {string} */ module) {
      const file = site.libraries[module];
      const response = file && (await obtain(site, file).catch(() => null));
      if (response) await install(file, response);
      return Boolean(response);
    },
  });
}

/** JSON crosses into Python faster than objects do. @param {string} name @param {string} json */
async function callJournals(name, json) {
  try {
    return JSON.stringify({ result: await Reflect.get(journals, name)(...JSON.parse(json)) });
  } catch (error) {
    return JSON.stringify({ trouble: journals.trouble(error) });
  }
}
