/** The pace that this device plays at, which it remembers. */

import { prefer, preference } from "../../lib/device.js";
import { find, set } from "../../lib/dom.js";
import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */

const LONG_RACE = 3;

export class Pace {
  quick = preference("pace", "full") !== "full";
  #button = find("#pace");
  #switch = find("[name=quick]", HTMLInputElement);

  /** @param {() => void} onChange */
  constructor(onChange) {
    /** @param {boolean} quick */
    const choose = (quick) => {
      this.quick = quick;
      prefer("pace", quick ? "quick" : "full");
      this.#show();
      onChange();
    };
    this.#switch.addEventListener("change", () => choose(this.#switch.checked));
    this.#button.addEventListener("click", () => {
      choose(!this.quick);
      toast(this.quick ? _("Quick pace: one tap plays a whole visit.") : _("Full pace."));
    });
    this.#show();
  }

  /** Someone who has played a round of a long match is told, once, that there is a faster way.
   * @param {View} view
   */
  suggest({ dice, race, round, ending }) {
    const long = !race || Math.max(...race) >= LONG_RACE;
    if (!long || round < 2 || ending || dice === "real" || preference("pace", "")) return;
    prefer("pace", "full");
    toast(_("In a hurry? The lightning button plays a whole visit in one tap."));
  }

  #show() {
    this.#switch.checked = this.quick;
    set(this.#button, { "aria-pressed": String(this.quick) });
  }
}
