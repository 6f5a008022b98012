/** The match's menu: the switches, sharing, the records, moving a seat, stopping and resigning. */

import { termsInWords } from "../../board/terms.js";
import { find, put, write } from "../../lib/dom.js";
import { download, served } from "../../lib/navigation.js";
import { ask, attempt, toast, withdrawQuestions } from "../../lib/notices.js";
import { savedSwitch } from "../../lib/saved-switch.js";
import { _ } from "../../lib/words.js";
import { allowShaking, canShake, isShakingOn } from "./gestures.js";
import { allowVoice, canSpeak, isVoiceOn } from "./voice.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

export class Menu {
  #dialog = find("#menu", HTMLDialogElement);
  #coach = find("[name=coach]", HTMLInputElement);
  #voice = find("[name=voice]", HTMLInputElement);
  #shake = find("[name=shake]", HTMLInputElement);
  /** The open question whether to stop, for as long as it is true. @type {string | null} */
  #stopQuestion = null;
  #match;
  #showCoach;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#showCoach = savedSwitch(this.#coach, (on) => match.act("POST", "coach", { on }));
    this.#voice.checked = isVoiceOn();
    this.#voice.addEventListener("change", () => allowVoice(this.#voice.checked));
    this.#shake.checked = isShakingOn();
    this.#shake.addEventListener("change", async () => {
      const wanted = this.#shake.checked;
      this.#shake.checked = await allowShaking(wanted);
      if (wanted && !this.#shake.checked) toast(_("The phone does not let this page feel motion."));
    });
    this.#item("#share", ({ id, code }) => this.#share("#sharing", `/m/${id}`, code));
    this.#item("#move", (view) => this.#moveSeat(view));
    this.#item("#scoresheet", () => attempt(() => download(`${match.seat.path}/scoresheet`)));
    this.#item("#check", async (view) => {
      const { showCheck } = await import("../review/check.js");
      showCheck(view, view.id);
    });
    this.#item("#stop", (view) =>
      view.forfeits ? match.forfeits.offerToLeave() : this.#afterDice((now) => this.#stop(now)),
    );
    this.#item("#resign", () => this.#afterDice((now) => this.#resign(now)));
  }

  /** @param {View} view */
  show(view) {
    const { held } = this.#match.seat;
    const inPlay = held && !view.ending && view.players[1] !== null && view.awaiting === null;
    write(find("#terms"), termsInWords(view));
    this.#showCoach((this.#match.latest ?? view).coach);
    this.#coach.disabled = !held || view.ending !== null;
    find("#voice-switch").hidden = !canSpeak;
    find("#shake-switch").hidden = !canShake || view.dice !== "virtual";
    find("#share").hidden = !served;
    find("#move").hidden = !served || !held || view.tournament !== null;
    find("#check").hidden = !view.secret || !view.shot_count;
    find("#scoresheet").hidden = !view.shot_count;
    find("#stop").hidden = !inPlay || (view.tournament !== null && !view.forfeits);
    find("#resign").hidden = !inPlay;
    write(find("#stop span"), view.forfeits ? _("Stop the game") : this.#stopLabel(view));
    if (!held) find("#moving", HTMLDialogElement).close();
    if (this.#stopQuestion && this.#stopQuestion !== stopQuestion(this.#match.latest ?? view)) {
      this.#stopQuestion = null;
      withdrawQuestions();
    }
  }

  /** @param {string} selector @param {(view: View) => void} action */
  #item(selector, action) {
    find(selector).addEventListener("click", () => {
      const { shown } = this.#match.playback;
      this.#dialog.close();
      if (shown) action(shown);
    });
  }

  /** @param {(view: View) => unknown} end */
  #afterDice(end) {
    this.#match.shooting.endAfterDice(() => {
      const { latest } = this.#match;
      if (latest && !latest.ending) end(latest);
    });
  }

  /** @param {string} selector @param {string} path @param {string} [code] */
  async #share(selector, path, code) {
    const { sharePanel } = await import("../../lib/share.js");
    put(find(`${selector} .panel`), sharePanel(path, code));
    find(selector, HTMLDialogElement).showModal();
  }

  /** @param {View} view */
  async #moveSeat(view) {
    const { seat } = this.#match;
    const player =
      seat.keys.length > 1 ? await this.#whose(_("Whose seat moves?"), view) : seat.players[0];
    if (player === null) return;
    const handover = await attempt(() => seat.command("POST", "handover", { player }));
    if (handover) this.#share("#moving", `/m/${view.id}#move=${handover.token}`);
  }

  /** @param {View} view */
  #stopLabel({ computers }) {
    const needsConsent = this.#match.seat.players.length === 1 && !computers.some(Boolean);
    return needsConsent ? _("Offer to stop") : _("Stop the match");
  }

  /** If the score moves while the question is open, it is put again.
   * @param {View} view @returns {Promise<void>} */
  async #stop(view) {
    const { seat } = this.#match;
    this.#stopQuestion = stopQuestion(view);
    const answer = await ask(this.#stopQuestion, this.#stopLabel(view));
    const overtaken = this.#stopQuestion === null;
    this.#stopQuestion = null;
    const now = this.#match.latest ?? view;
    if (now.ending || (answer === null && !overtaken)) return;
    if (overtaken || stopQuestion(now) !== stopQuestion(view)) return this.#stop(now);
    await this.#match.showAnswer(seat.agree("stop", { version: now.version }), "POST stop");
  }

  /** @param {View} view */
  async #resign(view) {
    const { players } = this.#match.seat;
    if (players.length === 1 && (await ask(_("Give up the match?"), _("Resign"))) === null) return;
    const player = players.length > 1 ? await this.#whose(_("Who resigns?"), view) : players[0];
    if (player !== null) this.#match.act("POST", "resignation", { player }, player);
  }

  /** For a device that holds both seats. @param {string} question @param {View} view */
  #whose(question, { players }) {
    return ask(question, ...players.map(String));
  }
}

/** @param {View} view */
function stopQuestion({ score, words }) {
  return `${_("Stop here, at {score}?", { score: score.join("–") })} ${words.stop}`;
}
