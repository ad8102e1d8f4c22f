import { createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { minesBet, moved } from "../bets.js";
import { dealproof, folder, sha256, shell, toLines } from "../support.js";

const [GOOD, RIGGED] = [toLines([minesBet(1)]), toLines([moved(minesBet(2))])];

/** A dice bet that matches. The roll is the first four bytes of the HMAC, as a share of 10,001 hundredths. */
function dice(clientSeed) {
  const word = createHmac("sha256", "oak").update(`${clientSeed}:4:0`).digest().readUInt32BE();
  const result = Math.floor((word / 2 ** 32) * 10_001) / 100;
  const flags = { "server-seed": "oak", hash: sha256("oak"), "client-seed": clientSeed, nonce: 4, result };
  return ["verify", "stake/dice", ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)])];
}

test.each(["-Vq7", "--version", "-h", "--help"])("the client seed %s is a seed", (seed) => {
  const { status, stdout } = dealproof([...dice(seed), "--format", "json"]);
  expect([status, JSON.parse(stdout).verdict]).toEqual([0, "match"]);
});

describe("a flag that takes one value", () => {
  test.each([
    ["--result", "7.77", dice("elm")],
    ["--hash", sha256("ash"), dice("elm")],
    ["--client-seed", "", dice("elm")],
    ["--jobs", "2", ["batch", "-", "--jobs=1"]],
    ["--format", "text", ["seed", "--format", "json"]],
  ])("%s is refused with two values", (flag, value, [command, ...rest]) => {
    const run = dealproof([command, flag, value, ...rest], { input: GOOD });
    expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(`${flag} takes one value`) });
  });

  test("may be given the same value twice", () => {
    expect(dealproof([...dice("elm"), "--nonce=4", "--client-seed", "elm"]).status).toBe(0);
  });
});

describe("a file named like a flag", () => {
  test.each(["-Vb.jsonl", "-h", "--help", "--strict", "--output=b.jsonl"])("%s is not passed over", (name) => {
    const run = shell("dealproof batch *", { cwd: folder({ "a.jsonl": GOOD, [name]: RIGGED }) });
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(`write ./${name}`) });
  });

  test.each([
    [["-h"], 2],
    [["./-h"], 1],
    [["--", "-h"], 1],
  ])("batch %j exits %d", (args, status) => {
    expect(dealproof(["batch", ...args], { cwd: folder({ "-h": RIGGED }) }).status).toBe(status);
  });
});

test.each([
  ["--version", 0],
  ["--help", 0],
  ["batch --help", 0],
  ["help batch", 0],
  ["batch -V", 2],
  ["batch log.jsonl -h", 2],
  ["verify --help --result 1", 2],
  ["-V batch log.jsonl", 2],
])("dealproof %s exits %d", (call, status) => {
  expect(dealproof(call.split(" ")).status).toBe(status);
});
