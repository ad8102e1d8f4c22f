// `dealproof page`. test/browser/link.test.js opens what it writes.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dealproof, folder, ROOT } from "../support.js";

const mines = () => ({ ...JSON.parse(dealproof(["schemes", "hmac/mines", "--format", "json"]).stdout), name: "ours" });

test("the page differs from the released one in one line of data", () => {
  const cwd = folder({ "a.json": JSON.stringify(mines()) });
  const args = "page --scheme Stake/Dice --scheme a.json --output verify.html".split(" ");
  expect(dealproof(args, { cwd }).status).toBe(0);
  const [line] = /^<meta name="dealproof-schemes" content="[^"<>]*">\n/m.exec(
    readFileSync(join(cwd, "verify.html"), "utf8"),
  );
  expect(line).toMatch(/stake\/dice.*ours.*a\.json/);
  const rest = readFileSync(join(cwd, "verify.html"), "utf8").replace(line, "");
  expect(rest === readFileSync(join(ROOT, "dist/dealproof.html"), "utf8")).toBe(true);
});

test.each([
  ["stake/mynes", "stake/mines"],
  ["bad.json", "version is missing"],
  ["a.json b.json", "two of the schemes are called ours"],
  ["taken.json", "taken by a built-in"],
])("--scheme %s writes nothing", (schemes, message) => {
  const own = mines();
  const [text, taken] = [own, { ...own, name: "stake/mines" }].map((one) => JSON.stringify(one));
  const cwd = folder({ "a.json": text, "b.json": text, "bad.json": "{}", "taken.json": taken });
  const { status, stderr } = dealproof(`page --scheme ${schemes} --output verify.html`.split(" "), { cwd });
  expect([status, stderr, existsSync(join(cwd, "verify.html"))]).toEqual([2, expect.stringContaining(message), false]);
});
