// node bench/luck.js [honest] [cheats] [table]: how often the test of luck warns, for honest players and for cheats.
// Every history is seeded, and goes through the library's `check`, which is `batch`. It needs `npm run build` first.
import { check } from "../dist/index.js";
import {
  dice,
  HONEST,
  riggingLargeStakes,
  skippingWins,
  startingLate,
  starvingPrizes,
  steeringStakes,
  takingWins,
  worstOfTenSeeds,
} from "./players.js";

const BETS = 2000;
const HONEST_PLAYERS = 2000;
const RUNS = 100;
const TABLE_RUNS = 20;
const TABLE_MISSES = 2;
const SIZES = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];

/** How many of so many histories are SUSPECT. It gives up after `mostMissed`. */
async function simulate(name, play, bets, runs, mostMissed = runs) {
  let warned = 0;
  for (let run = 0; run < runs && run - warned <= mostMissed; run++) {
    const log = play(`${name}:${run}`, bets);
    const { counts, verdict } = await check(log).summary();
    if (counts.match !== log.length) throw new Error(`a simulated bet of "${name}" does not match`);
    if (verdict === "suspect") warned++;
  }
  return { warned };
}

async function betsNeeded(name, play, from) {
  for (const size of SIZES.filter((one) => one >= from))
    if ((await simulate(name, play, size, TABLE_RUNS, TABLE_MISSES)).warned >= TABLE_RUNS - TABLE_MISSES) return size;
  return Number.POSITIVE_INFINITY;
}

const inWords = (size) => (Number.isFinite(size) ? size.toLocaleString("en-US") : `over ${inWords(SIZES.at(-1))}`);

const PARTS = {
  async honest() {
    const runs = HONEST_PLAYERS / Object.keys(HONEST).length;
    for (const [name, play] of Object.entries(HONEST)) {
      const { warned } = await simulate(name, play, BETS, runs);
      console.log(`honest, ${name}: ${warned} of ${runs} warned`);
    }
  },
  async cheats() {
    const cheats = {
      "a quarter of the wins skipped": skippingWins(0.25),
      worstOfTenSeeds,
      riggingLargeStakes,
      steeringStakes,
      starvingPrizes,
      startingLate,
    };
    for (const [name, play] of Object.entries(cheats))
      console.log(`cheat, ${name}: ${(await simulate(name, play, BETS, RUNS)).warned} of ${RUNS} warned`);
  },
  async table() {
    const columns = {
      "even money": takingWins,
      "one win in ten": (share) => takingWins(share, dice(90)),
      "even money, by skipping nonces": skippingWins,
    };
    console.log(`| wins taken | ${Object.keys(columns).join(" | ")} |`);
    // A smaller cheat needs at least as many bets as a larger one.
    let needed = [0, 0, 0];
    for (const share of [0.5, 0.25, 0.1, 0.05]) {
      const found = [];
      for (const [name, cheat] of Object.entries(columns))
        found.push(await betsNeeded(`${name}:${share}`, cheat(share), needed[found.length]));
      needed = found;
      console.log(`| ${100 * share}% | ${found.map(inWords).join(" | ")} |`);
    }
  },
};

const asked = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run();
