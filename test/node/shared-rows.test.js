import { expect, test } from "vitest";
import { SharedRows } from "../../src/commands/threads/shared-rows.js";

test("another thread reads every row as it was given, across blocks and in any order", () => {
  const rows = [10, 600_000, 600_000, 0, 3_000_000, 5].map((size, line) => ({ line, serverSeed: "é♠x".repeat(size) }));
  const shared = new SharedRows();
  for (const row of rows) shared.push(row);

  const received = new SharedRows(structuredClone(shared.text));
  expect(received.length).toBe(rows.length);
  for (const n of [5, 0, 0, 4, 2, 3, 1]) expect(received.at(n)).toEqual(rows[n]);
});
