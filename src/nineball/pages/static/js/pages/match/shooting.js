/** The pad, the keyboard and the gestures, handed to whichever kind of dice the match has. */

import { Pad } from "../../board/pad.js";
import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { EarlyKeys } from "./early-keys.js";
import { onFlick, onShake } from "./gestures.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */
/** @import {RealDice} from "./real-dice.js" */
/** @import {Undo} from "./undo.js" */
/** @import {VirtualDice} from "./virtual-dice.js" */

export class Shooting {
  #early;
  #pad = new Pad({
    onRoll: () => this.#dice?.press(),
    onFace: (face) => this.#face(face),
  });
  /** The ending that waits for typed dice. @type {(() => void) | null} */
  #ending = null;
  /** @type {RealDice | VirtualDice | undefined} */
  #dice;
  /** @type {Undo | undefined} */
  #undo;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#early = new EarlyKeys(match.seat.id);
  }

  /**
   * Load what this match's dice need.
   * @param {View} view the match's first
   * @param {Promise<void>} seated settles once this device knows its seats
   */
  async begin(view, seated) {
    if (view.dice === "real") {
      const loading = Promise.all([import("./real-dice.js"), import("./undo.js"), seated]);
      const [{ RealDice }, { Undo }] = await loading;
      const dice = new RealDice(this.#match);
      this.#dice = dice;
      this.#undo = new Undo(this.#match, dice);
      for (const face of this.#early.release()) dice.face(face);
    } else {
      const [{ VirtualDice }] = await Promise.all([import("./virtual-dice.js"), seated]);
      const dice = new VirtualDice(this.#match);
      this.#dice = dice;
      this.#early.release();
      onFlick(() => dice.roll());
      onShake(() => dice.roll());
    }
  }

  /** Whether typed keys are still waiting. */
  get busy() {
    return this.#dice !== undefined && "busy" in this.#dice && this.#dice.busy;
  }

  get takingBack() {
    return this.#dice !== undefined && "takingBack" in this.#dice && this.#dice.takingBack;
  }

  /** No ending overtakes dice that were typed before it, and may decide the match. A later ending
   * replaces it. @param {() => void} end */
  async endAfterDice(end) {
    this.#ending = end;
    if (this.busy && this.#dice && "entered" in this.#dice) {
      toast(_("The dice that you typed go in first…"));
      await this.#dice.entered;
    }
    if (this.#ending !== end) return;
    this.#ending = null;
    end();
  }

  /** Whoever types on has thought better of ending, and its question would open under their thumb.
   * @param {number} face */
  #face(face) {
    if (this.#ending) toast(_("You are typing again, so the match goes on."));
    this.#ending = null;
    if (!this.#early.take(face)) this.#dice?.face(face);
  }

  carryOn() {
    this.#dice?.carryOn();
  }

  /** @param {View} view */
  show(view) {
    if (!this.#dice) return;
    const offer = this.#dice.show(view);
    const watching = !this.#match.seat.held && !offer.chances;
    const label = _("You are watching");
    this.#pad.show(
      view,
      watching ? { control: "roll", enabled: false, label, waiting: true } : offer,
    );
    this.#undo?.show(view);
  }
}
