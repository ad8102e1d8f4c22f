// The commitments, values and sources that a scheme file may name, as docs/scheme-files.md lists them.
import { expect, test } from "vitest";
import { definitionOf, edited, thrown } from "./support.js";

const { source } = definitionOf("hmac/deck");
const sourceWith = (parts) => ({ source: { ...source, ...parts } });
const big = (kind, more) => ({ draw: { kind, byteOrder: "big", ...more } });
const join = (more) => ({
  values: { all: { kind: "join", field: "clientSeeds", sort: "seed", item: "{seed}", separator: ",", ...more } },
});
const chain = (hash) => ({ commitment: { kind: "chain", chains: [{ firstRound: 1, base: 0, step: "text", hash }] } });

test.each([
  { stream: { kind: "splitmix64", seed: { template: "{serverSeed}{clientSeed}{nonce}" } } },
  { stream: { kind: "arc4", key: "{serverSeed}{clientSeed}{nonce}" }, draw: { kind: "seedrandom" } },
  big("reject-max", { bits: 32 }),
  big("float-mod", { bits: 64 }),
  big("rand09"),
  big("go"),
  { shuffle: { kind: "up", top: "start" } },
  { shuffle: { kind: "grow" } },
])("a source may have %j", (parts) => {
  expect(edited("hmac/deck", sourceWith(parts)).definition.source).toMatchObject(parts);
});

test("a list of seeds may be sorted by the seeds", () => {
  expect(edited("oss/rsdp", {}).definition.values.all.sort).toBe("seed");
});

test.each([
  [/message must be at most 1000/, { commitment: { kind: "sha256", message: "{serverSeed}".padEnd(1001) } }],
  [/separator must be at most 100/, join({ separator: ",".repeat(101) })],
  [/field must be a name of letters/, join({ field: "1st" })],
  [/field must be a name of letters/, join({ field: "all seeds" })],
  [/hash must be 64 hex digits in lower case/, chain(`0x${"a".repeat(64)}`)],
  [/hash must be 64 hex digits in lower case/, chain("a".repeat(65))],
])("file %# is refused with %s", (rule, parts) => {
  expect(thrown(() => edited("hmac/deck", parts)).message).toMatch(rule);
});
