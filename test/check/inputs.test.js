// Opening inputs: the search for a mapping's paths must lose no record and no error, even on a pipe.
import { describe, expect, test } from "vitest";
import { eachEntry, loadJob, namesOf } from "../../src/check/inputs.js";
import { ReadError } from "../../src/readers/format.js";
import { count, diceBet, without } from "../bets.js";
import { toLines } from "../support.js";

const MAPPED = { mapping: { fields: { nonce: "round" } } };
const line = (round) => toLines([{ ...without(diceBet(round), "nonce"), round }]);
const UNMAPPED = toLines([without(diceBet(1), "nonce")]);
const PROSE = "Dear player, your history is attached.\n";

/** An input that gives these texts and throws these errors, in order. It counts how often it is opened. */
function input(parts, more) {
  const made = {
    name: "log",
    opened: 0,
    *chunks() {
      made.opened++;
      for (const part of parts) {
        if (part instanceof Error) throw part;
        yield Buffer.from(part);
      }
    },
    ...more,
  };
  return made;
}

async function noncesIn(inputs, job = MAPPED, nonces = []) {
  for await (const { record } of eachEntry(inputs, namesOf(job))) nonces.push(record.nonce && String(record.nonce));
  return nonces;
}

describe.each([true, false])("with inputs whose rereadable is %s", (rereadable) => {
  const file = (...parts) => input(parts, { rereadable });
  const inFolder = (...parts) => input(parts, { rereadable, optional: true });

  test("every record is read once, and a pipe is opened once", async () => {
    const log = file(...count(3, (n) => line(n + 1)));
    expect(await noncesIn([file(UNMAPPED), log])).toEqual([undefined, "1", "2", "3"]);
    expect(log.opened).toBe(rereadable ? 2 : 1);
  });

  test("the search ends at the first file that has the paths, and is not made without a mapping", async () => {
    const [second, plain] = [file(line(2)), file(UNMAPPED)];
    await noncesIn([file(line(1)), second]);
    await noncesIn([plain], {});
    expect([second.opened, plain.opened]).toEqual([1, 1]);
  });

  test("a path that no record has stops the run before any record", async () => {
    const nonces = [];
    await expect(noncesIn([inFolder(PROSE), file(UNMAPPED)], MAPPED, nonces)).rejects.toThrow(/round/);
    expect(nonces).toEqual([]);
  });

  test("a file that breaks off is reported as such, in a folder too", async () => {
    for (const open of [file, inFolder]) {
      await expect(noncesIn([open(UNMAPPED, new ReadError("cut short"))])).rejects.toThrow("log: cut short");
      await expect(noncesIn([open(UNMAPPED, new TypeError("a bug"))])).rejects.toThrow(TypeError);
    }
  });

  test("a file that is no history is passed over only in a folder", async () => {
    expect(await noncesIn([inFolder(PROSE), file(line(1))])).toEqual(["1"]);
    await expect(noncesIn([file(PROSE), file(UNMAPPED)])).rejects.toThrow(/^log: /);
  });
});

describe("a seeds file or a commitments file", () => {
  const { serverSeed, serverSeedHash } = diceBet(1);
  const load = (kind, ...files) => loadJob({ [kind]: files.map((rows) => input([toLines(rows)])) });

  test("gives its rows with their places, file after file", async () => {
    const { seeds } = await load("seeds", [{ serverSeedHash }, { serverSeed, result: [1] }], [{ serverSeed: "b" }]);
    expect(seeds).toEqual([
      { serverSeedHash, file: "log", line: 1 },
      { serverSeed, file: "log", line: 2 },
      { serverSeed: "b", file: "log", line: 1 },
    ]);
  });

  test("may hold SHA-512 hashes", async () => {
    expect((await load("commitments", [{ serverSeedHash: "a".repeat(128) }])).commitments).toHaveLength(1);
  });

  test.each([
    ["seeds", [{ serverSeedHash }], "log: no row has a serverSeed"],
    ["commitments", [{ serverSeedHash }, { clientSeed: "lucky" }], "log: line 2: the row has no hash"],
    ["commitments", [{ serverSeedHash: "a".repeat(96) }], "the hash has 96 hex digits; it must be 64"],
    ["commitments", [{ serverSeedHash: "a".repeat(127) }], "it must be 128"],
  ])("of %s is refused, case %#", async (kind, rows, words) => {
    await expect(load(kind, rows)).rejects.toThrow(words);
  });
});
