import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { writeAll } from "../../src/commands/reporting.js";
import { ClosedPipe } from "../../src/node/errors.js";
import { stdout } from "../../src/node/output.js";
import { minesBet } from "../bets.js";
import { dealproof, folder, shell, toLines } from "../support.js";

const LOG = toLines([minesBet(1)]);
const read = (...path) => readFileSync(join(...path), "utf8");
const modeOf = (...path) => statSync(join(...path)).mode & 0o777;

test.each(["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"])("--output %s adds to a log", (redirection) => {
  const cwd = folder({ bets: LOG, log: "earlier\n" });
  expect(shell(`dealproof batch bets --output ${redirection} log`, { cwd }).status).toBe(0);
  expect(read(cwd, "log")).toMatch(/^earlier\n.*\nmatch\n$/s);
});

test.each([0o600, 0o640, 0o666])("a replaced file keeps the mode %d", async (mode) => {
  const path = join(folder({ report: "old" }), "report");
  chmodSync(path, mode);
  await writeAll(path, "new");
  expect([read(path), modeOf(path)]).toEqual(["new", mode]);
});

test("a seed file is private, whether it is new or not", () => {
  const cwd = folder({ old: "" });
  chmodSync(join(cwd, "old"), 0o644);
  shell("umask 022; dealproof seed --output new; dealproof seed --output old", { cwd });
  expect([modeOf(cwd, "new"), modeOf(cwd, "old")]).toEqual([0o600, 0o600]);
});

describe("a run that ends with exit 2", () => {
  const files = { "cut.gz": gzipSync(LOG).subarray(0, -4), old: "yesterday" };

  test.each(["csv", "junit"])("leaves an old %s report as it was", (format) => {
    const cwd = folder(files);
    const run = dealproof(["batch", "cut.gz", "--format", format, "--output", "old"], { cwd });
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("old is left as it was") });
    expect([read(cwd, "old"), readdirSync(cwd)]).toEqual(["yesterday", ["cut.gz", "old"]]);
  });

  test("says in its CSV that it is partial", () => {
    const cwd = folder(files);
    expect(dealproof(["batch", "cut.gz", "--format", "csv", "--output", "new"], { cwd }).status).toBe(2);
    expect(read(cwd, "new")).toMatch(/\nmatch,.*\nerror,,this report is partial: .*truncated,,,cut.gz,,,,,\n$/);
  });
});

test.each(["EPIPE", "EOF"])("%s means that the reader has gone", async (code) => {
  const write = vi.spyOn(process.stdout, "write").mockImplementation((_text, done) => done({ code }));
  onTestFinished(() => write.mockRestore());
  await expect(stdout.write("x".repeat(5000))).rejects.toBeInstanceOf(ClosedPipe);
});
