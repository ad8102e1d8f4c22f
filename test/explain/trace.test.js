import { expect, test } from "vitest";
import { HAND, minesBet, typed, without } from "../bets.js";
import { dealproof, shell, vectors } from "../support.js";

const known = (scheme) =>
  without(
    vectors("known-answers").find((row) => row.scheme === scheme),
    "result",
  );

test.each([
  ["verify", minesBet(1, { serverSeed: "-it's %s \\n", clientSeed: "a\tb\n€ $x" }), 4],
  ["verify", without(HAND, "result"), 3],
  ["replay", known("duel/dice"), 1],
  ["replay", known("bcgame/video-poker"), 2],
  ["replay", { scheme: "sha256-counter/deck", serverSeed: "s" }, 51],
])("case %#: the commands that %s prints reproduce its digests", (command, record, digests) => {
  const steps = [
    ...dealproof([command, ...typed(record), "--trace"]).stdout.matchAll(
      /^ {2}(?:digest|stream) +(\w+)\n {2}\$ (.*)$/gm,
    ),
  ];
  expect(steps).toHaveLength(digests);
  const printed = shell(steps.map((step) => `${step[2]}; echo`).join("\n")).stdout.match(/[0-9a-f]{64,}/g);
  expect(printed).toEqual(steps.map((step) => step[1]));
});

test("each draw and swap is that of the worked example", () => {
  const { stdout } = dealproof(["replay", ...typed(without(HAND, "result")), "--trace"]);
  expect(stdout).toContain(
    "draw below 52: word 072eb546 → 50, swap 51 and 50\ndraw below 51: word 74c8a9d9 → 39, swap 50 and 39",
  );
});
