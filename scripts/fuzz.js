// Runs the tests of damaged files on many more files than `npm test` does. FUZZ_RUNS and FUZZ_SEED choose others.
import { spawnSync } from "node:child_process";

const args = ["node_modules/vitest/vitest.mjs", "run", "--project", "main", "test/readers/damage.test.js"];
const env = { ...process.env, FUZZ_RUNS: process.env.FUZZ_RUNS || "3000" };
process.exitCode = spawnSync(process.execPath, args, { env, stdio: "inherit" }).status ?? 1;
