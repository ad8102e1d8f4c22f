// node bench/deal.js [honest] [cheats] [table]: how often the luck of the deal warns, at honest and at rigged tables.
// Every table is seeded, and goes through the library's `check`, which is `batch`. It needs `npm run build` first.
import { check } from "../dist/index.js";
import { favouringBirch, historyOf, seedsOf, table, takingAllIns, takingBestHands } from "./tables.js";

const HONEST_TABLES = 1000;
const HONEST_HANDS = 200;
const RUNS = 10;
const TABLE_MISSES = 1;
const SIZES = [100, 200, 300, 500, 1000, 1500, 2000, 3000, 5000];
const PLAYERS = [2, 6, 9];

async function isSuspect(label, options) {
  const hands = [...table(label, options)];

  const run = check(historyOf(hands), { scheme: "poker/chacha20", seeds: seedsOf(hands) });
  const { counts, verdict } = await run.summary();
  if (counts.match !== hands.length) throw new Error(`a simulated hand of "${label}" does not match`);
  return verdict === "suspect";
}

/** How many of the tables are SUSPECT. It gives up after `mostMissed`. */
async function caught(name, options, mostMissed = RUNS) {
  let warned = 0;
  for (let run = 0; run < RUNS && run - warned <= mostMissed; run++)
    if (await isSuspect(`${name}:${options.players}:${run}`, options)) warned++;
  return warned;
}

const HALF = "takes half of one player's best hands";
const HOUSE = "deals a house player the best hand once more in every five";
const CHEATS = {
  [HALF]: { cheat: takingBestHands(0.5) },
  [HOUSE]: { cheat: favouringBirch(0.2) },
  "takes half of one player's won all-ins, where one hand in ten is an all-in": {
    cheat: takingAllIns(0.5),
    allInEvery: 10,
  },
};

async function handsNeeded(name, players) {
  for (const hands of SIZES)
    if ((await caught(name, { ...CHEATS[name], players, hands }, TABLE_MISSES)) >= RUNS - TABLE_MISSES)
      return hands.toLocaleString("en-US");
  return `over ${SIZES.at(-1).toLocaleString("en-US")}`;
}

const PARTS = {
  async honest() {
    let warned = 0;
    for (let n = 0; n < HONEST_TABLES; n++) {
      const options = { hands: HONEST_HANDS, players: 2 + (n % 8), allInEvery: [3, 10, 50][n % 3] };
      if (await isSuspect(`honest:${n}`, options)) warned++;
    }
    console.log(`honest: ${warned} of ${HONEST_TABLES} tables of 2 to 9 players warned`);
  },
  async cheats() {
    for (const [name, hands] of Object.entries({ [HALF]: 1500, [HOUSE]: 600 }))
      for (const players of PLAYERS) {
        const warned = await caught(name, { ...CHEATS[name], players, hands });
        console.log(`${name}, ${players} players, ${hands} hands: ${warned} of ${RUNS} warned`);
      }
  },
  async table() {
    console.log(`| a room that | ${PLAYERS.join(" players | ")} players |\n|---|---|---|---|`);
    for (const name of Object.keys(CHEATS)) {
      const sizes = [];
      for (const players of PLAYERS) sizes.push(await handsNeeded(name, players));
      console.log(`| ${name} | ${sizes.join(" | ")} |`);
    }
  },
};

const wanted = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) if (wanted.length === 0 || wanted.includes(name)) await run();
