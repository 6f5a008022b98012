/** Rolls that a page shows as examples, drawn as the game's own dice. */

import { Die } from "../../board/die.js";

for (const example of document.querySelectorAll("[data-roll]")) {
  const dice = String(example.getAttribute("data-roll"))
    .split(" ")
    .map((face) => {
      const die = new Die();
      die.show(Number(face));
      return die.element;
    });
  example.replaceChildren(...dice);
}
