// boardgame.io with a trivial dice game: node peer.js PORT [FOLDER]. A folder means FlatFile.
import { Server as HttpServer } from "node:http";
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";

const [port, folder] = process.argv.slice(2);

const dice = {
  name: "dice",
  setup: () => ({ last: [] }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: ({ G, random }) => {
      G.last = random.Die(10, 3);
    },
  },
};

// boardgame.io has no setting for the address, and would listen on every interface.
const listen = HttpServer.prototype.listen;
HttpServer.prototype.listen = function (number, ready) {
  return listen.call(this, number, "127.0.0.1", 2048, ready);
};

const db = folder ? new FlatFile({ dir: folder }) : undefined;
const server = Server({ games: [dice], db, origins: [] });
server.router.get("/healthz", (context) => {
  context.body = "ok";
});
server.run(Number(port));
