// The same load for either server: node load.js KIND MATCHES SECONDS URL...
// It prints one line of JSON as each phase ends, so that its caller can sample the server.
import { setTimeout as sleep } from "node:timers/promises";
import { boardgame, call, nineball } from "./tables.js";

const [kind, matches, seconds, ...urls] = process.argv.slice(2);
const open = { nineball, boardgame }[kind];
const PHASE_MS = 1000 * Number(seconds);
const WARM_UP_SHOTS = 4;

if (!urls.every((url) => new URL(url).hostname === "127.0.0.1")) {
  throw new Error("This load is only for servers on loopback.");
}
setTimeout(() => process.exit(1), 2 * PHASE_MS + 180_000).unref();

/**
 * @param {number[]} values
 * @param {number} share
 */
function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/**
 * Each match shoots once a second. A late shot is timed from when it was due.
 * @param {import("./tables.js").Table[]} tables
 */
async function paced(tables) {
  const start = performance.now();
  const waits = [];
  await Promise.all(
    tables.map(async (table, number) => {
      const first = start + (1000 * number) / tables.length;
      for (let due = first; due < start + PHASE_MS; due += 1000) {
        await sleep(Math.max(0, due - performance.now()));
        const sent = Math.min(due, performance.now());
        waits.push((await table.shoot()) - sent);
      }
    }),
  );
  return { shots: waits.length, p50: quantile(waits, 0.5), p99: quantile(waits, 0.99) };
}

/**
 * Each match shoots as soon as its last shot is known, while newcomers keep arriving.
 * @param {import("./tables.js").Table[]} tables
 */
async function flatOut(tables) {
  const start = performance.now();
  const running = () => performance.now() < start + PHASE_MS;
  const [joins, pages] = [[], []];
  const arrivals = async () => {
    while (running()) {
      const arrived = performance.now();
      const table = await open(urls);
      const seated = performance.now();
      joins.push(seated - arrived);
      if (kind === "nineball") {
        await call(`${urls[0]}/m/${table.id}`);
        pages.push(performance.now() - seated);
      }
      table.close();
      await sleep(250);
    }
  };
  let shots = 0;
  const play = async (table) => {
    for (; running(); shots++) await table.shoot();
    return performance.now();
  };
  const [, ...ends] = await Promise.all([arrivals(), ...tables.map(play)]);
  const rate = (1000 * shots) / (Math.max(...ends) - start);
  return { shots, rate, join: quantile(joins, 1), page: quantile(pages, 1) ?? null };
}

const tables = [];
while (tables.length < Number(matches)) {
  const batch = Math.min(25, Number(matches) - tables.length);
  tables.push(...(await Promise.all(Array.from({ length: batch }, () => open(urls)))));
}
for (let shot = 0; shot < WARM_UP_SHOTS; shot++) await Promise.all(tables.map((t) => t.shoot()));
await sleep(1000);
console.log("{}");
console.log(JSON.stringify(await paced(tables)));
console.log(JSON.stringify(await flatOut(tables)));
await sleep(500);
process.exit(0);
