/** Every script and style sheet that the TV page loads. */

import { readFileSync } from "node:fs";
import { posix } from "node:path";

export const STATIC = "src/nineball/pages/static";
const TEMPLATES = "src/nineball/pages/templates";
const ROOT = new URL("../../", import.meta.url);

/** How each kind of file names another, and the folder that the name starts from. */
const REFERENCES = {
  ".html": [
    [/\/static\/([\w/.-]+\.(?:js|css))/g, STATIC],
    [/{%-? *(?:extends|include) "([^"]+)"/g, TEMPLATES],
  ],
  // A dynamic import is not followed: that is how a shared script keeps newer code off the TV.
  ".js": [[/^(?:import|export|})[^"\n(=]*"(\.[^"]+)";/gm]],
  ".css": [[/@import (?:url\()?"([^"]+)"/g]],
};

/** @param {".js" | ".css"} ending */
export function tvFiles(ending) {
  const found = new Set([`${TEMPLATES}/tournament/tv.html`]);
  for (const file of found) {
    const text = readFileSync(new URL(file, ROOT), "utf8");
    for (const [pattern, folder = posix.dirname(file)] of REFERENCES[posix.extname(file)]) {
      for (const [, name] of text.matchAll(pattern)) {
        // The offline app has no TV.
        if (!name.startsWith("offline/")) found.add(posix.join(folder, name));
      }
    }
  }
  return [...found].filter((file) => file.endsWith(ending));
}
