// node bench/luck.js [honest] [cheats] [table]: how often the test of luck warns, for honest players and for cheats.
// Every history is seeded, and goes through the whole of `dealproof statement`. It needs `npm run build` first.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { dice, HONEST, riggingLargeStakes, skippingWins, takingWins, worstOfTenSeeds } from "./players.js";

const BETS = 2000;
const HONEST_PLAYERS = 2000;
const RUNS = 100;
const TABLE_RUNS = 20;
const TABLE_MISSES = 2;
const SIZES = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];

const { outputFiles } = await build({
  stdin: {
    contents: `export * from "./statement/statement.js"; export * from "./fast/hashes.js";`,
    resolveDir: fileURLToPath(new URL("../src", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  external: ["node:*"],
  write: false,
});
const { runStatement, fastHashes } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`
);
const fast = fastHashes(false);

/** How many of so many histories get a serious warning, and the lowest chance among them. It gives up after `mostMissed`. */
async function simulate(name, play, bets, runs, mostMissed = runs) {
  let [warned, lowest] = [0, 1];
  for (let run = 0; run < runs && run - warned <= mostMissed; run++) {
    const log = play(`${name}:${run}`, bets).map((bet) => JSON.stringify(bet));
    const input = { name, chunks: () => [Buffer.from(log.join("\n"))] };
    const { counts, warnings, luck, missingNonces } = await runStatement([input], { job: {}, fast });
    if (counts.match !== log.length) throw new Error(`a simulated bet of "${name}" does not match`);
    if (warnings.some(({ serious }) => serious)) warned++;
    lowest = Math.min(lowest, luck.chance, missingNonces?.chance ?? 1);
  }
  return { warned, lowest };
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
      const { warned, lowest } = await simulate(name, play, BETS, runs);
      console.log(`honest, ${name}: ${warned} of ${runs} warned; lowest chance ${lowest.toPrecision(2)}`);
    }
  },
  async cheats() {
    const cheats = { "a quarter of the wins skipped": skippingWins(0.25), worstOfTenSeeds, riggingLargeStakes };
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
