// One match on each kind of server: two players, each with a socket of their own.
import { Agent, request } from "node:http";
import { io } from "socket.io-client";
import WebSocket from "ws";

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {() => Promise<number>} shoot Takes a shot, waits until both players know of it, and
 *   gives the time at which the opponent did.
 * @property {() => void} close
 */

const agent = new Agent({ keepAlive: true, maxFreeSockets: 2000 });
const PING_MS = 5000; // as the game's page does

/**
 * @param {string} url
 * @param {object} [body] Makes it a POST.
 * @param {Record<string, string>} [headers]
 * @returns {Promise<string>}
 */
export function call(url, body, headers = {}) {
  return new Promise((resolve, reject) => {
    const options = {
      agent,
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", ...headers },
    };
    const outgoing = request(url, options, (response) => {
      let text = "";
      response.setEncoding("utf8");
      response.on("data", (chunk) => {
        text += chunk;
      });
      response.on("end", () =>
        response.statusCode < 300 ? resolve(text) : reject(new Error(`${url}: ${text}`)),
      );
    });
    outgoing.on("error", reject).end(body && JSON.stringify(body));
  });
}

/** The latest version that one player has been told of. */
class Ear {
  version = -1;
  #waiting = null;

  /** @param {number} version */
  hear(version) {
    this.version = version;
    if (this.#waiting && version >= this.#waiting.version) {
      this.#waiting.resolve(performance.now());
      this.#waiting = null;
    }
  }

  /**
   * @param {number} version
   * @returns {Promise<number>} When it was heard.
   */
  until(version) {
    return new Promise((resolve) => {
      this.#waiting = { version, resolve };
      this.hear(this.version);
    });
  }
}

/**
 * With several servers, the two players use different ones.
 * @param {string[]} urls
 * @returns {Promise<Table>}
 */
export async function nineball(urls) {
  const homes = [urls[0], urls.at(-1)];
  const terms = { players: ["Ania"], race: "open" };
  const { id, key } = JSON.parse(await call(`${homes[0]}/api/matches`, terms));
  const path = `/api/matches/${id}`;
  let view = JSON.parse(await call(`${homes[1]}${path}/seats`, { name: "Bartek" }));
  const keys = [key, view.key];
  const ears = [new Ear(), new Ear()];
  const sockets = homes.map((home, seat) => {
    const socket = new WebSocket(`${home.replace("http", "ws")}${path}/live`);
    socket.on("open", () => socket.send(JSON.stringify({ hello: keys[seat] })));
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      if ("version" in message) ears[seat].hear(message.version);
    });
    return socket;
  });
  await Promise.all(ears.map((ear) => ear.until(view.version)));
  const pings = setInterval(() => {
    for (const socket of sockets) socket.send(JSON.stringify({ ping: 1 }));
  }, PING_MS);

  return {
    id,
    async shoot() {
      const { shooter, version, placing } = view;
      const headers = { authorization: `Bearer ${keys[shooter]}`, "idempotency-key": `${version}` };
      const [answer, seen] = await Promise.all([
        call(`${homes[shooter]}${path}/shots`, { version, place: placing ? 9 : null }, headers),
        ears[1 - shooter].until(version + 1),
      ]);
      view = JSON.parse(answer);
      return seen;
    },
    close() {
      clearInterval(pings);
      for (const socket of sockets) socket.close();
    },
  };
}

/**
 * @param {string[]} urls
 * @returns {Promise<Table>}
 */
export async function boardgame([url]) {
  const { matchID } = JSON.parse(await call(`${url}/games/dice/create`, { numPlayers: 2 }));
  const players = [];
  for (const playerID of ["0", "1"]) {
    const seat = { playerID, playerName: playerID };
    const joined = JSON.parse(await call(`${url}/games/dice/${matchID}/join`, seat));
    const credentials = joined.playerCredentials;
    const socket = io(`${url}/dice`, { transports: ["websocket"], forceNew: true });
    const ear = new Ear();
    socket.on("update", (_, state) => ear.hear(state._stateID));
    socket.emit("sync", matchID, playerID, credentials, 2);
    await new Promise((resolve) => socket.once("matchData", resolve));
    players.push({ playerID, credentials, socket, ear });
  }

  let version = 0;
  return {
    id: matchID,
    async shoot() {
      const shooter = version % 2;
      const { playerID, credentials, socket } = players[shooter];
      const move = {
        type: "MAKE_MOVE",
        payload: { type: "roll", args: [], playerID, credentials },
      };
      socket.emit("update", move, version++, matchID, playerID);
      const seen = await Promise.all(players.map(({ ear }) => ear.until(version)));
      return seen[1 - shooter];
    },
    close() {
      for (const { socket } of players) socket.close();
    },
  };
}
