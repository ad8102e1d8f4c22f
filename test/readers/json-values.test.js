// What JSON.parse would lose without a word: a key that is given twice, and the digits of a number.
import { expect, test } from "vitest";
import { parseJson, parseKeepingDigits } from "../../src/readers/formats/json-value.js";
import { refuseLarge } from "../../src/readers/limits.js";
import { thrown, words } from "../core/support.js";
import { entriesOf } from "./split-support.js";

test.each([
  '{"nonce" :1,"nonce":2}',
  '{"picks":[7],"nonce":1,"nonce":2}',
  '{"time":"10:30","nonce":1,"nonce":2}',
  '[{"nonce":1,"nonce":2}]',
])("%s gives a key twice, and is refused", (text) => {
  const { reason, message } = thrown(() => parseJson(text));
  expect([reason, message]).toEqual(["conflicting-fields", expect.stringContaining('"nonce"')]);
});

test.each([
  ["lists", "[", "]"],
  ["objects", '{"a":', "}"],
])("%s may be nested 32 deep, and no deeper", (_kind, open, close) => {
  const nested = (depth) => `${open.repeat(depth)}null${close.repeat(depth)}`;
  expect(parseJson(nested(32))).toEqual(JSON.parse(nested(32)));
  expect(thrown(() => parseJson(nested(33))).reason).toBe("over-limit");
});

test("a record may have 1,048,576 characters, and no more", () => {
  expect(() => refuseLarge({ length: 1_048_576 })).not.toThrow();
  expect(() => refuseLarge({ length: 1_048_577 })).toThrow("limit of 1 MiB");
});

test("a forbidden key is found inside a list too", () => {
  expect(thrown(() => parseJson('{"a":[1,{"toString":1}]}')).message).toContain("toString");
});

test("text that is no JSON is called so, and is not quoted", () => {
  const { message } = thrown(() => parseJson('{"ip":203.0.113.9}'));
  expect(message).toContain("not valid JSON");
  expect(message).not.toContain("203");
});

test.each(words("-0 1.0 12.50 1.250 -1.50 1e3 12E3 1.25e2 0.0000001 9007199254740993"))(
  "the number %s keeps its spelling",
  (digits) => {
    expect([`{"a": ${digits}}`, `[${digits}]`].map(parseKeepingDigits)).toEqual([{ a: digits }, [digits]]);
  },
);

test.each([
  ['"clientSeeds":[{"seat":null,"id":"a","seed":1.50}]', { clientSeeds: [{ seed: "1.50" }] }],
  ['"clientSeed":null,"result":1.50', { result: 1.5 }],
  ['"clientSeed":"c","result":1.50', { result: 1.5 }],
  ['"serverSeed":12.50', { serverSeed: "12.50" }],
])("in %s, only a seed's digits are kept as text", (members, record) => {
  expect(entriesOf(`{"nonce":1,${members}}`, { format: "jsonl" })).toMatchObject([{ record }]);
});
