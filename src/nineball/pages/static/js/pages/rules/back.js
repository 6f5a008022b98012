/** The way back: to the page of the game that the reader came from, else to the first page. */

import { find } from "../../lib/dom.js";
import { served } from "../../lib/navigation.js";

const cameFromTheGame = !served || document.referrer.startsWith(`${location.origin}/`);

find("#back", HTMLAnchorElement).addEventListener("click", (event) => {
  if (!cameFromTheGame || history.length < 2) return;
  event.preventDefault();
  history.back();
});
