/** The match page: one live match, for a player or a spectator. */

import { Board } from "../../board/board.js";
import { play } from "../../board/sound.js";
import { Taps } from "../../board/taps.js";
import { Problem, randomHex } from "../../lib/api.js";
import { draft, keepDraft } from "../../lib/device.js";
import { find, icon, put, set, write } from "../../lib/dom.js";
import { noteLeft } from "../../lib/left-match.js";
import { Live } from "../../lib/live.js";
import { keepRematch, witness } from "../../lib/matches.js";
import { href, pageId } from "../../lib/navigation.js";
import { attempt, toast, withdrawQuestions } from "../../lib/notices.js";
import { noteMatch } from "../../lib/rivals.js";
import { _ } from "../../lib/words.js";
import { stayAwake } from "./awake.js";
import { hasWorked } from "./effects.js";
import { Ending } from "./ending.js";
import { Forfeits } from "./forfeits.js";
import { Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { Moves } from "./moves.js";
import { Pace } from "./pace.js";
import { Playback } from "./playback.js";
import { Attendance } from "./presence.js";
import { Rematch } from "./rematch.js";
import { Seat } from "./seat.js";
import { Shooting } from "./shooting.js";
import { call } from "./voice.js";

/** @import {View} from "../../types/match.js" */
/** @import {Reactions} from "./reactions.js" */

export class Match {
  /** The newest view, which the board may not have reached yet. @type {View | null} */
  latest = null;
  /** Whether this page is on its way back to the match before. */
  leaving = false;
  /** Settles once this device knows its seats. @type {Promise<void> | undefined} */
  #arrived;
  /** The last command, until it is answered. @type {{command: string, worked: Promise<boolean>} | undefined} */
  #acting;
  #seeded = Promise.resolve();
  /** @type {Reactions | undefined} */
  #reactions;
  #visitor = visitor();
  #version = -1;
  #wasMine = true;
  /** Whether the match has its players, and is over. A question is about one such stage. */
  #stage = "";

  /** @param {string} id */
  constructor(id) {
    this.seat = new Seat(id);
    this.board = new Board(id);
    this.taps = new Taps(this.board, () => this.redraw());
    this.pace = new Pace(() => this.redraw());
    this.playback = new Playback(this.board, this.pace, (view) => this.#show(view));
    this.moves = new Moves(this);
    this.shooting = new Shooting(this);
    this.forfeits = new Forfeits(this);
    this.attendance = new Attendance(this);
    this.lobby = new Lobby(this);
    this.rematch = new Rematch(this);
    this.parts = [
      this.lobby,
      this.forfeits,
      new Menu(this),
      new Ending(this),
      this.rematch,
      this.attendance,
    ];
    this.playback.onJump = (frames) => this.forfeits.catchUp(frames);
    this.board.onRuling = (frame) => {
      call(frame);
      this.#reactions?.hear(frame);
    };
    /** @type {Live<View>} */
    this.live = new Live(this.seat.path, {
      indicator: find("#connection"),
      hello: () => ({ hello: this.seat.keyOf(), visitor: this.#visitor }),
      onView: (view) => {
        this.latest = view;
        this.#arrived ??= this.#arrive(view);
        this.#arrived.then(() => this.#hear(view));
      },
      onMessage: ({ presence }) => presence && this.attendance.hear(presence),
      onPoll: () => this.#pollPresence(),
      onGone: () => this.lobby.showMissing(),
    });
    this.live.refresh();
    document.addEventListener("visibilitychange", () => document.hidden || this.checkSeat());
    addEventListener("pagehide", () => this.#noteLeaving());
  }

  /** The claim timer runs on, or a rematch may be offered, so the next pages call this player back. */
  #noteLeaving() {
    const { latest, seat } = this;
    // With no answer yet, a key may hold a seat in a match with a timer. The next page finds out.
    const seated = seat.keys.length > 0 || this.lobby.taking;
    const watched = seated && (!latest || (latest.online && !latest.tournament));
    noteLeft(seat.id, watched ? (latest?.ending ? "over" : "playing") : null);
  }

  /** Send a command, and show its result or its refusal. The answer is whether it worked.
   * @param {"POST" | "DELETE"} method
   * @param {string} route
   * @param {object} [body]
   * @param {number} [player] whose key sends it
   * @returns {Promise<boolean>}
   */
  act(method, route, body, player) {
    // A second tap, while the first has no answer, is the same command.
    const command = JSON.stringify([method, route, body, player]);
    if (this.#acting?.command === command) return this.#acting.worked;
    const worked = this.#send(method, route, body, player).finally(() => {
      if (this.#acting?.worked === worked) this.#acting = undefined;
    });
    this.#acting = { command, worked };
    return worked;
  }

  /** @param {"POST" | "DELETE"} method @param {string} route @param {object} [body] @param {number} [player] */
  async #send(method, route, body, player) {
    const asking = this.seat.insist(method, route, { body, player });
    return this.showAnswer(asking, `${method} ${route}`, body);
  }

  /** @param {Promise<View>} asking @param {string} command @param {object} [body] */
  async showAnswer(asking, command, body) {
    const view = await attempt(() => this.answerOrProof(asking, command, body));
    if (view?.id === this.seat.id) this.live.accept(view);
    else this.live.refresh();
    return view !== undefined;
  }

  /** A command's answer or, if that is lost, the view in which it has worked.
   * @param {Promise<View>} asking @param {string} command @param {object} [body] */
  answerOrProof(asking, command, body) {
    return asking.catch((error) => {
      const { latest, seat } = this;
      if (error.code !== "unreachable") throw error;
      if (latest && hasWorked(latest, command, body, seat.players)) return latest;
      const doubt = _("The server does not answer. This may have gone through all the same.");
      throw new Problem(error.status, error.code, doubt);
    });
  }

  redraw() {
    if (this.playback.shown && !this.playback.busy) this.#show(this.playback.shown);
  }

  /**
   * Keep the dice's commitment, and add this device's seed if it is due. A shot waits for this.
   * @param {View} view
   * @param {boolean} [shooting] whether this device is about to take a shot
   */
  witness(view, shooting = false) {
    const { seat } = this;
    // A tournament's host holds both seats even to look on, so only shooting makes them theirs.
    const own = seat.players.length === 1 || !view.tournament || shooting;
    // A seat that came from another device has had its seed.
    const player = own ? seat.players.find((each) => !view.seeds?.[each]) : undefined;
    const key = player === undefined ? null : seat.keyOf(player);
    this.#seeded = this.#seeded.then(() => witness(view, key));
    return this.#seeded;
  }

  /** Learn whether this device has gained or lost a seat. */
  async checkSeat() {
    await this.#arrived;
    const { players } = this.seat;
    await this.seat.check();
    if (String(players) === String(this.seat.players)) return;
    if (!this.seat.held) toast(this.seat.lossInWords);
    this.live.reconnect();
    this.redraw();
  }

  /** The first view says which key plays here, and what else the page needs. @param {View} view */
  async #arrive(view) {
    this.seat.tournament = view.tournament;
    if (view.tournament) this.#joinTournament(view.tournament);
    if (view.rematch_of && !this.seat.keys.length) {
      keepRematch({ id: view.rematch_of, rematch: view.id });
      if (this.seat.keys.length) this.live.reconnect();
    }
    await this.shooting.begin(view, this.seat.check());
    const before = view.forfeits && this.seat.held && !view.shot_count && view.rematch_of;
    if (before) import("./late-pass.js").then(({ tellOfLatePass }) => tellOfLatePass(this, before));
    if (!view.computers.some(Boolean)) return;
    import("./reactions.js").then(({ Reactions }) => {
      this.#reactions = new Reactions(this.board, view);
    });
  }

  /** @param {string} tournament */
  async #joinTournament(tournament) {
    // The first hello could not carry the tournament's key.
    this.live.reconnect();
    const back = { href: href(`/t/${tournament}`), hidden: false };
    for (const link of document.querySelectorAll("[data-to-tournament]")) set(link, back);
    const label = _("Back to the tournament");
    put(set(find(".bar a"), { ...back, "aria-label": label, title: label }), icon("back"));
    const { callToNextMatch } = await import("../tournament/next-match.js");
    const onward = find("#onward", HTMLAnchorElement);
    await this.#arrived;
    callToNextMatch(tournament, {
      match: this.seat.id,
      onward,
      onSeats: () => this.checkSeat(),
      leaving: () => this.leaving,
    });
  }

  /** @param {View} view */
  #hear(view) {
    const { seat } = this;
    this.witness(view);
    // A change that is no shot may be this seat moving away; and another tab may have sat down.
    const quiet = view.version === this.#version;
    this.#version = view.version;
    if (seat.held ? quiet : seat.keys.length && !view.tournament) this.checkSeat();
    if (seat.held) noteMatch(view);
    this.playback.push(view);
    this.shooting.carryOn();
  }

  /** @param {View} view */
  #show(view) {
    const { board, playback, seat, shooting } = this;
    const main = find("main");
    main.setAttribute("aria-busy", String(playback.busy || shooting.busy));
    main.dataset.shots = String(view.shot_count);
    main.dataset.version = String(view.version);
    main.classList.toggle("with-coach", Boolean(view.chances));
    main.classList.toggle("with-forfeits", Boolean(view.forfeits));
    const stage = String([view.players[1] === null, view.ending, view.cancelled]);
    if (stage !== this.#stage) withdrawQuestions();
    this.#stage = stage;
    board.supports = seat.players;
    board.scoreboard.coach(view.chances);
    const unbegun = view.ending && view.ending !== "race" && view.phase === "break";
    write(find("#round"), _("Round {n}", { n: Math.max(1, view.round - (unbegun ? 1 : 0)) }));
    for (const part of [...this.parts, shooting]) part.show(view);
    stayAwake(!view.ending && !view.cancelled);
    if (playback.busy) return;

    const mine = seat.mover(view) !== undefined;
    const called = mine && view.online;
    if (called && !this.#wasMine && !view.computers.some(Boolean)) play("turn");
    this.#wasMine = mine;
    if (mine) this.pace.suggest(view);
    const [first, second] = view.players;
    const score = second ? `${first} ${view.score.join("–")} ${second}` : first;
    document.title = [called && _("Your shot"), score, _("9-ball dice")]
      .filter(Boolean)
      .join(" · ");
    shooting.carryOn();
  }

  async #pollPresence() {
    const body = { visitor: this.#visitor };
    const presence = await attempt(
      () => this.seat.command("POST", "presence", { body }),
      () => {},
    );
    if (presence) this.attendance.hear(presence);
  }
}

/** This tab's name among a match's visitors. It outlasts a reload, so the tab counts once. */
function visitor() {
  const name = draft("visitor") || randomHex();
  keepDraft("visitor", name);
  return name;
}

new Match(pageId());
