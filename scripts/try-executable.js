import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BET = ["hmac/mines", "--server-seed", "dealproof example seed", "--client-seed", "lucky", "--mines", "5"];
const HASH = "e2a0b910bc6d77a4f23763d51570dc96929d27cc5adbebb062d4fc10530ed6c7";
const ROUNDS = 40_000;

/** Runs the executable with no Node on PATH. pkg reports success even when it has made a plain copy of Node. */
export function tryExecutable(executable) {
  const cwd = mkdtempSync(join(tmpdir(), "dealproof-executable-"));
  const run = (exitCode, args, settings) => {
    const env = { PATH: cwd, ...settings };
    const ran = spawnSync(executable, args, { cwd, env, encoding: "utf8", maxBuffer: 1 << 28 });
    assert.equal(ran.status, exitCode, `the executable's ${args[0]} exited ${ran.status}: ${ran.error ?? ran.stderr}`);
    return ran;
  };
  try {
    const verify = ["verify", ...BET, "--hash", HASH, "--nonce", "1", "--result"];
    assert.match(run(0, [...verify, "11,18,21,22,23"]).stdout, /^match/m);
    assert.match(run(1, [...verify, "11,18,21,22,24"]).stdout, /^MISMATCH/m);

    const log = join(cwd, "log.jsonl");
    run(0, ["replay", ...BET, "--nonce", `1..${ROUNDS}`, "--format", "jsonl", "--output", log]);
    assert.ok(statSync(log).size > 2 << 20, "the log is too small to be worth threads");
    writeFileSync(log, readFileSync(log, "utf8").replace("lucky", "other"));
    const { stdout, stderr } = run(1, ["batch", log, "--jobs", "2", "--format", "json"], { NODE_DEBUG: "worker" });
    assert.deepEqual(JSON.parse(stdout).summary, { match: ROUNDS - 1, mismatch: 1, unverified: 0 });
    assert.match(stderr, /^WORKER /m, "the batch started no thread");
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
