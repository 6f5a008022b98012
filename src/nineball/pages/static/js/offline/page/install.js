/** On the first screen: putting the app on the home screen. */

import { prefer, preference } from "../../lib/device.js";
import { find } from "../../lib/dom.js";
import { shell } from "../../transport/local.js";
import { watchStatus } from "./frame.js";

const offer = find("#install");
// Only browsers on an iPhone or iPad have `standalone`, and they have no prompt.
const needsHint =
  Reflect.get(parent.navigator, "standalone") === false && navigator.maxTouchPoints > 0;

watchStatus(({ install, copy }) => {
  const possible = copy !== "impossible" && (needsHint || install !== null);
  offer.hidden = !possible || preference("install-declined", false);
  find("#install-now").hidden = find("#install-why").hidden = !install;
  find("#install-how").hidden = Boolean(install);
});

find("#install-now").addEventListener("click", () => shell().status.now.install?.());
find("#install-never").addEventListener("click", () => {
  prefer("install-declined", true);
  offer.hidden = true;
});
