/** The win screen: who won, and the match's story. */

import { COMPUTERS, face } from "../../board/computers.js";
import { reveal } from "../../board/taps.js";
import { brief, finalScore } from "../../board/terms.js";
import { find, html, icon, put, set, write } from "../../lib/dom.js";
import { href } from "../../lib/navigation.js";
import { rivalry } from "../../lib/rivals.js";
import { _, unbroken } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

/** The letters of two names that leave the card room to say how the match ended. */
const SHORT_NAMES = 22;

export class Ending {
  #panel = find("#ending");
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    find("#picture").addEventListener("click", async () => {
      const { showPicture } = await import("./picture.js");
      if (match.playback.shown) showPicture(match.playback.shown);
    });
  }

  /** @param {View} view */
  show(view) {
    const { seat, forfeits } = this.#match;
    const over = view.ending !== null && !view.cancelled;
    const { players, winner, words } = view;
    reveal(this.#panel, over && !forfeits.open);
    find("main").classList.toggle("over", over);
    find("#pad").hidden = over;
    find("#story").hidden = !over;
    const record = seat.held && players[1] !== null ? brief(rivalry(view), players) : "";
    if (record && !view.shot_count && !over) write(find("#note"), record);
    if (!over) return;

    const level = winner === null ? null : view.computers[winner];
    set(this.#panel, { "data-player": winner });
    put(
      find("#emblem"),
      level && level in COMPUTERS ? face(level, "glad") : icon(winner === null ? "stop" : "trophy"),
    );
    const title = winner === null ? _("Match over") : _("{name} wins!", { name: players[winner] });
    write(find("#winner"), brief(title, players));
    write(find("#final-score"), finalScore(view));
    const how = view.ending === "race" ? "" : (words.result ?? "");
    const long = brief(players.join(" "), players).length > SHORT_NAMES;
    this.#panel.classList.toggle("long-names", long);
    write(find("#result"), long ? "" : unbroken(brief(how, players)));
    const lines = long && how ? [unbroken(how), ...words.story] : words.story;
    const story = lines.map((line) => html("p", {}, brief(line, players)));
    put(find("#story"), ...story, record && html("p", { class: "record" }, record));
    set(find("#review"), { href: href(`/m/${view.id}/review`) });
  }
}
