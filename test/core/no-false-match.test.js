// Every vector matches, and no built-in scheme still matches once one thing is spoiled.
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { CATALOG } from "../../src/schemes/catalog.js";
import { sha256, vectors } from "../support.js";
import { proof } from "./proof.js";
import { check, DECK, fresh, MATCH, namesOf, replay, upTo, verdictOf } from "./support.js";

const VECTORS = ["known-answers", "generic", "poker", "stake-more"].flatMap(vectors);
const OWN = { ownAnchors: true };
const GEMS = ["green", "purple", "yellow", "red", "cyan", "pink", "blue"];
const WORDS = [
  ["L", "R"],
  ["heads", "tails"],
  ["rock", "paper", "scissors"],
  ["orange", "green", "red"],
  ["lion", "cheetah", "elephant", "crocodile", "rhino", "penguin"],
  ["wild", "scatter", "samurai", ...upTo(9).map((n) => `s${n + 1}`)],
];
const SETTINGS = {
  mines: [1, 2, 3, 13, 15],
  moles: [1, 2, 6],
  bars: [1, 2, 5],
  grid: [25, 36, 49, 64],
  rows: [8, 9, 15, 16],
  segments: [10, 20, 50],
  difficulty: ["easy", "medium", "hard", "expert"],
};

/** The path to each card, tile or number in a result. */
const leaves = (value) =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, part]) => leaves(part).map((path) => [key, ...path]))
    : [[]];

function change(value, [key, ...rest], other) {
  if (key === undefined) return other(value);
  return Object.assign(structuredClone(value), { [key]: change(value[key], rest, other) });
}

/** The nearest wrong values: the next and the last of its kind. */
function neighbour(value, by, decimals = 0) {
  if (typeof value === "number") return Number((value + by / 10 ** decimals).toFixed(decimals));
  const kind = [DECK, GEMS, ...WORDS].find((list) => list.includes(value));
  return kind.at((kind.indexOf(value) + by) % kind.length);
}

// rooms.test.js covers these.
const ELSEWHERE = ["rooms", "casinos"].flatMap(vectors).map(({ scheme }) => scheme);

describe.each(CATALOG.map((entry) => entry.name).filter((name) => !ELSEWHERE.includes(name)))("%s", (name) => {
  const rows = () => (name === "coinpoker/deck" ? [proof()] : VECTORS.filter((row) => row.scheme === name));
  // One row of each form: a list, a deal, Omaha.
  const samples = () => [
    ...new Map(
      rows()
        .reverse()
        .map((row) => [row.game, row]),
    ).values(),
  ];

  test("matches every vector", () => {
    const scheme = fresh(name);
    expect(rows().length).toBeGreaterThan(0);
    expect(rows().map((row) => verdictOf(row, scheme, OWN))).toEqual(rows().map(() => MATCH));
  });

  test("matches no result with one part changed", () => {
    const scheme = fresh(name);
    for (const row of samples()) {
      const spoiled = leaves(row.result).flatMap((path, n, all) =>
        (all.length > 20 ? [n % 2 ? 1 : -1] : [1, -1]).map((by) =>
          change(row.result, path, (value) => neighbour(value, by, scheme.definition.game.decimals)),
        ),
      );
      const verdicts = spoiled.map((result) => check({ ...row, result }, scheme, OWN).verdict);
      expect(spoiled.filter((_, n) => verdicts[n] === "match")).toEqual([]);
      expect(verdicts.length).toBeGreaterThan(1);
    }
  });

  test("matches no record with an input changed that alters the result", () => {
    const scheme = fresh(name);
    const [row] = samples().slice(-1);
    const others = upTo(3).map((n) => sha256(String(n)));
    const choices = {
      ...SETTINGS,
      serverSeed: others,
      clientSeed: others,
      nonce: [1001, 1002, 1003],
      beaconSignature: others.map((hash) => hash.padEnd(96, "0")),
      handId: [`0${row.handId}`, `${row.handId} `],
      seeds: others.map((seed) => [seed]),
      initialDeck: [row.initialDeck?.toReversed()],
      openings: [row.openings?.slice(1)],
    };
    // A beacon's round is not hashed. Its signature vouches for it.
    for (const field of namesOf(scheme.needs).filter((name) => name !== "beaconRound")) {
      const records = choices[field].map((value) => ({ ...row, [field]: value, shuffledDeck: "", combinedSeed: "" }));
      // A new seed comes with its own hash, so that only the result can give it away.
      for (const record of field === "serverSeed" ? records : []) {
        record.serverSeedHash = sha256(
          /^duel|^bustabit/.test(name) ? Buffer.from(record[field], "hex") : record[field],
        );
      }
      const rebuilt = (record) => replay({ ...record, held: undefined, actions: undefined }, scheme);
      const altered = records.filter((record) => !isDeepStrictEqual(rebuilt(record), rebuilt(row)));
      expect(altered.length, field).toBeGreaterThan(0);
      for (const record of altered) expect(check(record, scheme, OWN).verdict, field).not.toBe("match");
    }
    const commitment = row.combinedSeed ? "combinedSeed" : "serverSeedHash";
    expect(check({ ...row, [commitment]: others[0] }, scheme, OWN).verdict).not.toBe("match");
  });

  test("is unverified without a required field, or with an empty result", () => {
    const scheme = fresh(name);
    const chain = scheme.definition.commitment.kind === "chain";
    const optional = [
      "held",
      "actions",
      "game",
      "combinedSeed",
      "shuffledDeck",
      ...(chain ? ["clientSeed", "nonce"] : []),
    ];
    const known = [...Object.keys(SETTINGS), "serverSeed", "serverSeedHash", "clientSeed", "nonce", "handId", "result"];
    for (const row of samples()) {
      const fields = [...known, "button", "seats", "initialDeck", "seeds", "openings"].filter((field) => field in row);
      expect(namesOf(scheme.fields)).toEqual(expect.arrayContaining(fields));
      for (const field of fields.filter((one) => !optional.includes(one) && !(chain && one === "serverSeedHash"))) {
        for (const nothing of field === "clientSeed" ? [undefined, null] : [undefined, null, ""]) {
          const reason = {
            serverSeed: chain ? "no-round-hash" : "no-seed",
            serverSeedHash: "no-hash",
            result: "no-result",
          }[field];
          expect(verdictOf({ ...row, [field]: nothing }, scheme, OWN), field).toBe(
            `unverified ${reason ?? "missing-field"}`,
          );
        }
      }
      const hollow = JSON.parse(JSON.stringify(row.result, (_, value) => (Array.isArray(value) ? [] : value)));
      for (const result of [[], {}, " ", [[]], [null], false, ...(typeof hollow === "object" ? [hollow] : [])]) {
        expect(check({ ...row, result }, scheme, OWN).verdict, JSON.stringify(result)).toBe("unverified");
      }
    }
  });
});
