// A result that differs may be the fault of an input. Plain damage gives unverified, and a mere suspicion gives a note.
import { expect, test } from "vitest";
import { otherExplanations, refuseDoubtfulInputs } from "../../src/core/doubts.js";
import { CLIENT_SEED, HAND_ID, hashedField, NONCE } from "../../src/core/fields.js";
import { attempt } from "../../src/core/problem.js";
import { CLIENT_SEEDS } from "../../src/core/seed-list.js";
import { sha256 } from "../support.js";
import { SEEDS, thrown } from "./support.js";

const notesOn = (field, value) => otherExplanations({ ...SEEDS, [field.name]: value }, [field]);

test.each([
  [CLIENT_SEED, "N/A", 'the client seed "N/A" looks like a placeholder'],
  [CLIENT_SEED, "1.5E+20", 'the client seed "1.5E+20" was changed by a spreadsheet'],
  [CLIENT_SEEDS, ["fine", "***"], `the player's seed "***" looks like a placeholder`],
])("a damaged seed is named, case %#", (field, value, words) => {
  const refusal = thrown(() => refuseDoubtfulInputs({ [field.name]: value }, [field]));
  expect([refusal.code, refusal.message]).toEqual(["bad-seed", expect.stringContaining(words)]);
});

test("text that a spreadsheet may have rounded, or made a date of, gets a note", () => {
  for (const text of ["1234567890123450", "123456789012345000", "2-Jan", "12-Jan", "Jan-24"]) {
    for (const field of [CLIENT_SEED, HAND_ID, hashedField("salt")]) {
      const words = `the ${field.label.toLowerCase()} looks as if a spreadsheet has changed it`;
      expect(notesOn(field, text), text).toEqual([expect.stringContaining(words)]);
    }
  }
});

test("other text gets none, and neither does a nonce", () => {
  const numbers = ["100", "1234567890123456", "x1234567890123450", "1234567890123450x"];
  for (const text of [...numbers, "123-Jan", "2-January", "xJan-24", "Jan-2024", "lucky"]) {
    expect(notesOn(CLIENT_SEED, text), text).toEqual([]);
  }
  expect(notesOn(NONCE, "1234567890123450")).toEqual([]);
});

test("a list of seeds may lack one", () => {
  expect(notesOn(CLIENT_SEEDS, ["one"])).toEqual([expect.stringContaining("every player's seed is listed")]);
});

test("a seed that looks like a hash may be the hash, but only when no hash is given", () => {
  const serverSeed = sha256("seed");
  expect(otherExplanations({ serverSeed }, [])).toEqual([expect.stringMatching(/not its hash.*rotate your seed pair/)]);
  for (const record of [{ serverSeed, serverSeedHash: sha256(serverSeed) }, { serverSeed: `${serverSeed}0` }]) {
    expect(otherExplanations(record, [])).toEqual([]);
  }
});

test("a spreadsheet's error stands for a seed only when it is the whole cell", () => {
  const isDoubted = (clientSeed) => attempt(() => refuseDoubtfulInputs({ clientSeed }, [CLIENT_SEED])) !== undefined;
  expect(["#NAME?", "#VALUE!", " #DIV/0! ", "Err:502"].filter((text) => !isDoubted(text))).toEqual([]);
  expect(["my#NAME?", "#VALUE!x", "#WINNER", "#1!", "Err:5"].filter(isDoubted)).toEqual([]);
});
