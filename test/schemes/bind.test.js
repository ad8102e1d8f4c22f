import { describe, expect, test } from "vitest";
import { applySettings, chooseScheme } from "../../src/batch/bind.js";
import { attempt } from "../../src/core/problem.js";
import { builtin } from "../../src/schemes/catalog.js";
import { definitionOf, edited, fresh } from "../core/support.js";

describe("the scheme that the user passes", () => {
  const chosen = (scheme, passed) => attempt(() => chooseScheme({ scheme }, passed));

  test("serves a record that names it, or the built-in that it copies", () => {
    const copy = edited("stake/mines", { name: "site/mines" });
    for (const name of [undefined, "site/mines", "stake/mines"]) expect(chosen(name, copy)).toBe(copy);
    for (const name of ["hmac/mines", "site/dice", 7]) expect(chosen(name, copy).code).toBe("scheme-conflict");
  });

  test("is no copy once any part differs", () => {
    for (const part of ["commitment", "source", "game"]) {
      const other = definitionOf(part === "game" ? "liqd/mines" : "duel/mines")[part];
      expect(chosen("stake/mines", edited("stake/mines", { [part]: other })).code).toBe("scheme-conflict");
    }
    expect(chosen("stake/mines", { ...builtin("stake/mines"), name: "hmac/mines" }).code).toBe("scheme-conflict");
  });

  test("is not needed by a record that names a built-in", () => {
    expect(chosen("duel/dice").name).toBe("duel/dice");
    expect(chosen("duel/dise").message).toMatch(/^there is no scheme "duel\/dise"; the nearest are duel\/dice/);
    expect(chosen(7).code).toBe("unknown-scheme");
  });
});

describe("a setting that the user passes", () => {
  test.each([
    ["stake/mines", "mines", "", 3, true],
    ["stake/mines", "mines", "3.0", 3, true],
    ["stake/mines", "mines", 30, "3.0", false],
    ["stake/mines", "rows", 8, 9, true],
    ["stake/mines", "nonce", "007", 7, true],
    ["stake/mines", "nonce", "9007199254740993", "9007199254740992", false],
    ["stake/mines", "serverSeedHash", "0xAB", "ab", true],
    ["stake/mines", "serverSeed", "AC", "ab", false],
    ["stake/mines", "clientSeed", undefined, "a", true],
    ["stake/mines", "clientSeed", "", "a", false],
    ["stake/mines", "clientSeed", "a b", "a,b", false],
    ["stake/dragon-tower", "difficulty", "Easy", "easy", true],
    ["stake/dragon-tower", "difficulty", "hard", "easy", false],
    ["poker/chacha20", "handId", "007", "7", false],
    ["poker/chacha20", "seats", [1, 2], "1, 2", true],
    ["poker/chacha20", "seats", [1, 23], "12,3", false],
    ["coinpoker/deck", "seeds", ["ab"], ["ab"], true],
    ["coinpoker/deck", "combinedSeed", "a-b", "ab", false],
  ])("in %s holds %s %j against %j", (name, field, own, passed, agrees) => {
    const bound = attempt(() => applySettings({ id: 1, [field]: own }, { [field]: passed }, fresh(name)));
    expect(bound.code ?? bound).toEqual(agrees ? { id: 1, [field]: passed } : "setting-conflict");
  });
});
