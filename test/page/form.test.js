// The form of every built-in scheme, without a browser. test/browser works the real page.
import { expect, test } from "vitest";
import { plainContext } from "../../src/core/rebuild.js";
import { exampleOf } from "../../src/page/bet.js";
import { betControls, isPasted, resultControls, wagerControls } from "../../src/page/form/controls.js";
import { toRecord, toTyped } from "../../src/page/form/record.js";
import { wordingFor } from "../../src/page/words.js";
import { allBuiltins, builtin } from "../../src/schemes/catalog.js";
import { diceBet } from "../bets.js";
import { check, MATCH, verdictOf } from "../core/support.js";
import { vectors } from "../support.js";

const TYPED = allBuiltins().filter((scheme) => !isPasted(scheme));

test.each(TYPED)("the example of $name matches when it is typed, and no box needs JSON", (scheme) => {
  const typed = toTyped(scheme, exampleOf(scheme));
  expect(verdictOf(toRecord(scheme, typed), scheme, { ...plainContext(), ownAnchors: true })).toBe(MATCH);
  expect([...typed.values()].join("\n")).not.toMatch(/^[[{]|\[object/m);
  const controls = [betControls, resultControls, wagerControls].flatMap((part) => part(scheme, typed));
  const words = controls.flatMap(({ label, help = "" }) => [label, help]);
  expect(words.join("\n")).not.toMatch(/JSON|\{"|\[\[|--[a-z]|\b[a-z]+[A-Z]/);
  expect(new Set(controls.map(({ label }) => label)).size).toBe(controls.length);
});

test("the page names a field by its box, and offers no flag", () => {
  const scheme = builtin("stake/dice");
  const { message } = check({ ...diceBet(1), serverSeedHash: "abc" }, scheme, { wording: wordingFor(scheme) });
  expect(message).toMatch(/^“Server seed \(hashed\)” has 3 hex digits/);
  const round = { ...vectors("known-answers").find((one) => one.scheme === "stake/crash") };
  expect(check(round, undefined, { wording: wordingFor(undefined) })).toMatchObject({
    reason: "own-anchor",
    message: expect.not.stringContaining("--"),
  });
});
