import { expect, test } from "vitest";
import { pValue } from "../../src/audit/chi-square.js";

// The critical values that statistics books print, for the levels 0.05 and 0.001.
test.each([
  [1, 3.841, 10.828],
  [2, 5.991, 13.816],
  [10, 18.307, 29.588],
  [30, 43.773, 59.703],
  [100, 124.342, 149.449],
])("on %d degrees, the critical values are %d and %d", (degrees, ...critical) => {
  [0.05, 0.001].forEach((level, n) => {
    expect(pValue(critical[n] - 0.0005, degrees)).toBeGreaterThan(level);
    expect(pValue(critical[n] + 0.0005, degrees)).toBeLessThan(level);
  });
});

// From mpmath's gammainc, worked to 40 digits.
test.each([
  [1e-6, 1, 0.9992021155722],
  [0.5, 1, 0.479500122187],
  [3, 1, 0.08326451666355],
  [60, 1, 9.485737571074e-15],
  [150, 51, 1.1098095085e-11],
  [1200, 1000, 1.225594233062e-5],
  [2601, 2601, 0.4963124706565],
  [2603, 2601, 0.4852563054943],
  [3200, 2601, 4.575214150702e-15],
  [99_000, 100_000, 0.9875216843619],
  [103_000, 100_000, 1.52891301173e-11],
])("chi-square %d on %d degrees gives %d to nine digits", (chiSquare, degrees, expected) => {
  expect(pValue(chiSquare, degrees) / expected).toBeCloseTo(1, 9);
});

test("a statistic that is no finite number does not loop", () => {
  expect([pValue(Infinity, 5), pValue(Number.NaN, 5)]).toEqual([1e-15, Number.NaN]);
});
