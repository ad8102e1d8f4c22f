// Whether the records have the paths of a mapping, and what the user is shown if they do not.
import { expect, test } from "vitest";
import { PathWatch } from "../../src/readers/path-watch.js";
import { follow, isSameName, leafPaths, putAt, structureOf } from "../../src/readers/paths.js";
import { expectRows, unreadable } from "./rows.js";

const watching = (...targets) => new PathWatch(targets.map((target) => ({ target, paths: [`my ${target}`] })));
const pathsFound = (watch) => watch.fault().split("the paths found are ")[1].split(", ");

test("each path is found on its own, and none before the first record", () => {
  const watch = watching("nonce", "salt");
  expect(watch.has("result")).toBe(false);
  watch.see(["a"], [1]);
  watch.saw("salt");
  expect([watch.has("salt"), watch.has("nonce"), watch.isSatisfied]).toEqual([true, false, false]);
  watch.see(["my nonce"], [1]);
  expect(watch.isSatisfied).toBe(true);
  expect(watching().isSatisfied).toBe(true);
});

test("one of several paths is enough", () => {
  expect(PathWatch.finds(["a", "b.c"], ["b"], [{ c: 1 }])).toBe(true);
});

test("a path to the records that leads nowhere is no fault once records come from elsewhere", () => {
  const watch = new PathWatch([], "data.bets");
  watch.seeStep("", ["wagers"], false);
  expect([watch.isSatisfied, watch.fault()]).toEqual([false, expect.stringMatching(/data.bets.*wagers$/)]);
  watch.see(["nonce"], [1]);
  expect([watch.isSatisfied, watch.fault()]).toEqual([true, undefined]);
});

test("the paths listed are those of the first 1,000 records and the objects around them", () => {
  const watch = watching("nonce");
  for (let n = 1; n < 1000; n++) watch.see(["early"], [n]);
  watch.see(["last"], [1]);
  watch.seeAround({ session: { id: 1 } });
  watch.see(["late"], [1]);
  watch.seeAround({ later: 1 });
  expect(pathsFound(watch)).toEqual(["early", "last", "session.id"]);
});

test("at most 100 paths are listed, each cut to 80 characters", () => {
  const watch = watching("nonce");
  const headers = Array.from({ length: 101 }, (_, n) => String(n).padEnd(90, "x"));
  watch.see(headers, headers);
  expect(pathsFound(watch).map(({ length }) => length)).toEqual(Array(100).fill(80));
});

test("paths are listed down to five steps inside a column", () => {
  const nested = { a: { b: { c: { d: { e: { f: 1 } } } } } };
  expect(leafPaths("cell", nested)).toEqual(["cell.a.b.c.d.e"]);
});

test("a step into a list is a plain number, and a step into an object is one of its own keys", () => {
  const list = Array.from({ length: 12 }, (_, n) => `item ${n}`);
  expectRows(
    (value, step) => follow(value, [step]),
    [
      [list, "11", "item 11"],
      [list, "+1", undefined],
      [list, "1e1", undefined],
      [{ undefined: 1 }, "nonce", undefined],
      [' {"Server Seed": "abc"}', "server_seed", "abc"],
    ],
  );
  expect([isSameName("#", "#"), isSameName("#", "%")]).toEqual([true, false]);
});

test("text is opened only if all of it is a JSON list or object", () => {
  for (const text of ['"a [1]"', "12", "[As Kd]"]) expect(structureOf(text)).toBe(text);
});

test("no part may be called __proto__", () => {
  expectRows((...steps) => putAt({}, steps, 1), [["result", "__proto__", unreadable("__proto__")]]);
});
