import { constants, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { unpacked } from "../../src/node/gzip.js";
import { count, minesBet, moved } from "../bets.js";
import { dealproof, sha256, toLines } from "../support.js";

const [ONE, TWO] = [gzipSync("one\n"), gzipSync("two\n")];
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const withByte = (bytes, at, value) => Buffer.from(bytes).fill(value, at, at + 1);

async function read(bytes, size) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const parts = [];
  let fault = "";
  try {
    for await (const part of unpacked(chunks())) parts.push(part);
  } catch (error) {
    fault = error.message;
  }
  return { text: Buffer.concat(parts).toString(), fault };
}

describe.each([1, 7, 1 << 20])("in chunks of %d bytes", (size) => {
  const everyField = join(withByte(TWO.subarray(0, 10), 3, 28), [2, 0, 0, 9], "log\0note\0", TWO.subarray(10));

  test.each([
    ["plain text", join("one\ntwo\n")],
    ["two members around an empty one", join(ONE, gzipSync(""), TWO)],
    ["a header with a name, a comment and an extra field", join(ONE, everyField)],
    ["padding of zeros", join(ONE, TWO, Buffer.alloc(40))],
  ])("reads %s", async (_name, bytes) => {
    expect(await read(bytes, size)).toEqual({ text: "one\ntwo\n", fault: "" });
  });

  test.each([
    ["a member that starts with zeros", join([0, 0], TWO.subarray(2))],
    ["a member after zeros", join([0, 0, 0], TWO)],
    ["plain text", "two\n"],
    ["a single byte", [0x1f]],
    ["an unknown method", withByte(TWO, 2, 7)],
    ["data that cannot be inflated", withByte(TWO, 10, 0xff)],
    ["text that fails its checksum", withByte(gzipSync("two\n", { level: constants.Z_NO_COMPRESSION }), 15, 65)],
    ["a wrong length", withByte(TWO, TWO.length - 4, 9)],
  ])("reports %s after a sound member, and yields none of it", async (_name, rest) => {
    const { text, fault } = await read(join(ONE, rest), size);
    expect(["", "one\n"]).toContain(text);
    expect(fault).toMatch(/^the gzip data/);
  });

  test("reports a cut at any place in a later member", async () => {
    for (let length = 2; length < everyField.length; length++) {
      const { text, fault } = await read(join(ONE, everyField.subarray(0, length)), size);
      expect(fault).toContain("truncated");
      expect(text).toBe("one\ntwo\n".slice(0, Math.max(4, text.length)));
    }
  });
});

test("members larger than what is held back come out whole", async () => {
  const text = count(100_000, (n) => sha256(String(n))).join("\n");
  const member = gzipSync(text, { level: 1 });
  const got = await read(join(member, member, [0], "x"), 1 << 20);
  expect([sha256(got.text), got.fault]).toEqual([sha256(text + text), expect.stringContaining("not gzip")]);
});

test("batch exits 2 on a damaged second member, with the verdicts of the first", () => {
  const input = join(gzipSync(toLines([minesBet(1)])), gzipSync(toLines([moved(minesBet(2))])).fill(0, 0, 4));
  const { status, stdout } = dealproof(["batch", "-", "--format", "json"], { input });
  expect([status, JSON.parse(stdout).summary]).toEqual([2, { match: 1, mismatch: 0, unverified: 0 }]);
});
