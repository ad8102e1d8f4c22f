import { expect, test } from "vitest";
import { readTime } from "../../src/core/time.js";

test.each([
  "2026-03-24T17:20:05Z",
  "2026-03-24T17:20:05.000Z",
  "2026-03-24 17:20:05",
  "2026-03-24 17:20:05 UTC",
  "2026-03-25T02:50:05+09:30",
  "2026-03-24 12:20:05-05",
  "20260324T172005Z",
  "2026/3/24 17:20:05",
  "Tue, 24 Mar 2026 17:20:05 GMT",
  "Tue Mar 24 2026 18:20:05 GMT+0100 (Central European Standard Time)",
  "March 24, 2026, 5:20:05 PM",
  "24.03.2026 17:20:05",
  "3/24/2026 5:20:05 pm",
  "2026-03-24 09:20:05 (UTC-8)",
  "20260324172005",
  "1774372805",
  1774372805,
  1774372805000,
])("%s is read in UTC", (time) => expect(new Date(readTime(time).at).toISOString()).toBe("2026-03-24T17:20:05.000Z"));

test.each(["03/04/2026", "3.4.2026 17:20"])("%s is ambiguous", (time) =>
  expect(() => readTime(time)).toThrow("is ambiguous"),
);

test.each([
  "yesterday",
  "2026-02-30",
  "2026-02-30T00:00:00Z",
  "2026-13-01",
  "2026-03-04 25:00",
  "2026-03-04 17:20 EST",
  46085.7,
  "1.77E+12",
  {},
])("%j is refused", (time) => expect(() => readTime(time)).toThrow("is not a time"));
