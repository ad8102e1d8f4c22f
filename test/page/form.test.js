// The form of every built-in scheme, without a browser. test/browser works the real page.
import { expect, test } from "vitest";
import { plainContext } from "../../src/core/rebuild.js";
import { betControls, isPasted, resultControls, wagerControls } from "../../src/page/form/controls.js";
import { exampleOf } from "../../src/page/form/example.js";
import { toRecord, toTyped } from "../../src/page/form/record.js";
import { reword } from "../../src/page/words.js";
import { allBuiltins, builtin } from "../../src/schemes/catalog.js";
import { MATCH, verdictOf } from "../core/support.js";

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

test.each([
  ["serverSeedHash has 3 hex digits", "“Server seed (hashed)” has 3 hex digits"],
  ["it names no scheme; pass --scheme, or try `dealproof identify`", "it names no scheme"],
  ["the format is not known (see --column and --from)", "the format is not known"],
  ["it fits under the scheme duel/dice", "it fits under the scheme Duel · Dice"],
  ['clientSeed is "clientSeed; --set stake/dice"', '“Client seed” is "clientSeed; --set stake/dice"'],
])("the page rewords %s", (message, reworded) => {
  expect(reword(message, builtin("stake/dice"))).toBe(reworded);
});
