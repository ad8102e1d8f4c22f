import { expect, test } from "vitest";
import { dealproof, folder } from "../support.js";

const names = (...args) =>
  JSON.parse(dealproof(["schemes", ...args, "--format", "json"]).stdout).map((one) => one.name);

test("the list names every scheme under its operator, within 100 columns", () => {
  const lines = dealproof(["schemes"]).stdout.split("\n");
  for (const name of names()) {
    const above = lines.slice(
      0,
      lines.findIndex((line) => line.startsWith(`  ${name} `)),
    );
    expect(above.findLast((line) => /^\S/.test(line))).toBe(name.split("/")[0]);
  }
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
});

test("an operator or a game narrows the list, in any spelling", () => {
  expect(names("BC.Game")).toEqual(names().filter((name) => name.startsWith("bcgame/")));
  expect(names("dice")).toEqual(expect.arrayContaining(["stake/dice", "stake/prime-dice", "duel/dice"]));
  expect(names("Dragon Tower")).toEqual(["stake/dragon-tower"]);
  expect(dealproof(["schemes", "moles"]).stdout).toContain("unconfirmed: where each hole is on screen");
});

test("a folder with an operator's name does not hide the operator", () => {
  expect(dealproof(["schemes", "stake"], { cwd: folder({ "stake/bets.json": "[]" }) }).status).toBe(0);
});

test.each([
  ["stak", "stake"],
  ["minse", "mines"],
  ["stake/chiken", "stake/chicken"],
])("%s suggests %s", (typed, meant) => {
  expect(dealproof(["schemes", typed])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`the nearest are ${meant},`),
  });
});
