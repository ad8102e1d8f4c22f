import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Files, sameFile } from "../../src/node/files.js";
import { folder } from "../support.js";

const ids = vi.hoisted(() => new Map());
vi.mock("node:fs", async (original) => {
  const fs = await original();
  function statSync(path, options) {
    const stats = fs.statSync(path, options);
    if (ids.has(path)) stats.ino = options?.bigint ? ids.get(path) : Number(ids.get(path));
    return stats;
  }
  return { ...fs, statSync };
});

test.each([
  ["ids that are one number when rounded", 2n ** 60n, 2n ** 60n + 1n],
  ["no ids", 0n, 0n],
])("two files with %s are each read once", (_name, first, second) => {
  const root = folder({ a: "1", b: "2" });
  const [a, b] = [join(root, "a"), join(root, "b")];
  ids.set(a, first).set(b, second);
  expect(new Files().expand([root, a]).map(({ name }) => name)).toEqual([a, b]);
  expect([sameFile(a, b), sameFile(a, a)]).toEqual([false, true]);
});
