import { expect, test } from "vitest";
import { progressLine } from "../../src/node/progress.js";

test.each([
  [25, 100, 10, /^\[#{8}-{22}\] 5 records, about 30 s left$/],
  [1, 100, 10, /about 17 min left$/],
  [25, 0, 10, /^5 records$/],
])("%i of %i after %i seconds", (done, total, seconds, line) => {
  expect(progressLine("5 records", done, total, seconds)).toMatch(line);
});
