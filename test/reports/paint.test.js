import { afterEach, expect, test, vi } from "vitest";
import { paintFor } from "../../src/node/output.js";
import { paintVerdict } from "../../src/reports/text.js";

vi.mock("node:fs", async (original) => ({
  ...(await original()),
  fstatSync: () => ({ isCharacterDevice: () => true }),
}));
afterEach(() => vi.unstubAllGlobals().unstubAllEnvs());

test.each([
  ["a terminal", true, "", undefined, "\x1b[31m\x1b[1mMISMATCH\x1b[22m\x1b[39m"],
  ["a terminal with NO_COLOR", true, "1", undefined, "MISMATCH"],
  ["a file written from a terminal", true, "", "report.txt", "MISMATCH"],
  ["another device", false, "", undefined, "MISMATCH"],
])("a verdict for %s", async (_, isTTY, noColour, path, expected) => {
  vi.stubEnv("NO_COLOR", noColour).stubEnv("TERM", "xterm");
  vi.stubGlobal("process", Object.create(process, { stdout: { value: { isTTY } } }));
  expect(paintVerdict("MISMATCH", await paintFor(path))).toBe(expected);
});
