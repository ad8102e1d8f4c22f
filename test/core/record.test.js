import { describe, expect, test } from "vitest";
import { encode } from "../../src/core/encodings.js";
import { CLIENT_SEED, HAND_ID, NONCE } from "../../src/core/fields.js";
import { attempt, quote } from "../../src/core/problem.js";
import { choiceField, hashedText, hashField, isObject, isPlaceholder, toWhole } from "../../src/core/record.js";
import { compileTemplate } from "../../src/core/template.js";

/** A step's value, or the reason why it has none. */
function outcome(step) {
  const value = attempt(step);
  return value?.code ?? value;
}
const each = (values, step) => values.map((value) => outcome(() => step(value)));
const expectEach = (values, step, expected) => expect(each(values, step)).toEqual(values.map(() => expected));

describe("a nonce", () => {
  const nonce = (value) => hashedText({ nonce: value }, NONCE);

  test("has one spelling, and keeps every digit", () => {
    expectEach([70, 70n, "70", "0070", "70.0", "70,00", " 70 "], nonce, "70");
    expectEach([0, "0", "000", "0.0"], nonce, "0");
    expect(each(["18446744073709551615", "1001.0"], nonce)).toEqual(["18446744073709551615", "1001"]);
  });

  test("that is no whole number is refused", () => {
    expectEach([2 ** 53, 1.5, -1, true, [7], "7.000", "7.5", "x7", "7x", "1e3", "+7", " "], nonce, "bad-field");
    expectEach(["/", ":", "1/", "1:", "٧"], nonce, "bad-field");
    expectEach(["1.23E+17", "12,5e+20", " 1E+21 "], nonce, "spreadsheet-number");
  });
});

describe("a seed or hand id", () => {
  test("is text as written", () => {
    const ids = ["007", " 7", "1e3", "a1E+5", "1E+5a", "é😀"];
    expect(each(ids, (handId) => hashedText({ handId }, HAND_ID))).toEqual(ids);
    const seeds = ["", "1E+5", null, "\uD83D", 1.5];
    expect(each(seeds, (clientSeed) => hashedText({ clientSeed }, CLIENT_SEED))).toEqual([
      "",
      "1E+5",
      "missing-field",
      "bad-seed",
      "bad-field",
    ]);
  });

  test("is told from a placeholder", () => {
    const masks = [
      "N/A",
      "na",
      " <Hidden> ",
      "[not revealed]",
      "unrevealed",
      "#N/A",
      "***",
      "—",
      "--",
      "seed not revealed",
      "ab…",
      "a...b",
      "1.2E+31",
    ];
    expectEach(masks, isPlaceholder, true);
    expectEach(["banana", "nada", "hidden gem", "a-b", "a*b", "a..b", "1e3", ""], isPlaceholder, false);
  });
});

describe("a field", () => {
  test("that is a hash has the right number of hex digits", () => {
    const hash = (value) => hashField(value, "hash", 4);
    expectEach(["00ab", " 0X00AB\n"], hash, "00ab");
    expectEach(["0ab", "000ab", "00ag", "000xab", 1234, ["00ab"]], hash, "bad-hash");
    const messages = ["0ab", "0abx", "x0ab"].map((value) => attempt(() => hash(value)).message.split(";")[0]);
    expect(messages).toEqual(["hash has 3 hex digits", 'hash is "0abx"', 'hash is "x0ab"']);
  });

  test("that is a whole number may be text", () => {
    expectEach([12, "12", " 12.00 "], toWhole, 12);
    expectEach([1.5, "", "1e1", "0x1", "+1", "1.", "1.5", [1], "9007199254740993", true], toWhole, undefined);
  });

  test("that is a choice ignores case and punctuation", () => {
    const choose = (level) => choiceField({ level }, "level", ["very-hard", 10]);
    expect(each(["Very Hard", "10.0", "hard", ["very-hard"]], choose)).toEqual([
      "very-hard",
      10,
      "bad-field",
      "bad-field",
    ]);
  });

  test("is quoted briefly", () => {
    expect([7n, Number.NaN, "a", undefined].map(quote)).toEqual(["7", "NaN", '"a"', "undefined"]);
    expect(["a".repeat(78), "a".repeat(79)].map(quote)).toEqual([`"${"a".repeat(78)}"`, `"${"a".repeat(76)}...`]);
    expect(quote([1n, 2])).toBe('["1",2]');
    expect([{}, [], null, "a"].map(isObject)).toEqual([true, false, false, false]);
  });
});

describe("a template", () => {
  const bytes = (encoding) => (text) => Buffer.from(encode("field", text, encoding)).toString("hex");

  test("encodes a field as bytes, or refuses it", () => {
    expect(each(["00aB", "abc", "0g"], bytes("hex"))).toEqual(["00ab", "bad-seed", "bad-seed"]);
    expect(each(["258", "4294967295"], bytes("u32be"))).toEqual(["00000102", "ffffffff"]);
    expectEach(["4294967296", "x1", "1x", " 1", "-1"], bytes("u32be"), "bad-field");
    expect(each(["18446744073709551614", "18446744073709551616"], bytes("u64be"))).toEqual([
      "fffffffffffffffe",
      "bad-field",
    ]);
    expect([bytes("u64le")("258"), bytes("f64be")("2")]).toEqual(["0201000000000000", "4000000000000000"]);
  });

  test("names its fields, and is filled from the record and from computed values", () => {
    const template = compileTemplate("<{a}{counter}|{key}{b2}{counter:u32be}>", ["key", "counter"]);
    expect(template.slots.map(({ name }) => name)).toEqual(["a", "counter", "key", "b2", "counter"]);
    expect(template.slots.flatMap(({ field }) => field?.name ?? [])).toEqual(["a", "b2"]);
    const filled = template.fill({ a: "1", b2: "2", key: "the record's" }, { key: "K", counter: "7" });
    expect(Buffer.from(filled).toString()).toBe("<17|K2\0\0\0\x07>");
  });
});
