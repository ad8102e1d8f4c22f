// npm run bench [-- --runs N] [-- row...]: times whole processes beside their yardsticks, in turn, and prints medians.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { verifyArguments } from "./example-bet.js";
import { BASELINE, FILES, FOLDER, HANDS, inputs, MILLION, SHEET_ROWS } from "./inputs.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const BIN = here("../bin/dealproof.js");
const REPORT = join(FOLDER, "report.jsonl");
const COLD_RUNS = 101;
const SHORT_RUNS_A_ROUND = 5;
const VERIFY = verifyArguments([11, 18, 21, 22, 23]);

const measured = (...args) => ["--require", here("peak.cjs"), BIN, ...args];
const batch = (count, ...args) => ({ args: measured("batch", ...args), says: `${count} of ${count} records match` });
const baseline = (path) => ({ args: [BASELINE, "check", path], says: `"match":${MILLION}` });

/** Each process to time, with the exit code and output that show that it did the work. */
const WORK = {
  baseMines: async () => baseline(await inputs.mines()),
  mines: async () => ({ ...batch(MILLION, await inputs.mines()), short: true }),
  csv: async () => ({ ...batch(MILLION, await inputs.csv()), short: true }),
  basePoker: async () => baseline(await inputs.poker()),
  poker: async () => batch(MILLION, await inputs.poker()),
  hands: async () => batch(HANDS, await inputs.hands(), "--scheme", "poker/chacha20", "--seeds", await inputs.seeds()),
  handsNoPayouts: async () => ({ ...(await WORK.hands()), args: [...(await WORK.hands()).args, "--no-payouts"] }),
  pots: async () => ({ ...(await WORK.hands()), says: `Payouts: ${HANDS} right` }),
  handsOnEight: async () => ({
    ...(await WORK.hands()),
    args: [...(await WORK.hands()).args, "--jobs", "8"],
    slow: true,
  }),
  nested: async () => batch(MILLION, await inputs.nested(), "--map", here("nested.map.json")),
  oneFile: async () => ({ ...batch(FILES, await inputs.oneFile()), short: true }),
  manyFiles: async () => batch(FILES, await inputs.manyFiles()),
  records: async () => ({ args: measured("batch", await inputs.records()), says: "records match" }),
  blank: async () => ({ args: measured("batch", await inputs.blank()), says: "match" }),
  tenMillion: async () => ({ ...batch(10 * MILLION, await inputs.tenMillion()), slow: true }),
  wrong: async () => ({
    args: measured("batch", await inputs.wrong(), "--format", "jsonl", "--output", REPORT),
    status: 1,
  }),
  paid: async () => batch(MILLION, await inputs.paid()),
  workbook: async () => batch(SHEET_ROWS, await inputs.workbook()),
  statement: async () => ({ args: measured("statement", await inputs.paid()), says: "Every bet was paid right" }),
  table: async () =>
    batch(HANDS, await inputs.table(), "--scheme", "poker/chacha20", "--seeds", await inputs.tableSeeds()),
  pokerStatement: async () => ({
    args: (await WORK.table()).args.map((word) => (word === "batch" ? "statement" : word)),
    says: "2,000 all-ins",
  }),
  plainShuffles: () => ({ args: [here("plain-shuffles.js"), String(MILLION)], slow: true }),
  audit: () => ({
    args: measured("audit", "--scheme", "sha256-counter/deck", "--samples", String(MILLION), "--seed", "bench"),
    says: "no-bias-found",
  }),
  node: () => ({ args: ["-e", "0"], cold: true }),
  verify: () => ({ args: [BIN, ...VERIFY], cold: true }),
};

/** Each row of the table: its title, and the work that its time is compared with. */
const ROWS = {
  mines: ["1,000,000 mines rows, JSON Lines", "baseMines"],
  poker: ["1,000,000 poker rows", "basePoker"],
  csv: ["the mines rows as CSV", "mines"],
  hands: ["100,000 text hands with a seeds file", "basePoker"],
  handsOnEight: ["the same with `--jobs 8`", "hands"],
  pots: ["the text hands' pots, against `--no-payouts`", "handsNoPayouts"],
  nested: ["the mines rows nested in one JSON document, with `--map`", "mines"],
  workbook: ["a workbook of 200,000 paid bets", "paid"],
  manyFiles: ["20,000 files of one record", "oneFile"],
  blank: ["100 MB of blank lines", "records"],
  tenMillion: ["10,000,000 mines rows", "mines"],
  wrong: ["1,000,000 mismatches, `--format jsonl`", "baseMines"],
  statement: ["`statement`, 1,000,000 paid bets", "paid"],
  pokerStatement: ["`statement`, 100,000 hands with 2,000 all-ins", "table"],
  audit: ["`audit`, 1,000,000 shuffles", "plainShuffles"],
  verify: ["`verify`, one bet, cold", "node"],
};

function time({ args, status = 0, says = "" }) {
  const start = performance.now();
  // A bare environment, since settings such as NODE_EXTRA_CA_CERTS slow Node's own start and would flatter a ratio.
  const run = spawnSync(process.execPath, args, { encoding: "utf8", env: {} });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== status || !run.stdout.includes(says))
    throw new Error(`${args.join(" ")} went wrong:\n${run.stdout}${run.stderr}`);
  return { seconds, megabytes: (Number(/^peak (\d+)/m.exec(run.stderr)?.[1]) * 1024) / 1e6 };
}

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "3" } },
  allowPositionals: true,
});
const rows = Object.entries(ROWS).filter(([name]) => positionals.length === 0 || positionals.includes(name));
const work = new Map();
for (const name of Object.keys(WORK)) {
  if (rows.some(([row, [, yardstick]]) => name === row || name === yardstick))
    work.set(name, { ...(await WORK[name]()), runs: [] });
}
function runOnce([name, one]) {
  one.runs.push(time(one));
  if (!one.cold) console.error(`${name}: ${one.runs.at(-1).seconds.toFixed(2)} s`);
}
const those = (picked) => [...work].filter(([, one]) => picked(one));
for (let round = 0; round < Number(values.runs); round++) {
  those((one) => !one.cold && !(one.slow && round > 0)).forEach(runOnce);
  // The machine's speed drifts, which a long run averages out and a short one does not, so those get more turns.
  for (let turn = 1; turn < SHORT_RUNS_A_ROUND; turn++) those((one) => one.short).forEach(runOnce);
}
for (let run = 0; run < COLD_RUNS; run++) those((one) => one.cold).forEach(runOnce);
rmSync(REPORT, { force: true });

const median = ({ runs }) => runs.map((run) => run.seconds).sort((a, b) => a - b)[runs.length >> 1];
const duration = (seconds) => (seconds < 1 ? `${Math.round(1000 * seconds)} ms` : `${seconds.toFixed(1)} s`);
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}\n`);
console.log("| work | time | yardstick | ratio | peak memory |\n| --- | --- | --- | --- | --- |");
for (const [name, [title, yardstick]] of rows) {
  const [own, other] = [median(work.get(name)), median(work.get(yardstick))];
  const peak = Math.max(...work.get(name).runs.map((run) => run.megabytes));
  const ratio = own < other ? `${(other / own).toFixed(1)}× as fast` : `${(own / other).toFixed(2)}× the time`;
  console.log(
    `| ${[title, duration(own), duration(other), ratio, peak ? `${Math.round(peak)} MB` : ""].join(" | ")} |`,
  );
}
