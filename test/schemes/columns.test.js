import { expect, test } from "vitest";
import { definitionOf, edited, hmac } from "../core/support.js";
import { check } from "../in-memory.js";
import { sha256 } from "../support.js";

test.each([
  ["tableId", undefined],
  ["Table ID", undefined],
  ["Room", { tableId: "Room" }],
])("a scheme file's own field is read from the CSV column %s", async (header, columns) => {
  const { source } = definitionOf("stake/dice");
  source.stream.digest.message = "{tableId}:{nonce}:{counter}";
  const roll = (nonce) => Math.floor((hmac("seed", `007:${nonce}:0`).readUInt32BE(0) / 2 ** 32) * 10001) / 100;
  const rows = ["007", "7", ""].map((table, nonce) => ["seed", sha256("seed"), table, nonce, roll(nonce)]);
  const csv = [`serverSeed,serverSeedHash,${header},nonce,result`, ...rows, ""].join("\n");
  const { reasons } = await check(csv, { scheme: edited("stake/dice", { source }), columns });
  expect(reasons).toEqual(["match", "result-mismatch", "missing-field"]);
});
