import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { annotation } from "../../action/commands.js";
import { readInputs } from "../../action/inputs.js";
import { fixture, folder, ROOT, toLines, vectors } from "../support.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const ACTION = read(ROOT, "action.yml");
const DEALER = read(ROOT, "examples/dealer.py");
const WORKFLOW = read(ROOT, "examples/workflow.yml");
const [HAND] = vectors("poker");

/** Runs the action's last step as GitHub would. `obeyed` are the lines that the runner would read for commands. */
function runAction(cwd, inputs) {
  const script = [...ACTION.matchAll(/^ {6}run: (.*)$/gm)].at(-1)[1];
  const runner = folder({ outputs: "", summary: "" });
  const env = {
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_WORKSPACE: cwd,
    GITHUB_OUTPUT: join(runner, "outputs"),
    GITHUB_STEP_SUMMARY: join(runner, "summary"),
    DEALPROOF_INPUTS: JSON.stringify(inputs),
  };
  const { status, stdout, stderr } = spawnSync("bash", ["-e", "-c", script], {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  const obeyed = stdout.replace(/^::stop-commands::(.+)\n[\s\S]*?^::\1::\n/gm, "").trimEnd();
  const outputs = Object.fromEntries([...read(runner, "outputs").matchAll(/(.+)=(.*)/g)].map((line) => line.slice(1)));
  return {
    status,
    stdout,
    outputs,
    summary: read(runner, "summary"),
    obeyed: obeyed.split(/[\r\n]/),
    junit: () => read(cwd, "dealproof-junit.xml"),
  };
}

describe("the worked example", () => {
  const [, block] = /@COMMIT\n +with:\n((?: {10}.*\n)+)/.exec(WORKFLOW);
  const inputs = Object.fromEntries([...block.matchAll(/(\S+): (.*)/g)].map(([, name, value]) => [name, value]));
  const deal = (dealer) => folder({ "examples/dealer.py": dealer });

  test("is green as written", () => {
    const { status, obeyed, junit } = runAction(deal(DEALER), inputs);
    expect([status, obeyed]).toEqual([0, [expect.stringMatching(/^match: \d\d match, 0 mismatch, 0 unverified$/)]]);
    expect(junit()).toContain('failures="0" errors="0"');
  });

  test("goes red when the dealer pays less", () => {
    const { status, obeyed, junit } = runAction(deal(DEALER.replace("0.999", "0.998")), inputs);
    expect(status).toBe(1);
    expect(obeyed[0]).toMatch(/^::error title=MISMATCH \(payout-differs\)::id 1: an ordinary round: /);
    expect(junit()).toContain("payout-differs");
  });

  test("may use every input of the action, and no other", () => {
    const names = [...ACTION.split("\noutputs:")[0].matchAll(/^ {2}(\S+):$/gm)].map(([, name]) => name);
    const all = Object.fromEntries(names.map((name) => [name, "true"]));
    expect(() => readInputs({ typo: "" })).toThrow(/takes/);
    expect(readInputs({ ...all, run: "" }).flags).toHaveLength(names.length - 3);
    expect(() => readInputs(all)).toThrow("files does not go with run");
    expect(() => readInputs({ ...inputs, seeds: "seeds.csv" })).toThrow("seeds does not go with run");
  });
});

describe("the job", () => {
  test("passes on a hand history with its seeds", () => {
    const cwd = folder();
    const inputs = { files: `${fixture("sample/hands.txt")}\n`, seeds: fixture("sample/seeds.csv"), from: "" };
    expect(runAction(cwd, { ...inputs, scheme: "poker/chacha20", junit: "out/a.xml" }).status).toBe(0);
    expect(read(cwd, "out/a.xml")).toContain('failures="0" errors="0"');
  });

  test.each([
    ["an unverified record", [{ ...HAND, serverSeed: "" }], {}, 3, "title=unverified (no-seed)"],
    ["a serious warning under strict", [HAND, HAND], { strict: "true" }, 1, "repeated-round"],
    ["an empty log", [], {}, 2, "the file is empty"],
    ["a missing second file", [HAND], { files: "log.jsonl\nlost.jsonl" }, 2, "lost.jsonl"],
    ["no files", [HAND], { files: " \n" }, 2, "files is empty"],
    ["a switch that is neither true nor false", [HAND], { strict: "yes" }, 2, "true or false"],
    ["a misspelt input", [HAND], { commitment: "saved.csv" }, 2, "no input commitment"],
    ["a JUnit file that would overwrite the log", [HAND], { junit: "log.jsonl" }, 2, "overwrite"],
  ])("fails on %s", (_name, records, inputs, exitCode, said) => {
    const cwd = folder({ "log.jsonl": toLines(records) });
    const { status, stdout, obeyed, outputs } = runAction(cwd, { files: "log.jsonl", ...inputs });
    expect([status, outputs["exit-code"]]).toEqual([exitCode, String(exitCode)]);
    expect(stdout).toContain(said);
    expect(obeyed.at(-1)).toMatch(/^::error title=dealproof::/);
  });

  test("annotates a MISMATCH first, however many unverified records precede it, and publishes the totals", () => {
    const records = [...Array(60).fill({ ...HAND, result: [] }), { ...HAND, handId: "5" }];
    const { obeyed, outputs, summary } = runAction(folder({ "log.jsonl": toLines(records) }), { files: "log.jsonl" });
    expect(obeyed).toHaveLength(51);
    expect(obeyed[0]).toContain("line=61,title=MISMATCH");
    expect(outputs).toEqual({ verdict: "MISMATCH", "exit-code": "1", match: "0", mismatch: "1", unverified: "60" });
    expect(summary).toMatch(/^### dealproof: MISMATCH\n.*\| 0 \| 1 \| 60 \|\n$/s);
    for (const name of Object.keys(outputs)) expect(ACTION).toContain(`{{ steps.check.outputs.${name} }}`);
  });
});

describe("text stays data", () => {
  test("no expression but the inputs' one, in the environment, stands in the action's steps", () => {
    expect(ACTION.split("\nruns:")[1].match(/^.*\$\{\{/gm)).toEqual([
      expect.stringMatching(/^ +DEALPROOF_INPUTS: ...$/),
    ]);
  });

  test.each([{ files: "--help" }, { files: "--version" }, { scheme: "--version" }, { files: "$(touch made)" }])(
    "%j is no flag and no code",
    (inputs) => {
      const cwd = folder({ "log.jsonl": toLines([HAND]) });
      const { status, stdout } = runAction(cwd, { files: "log.jsonl", ...inputs });
      expect(status).toBe(2);
      expect(stdout).toContain(Object.values(inputs)[0]);
      expect(existsSync(join(cwd, "made"))).toBe(false);
    },
  );

  test("a log cannot issue a workflow command", () => {
    const text = "x\n::notice::a\r::notice::b ##[notice]c %0A";
    const records = [
      { ...HAND, id: text, result: [] },
      { ...HAND, handId: text, serverSeed: "" },
    ];
    const { stdout, obeyed } = runAction(folder({ "a,b:c.jsonl": toLines(records) }), { files: "a,b:c.jsonl" });
    expect(stdout).toContain("::stop-commands::");
    expect(obeyed).toHaveLength(3);
    for (const line of obeyed) expect(line).toMatch(/^::error (file=a%2Cb%3Ac.jsonl,line=\d,)?title=[\w ()-]+::/);
  });

  test("data and properties are escaped as the runner unescapes them", () => {
    expect(annotation("5%\r\n:,\u001b", { file: "%\n:,", line: undefined })).toBe(
      "::error file=%25%0A%3A%2C::5%25%0D%0A:, ",
    );
  });
});
