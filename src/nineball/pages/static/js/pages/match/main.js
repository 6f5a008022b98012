/** The match page: one live match, for a player or a spectator. */

import { Board } from "../../board/board.js";
import { play } from "../../board/sound.js";
import { Taps } from "../../board/taps.js";
import { randomHex } from "../../lib/api.js";
import { find, icon, put, set, write } from "../../lib/dom.js";
import { Live } from "../../lib/live.js";
import { witness } from "../../lib/matches.js";
import { href, pageId } from "../../lib/navigation.js";
import { attempt, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { Ending } from "./ending.js";
import { Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { Playback } from "./playback.js";
import { Attendance } from "./presence.js";
import { Seat } from "./seat.js";
import { Shooting } from "./shooting.js";

/** @import {View} from "../../types/match.js" */

export class Match {
  /** Settles once this device's seed is in, which a shot must wait for. */
  seeded = Promise.resolve();
  #visitor = randomHex();
  #version = -1;
  #wasMine = true;

  /** @param {string} id */
  constructor(id) {
    this.seat = new Seat(id);
    this.board = new Board(id);
    this.taps = new Taps(this.board);
    this.playback = new Playback(this.board, (view) => this.#show(view));
    this.shooting = new Shooting(this);
    this.attendance = new Attendance(this);
    this.parts = [
      new Lobby(this),
      new Menu(this),
      new Ending(this),
      this.attendance,
      this.shooting,
    ];
    /** @type {Promise<void> | undefined} */
    let seated;
    /** @type {Live<View>} */
    this.live = new Live(this.seat.path, {
      indicator: find("#connection"),
      hello: () => ({ hello: this.seat.key }),
      onView: (view) => {
        seated ??= this.#arrive(view);
        seated.then(() => this.#hear(view));
      },
      onMessage: ({ presence }) => presence && this.attendance.hear(presence),
      onPoll: () => this.#pollPresence(),
      onGone: () => location.reload(),
    });
    this.live.refresh();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      this.#stayAwake();
      this.checkSeat();
    });
    this.#stayAwake();
  }

  /** The first view says which key plays here. @param {View} view */
  async #arrive({ id, tournament }) {
    this.seat.tournament = tournament;
    await this.seat.check();
    if (!tournament) return;
    this.live.reconnect();
    const back = { href: href(`/t/${tournament}`), hidden: false };
    for (const link of document.querySelectorAll("[data-to-tournament]")) set(link, back);
    const label = _("Back to the tournament");
    put(set(find(".bar a"), { ...back, "aria-label": label, title: label }), icon("back"));
    import("../tournament/next-match.js").then(({ escort }) => escort(tournament, id));
  }

  /** Send a command, and show its result or its refusal.
   * @param {"POST" | "DELETE"} method
   * @param {string} route
   * @param {object} [body]
   */
  async act(method, route, body) {
    const view = await attempt(() => this.seat.command(method, route, { body }));
    if (view) this.live.accept(view);
  }

  redraw() {
    if (this.playback.shown && !this.playback.busy) this.#show(this.playback.shown);
  }

  /** Keep the dice's commitment, and add this device's seed if it is due. @param {View} view */
  witness(view) {
    const { seat } = this;
    // A tournament's host holds both seats, and must leave the seeds to the players.
    const own = seat.players.length === 1 || !view.tournament;
    // A seat that came from another device has had its seed.
    const seeds = own && seat.players.some((player) => !view.seeds?.[player]);
    this.seeded = this.seeded.then(() => witness(view, seeds ? seat.key : null));
  }

  /** @param {View} view */
  #hear(view) {
    const { seat } = this;
    this.witness(view);
    // A change that is no shot may be this seat moving away; and another tab may have sat down.
    const quiet = view.version === this.#version;
    this.#version = view.version;
    if (seat.held ? quiet : seat.key && !view.tournament) this.checkSeat();
    this.playback.push(view);
  }

  /** Learn whether this device has gained or lost a seat. */
  async checkSeat() {
    const { players } = this.seat;
    await this.seat.check();
    if (String(players) === String(this.seat.players)) return;
    if (!this.seat.held) toast(_("Your seat has moved to another device. You are watching."));
    this.live.reconnect();
    this.redraw();
  }

  /** @param {View} view */
  #show(view) {
    const { board, playback, seat } = this;
    const main = find("main");
    main.setAttribute("aria-busy", String(playback.busy));
    main.dataset.shots = String(view.shot_count);
    board.supports = seat.players;
    board.scoreboard.coach(view.chances);
    write(find("#round"), _("Round {n}", { n: view.round }));
    for (const part of this.parts) part.show(view);
    if (playback.busy) return;

    const mine = this.shooting.isMine(view);
    const called = mine && view.online;
    if (called && !this.#wasMine && !view.computers.some(Boolean)) play("turn");
    this.#wasMine = mine;
    const [first, second] = view.players;
    const score = second ? `${first} ${view.score.join("–")} ${second}` : first;
    document.title = [called && _("Your shot"), score, _("9-ball dice")]
      .filter(Boolean)
      .join(" · ");
  }

  async #pollPresence() {
    const body = { visitor: this.#visitor };
    const presence = await attempt(
      () => this.seat.command("POST", "presence", { body }),
      () => {},
    );
    if (presence) this.attendance.hear(presence);
  }

  /** Only HTTPS has a wake lock, and a phone that saves power may refuse it. */
  #stayAwake() {
    if (!this.playback.shown?.ending) navigator.wakeLock?.request().catch(() => {});
  }
}

new Match(pageId());
