/** The way back: to the page of the game that the reader came from, else to the first page. */

import { find } from "../../lib/dom.js";
import { cameFromTheGame } from "../../lib/navigation.js";

find("#back", HTMLAnchorElement).addEventListener("click", (event) => {
  if (!cameFromTheGame()) return;
  event.preventDefault();
  history.back();
});
