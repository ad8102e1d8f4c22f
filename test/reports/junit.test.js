import { expect, test } from "vitest";
import { summaryOf } from "../../src/batch/summary.js";
import { junitReport } from "../../src/reports/junit.js";

const finding = (verdict, id) => ({ verdict, id, message: "why", scheme: "s", file: "log", line: 1, checked: 1 });

function junit(findings, more) {
  const report = junitReport();
  const summary = { ...summaryOf(findings), ...more };
  const body = findings.map((one) => report.add({ finding: one })).join("") + report.end(summary);
  return report.head(summary) + body;
}

test("no two test cases share a name", () => {
  const ids = ["7", "7", "(2) 7", "7", "\u0001", "\\u0001", `${"x".repeat(5000)}1`, `${"x".repeat(5000)}2`];
  const names = junit(ids.map((id) => finding("match", id))).match(/<testcase name="[^"]*"/g);
  expect(names[0]).toContain('"7 at log:1"');
  expect(new Set(names).size).toBe(ids.length);
});

test("every failure and error has its message in its text", () => {
  const xml = junit([finding("mismatch", "1"), finding("unverified", "2")], {
    strict: true,
    warnings: [{ code: "twice", serious: true, message: "used twice", examples: ["here"] }],
    errors: [{ file: "cut.gz", message: "truncated" }],
  });
  const texts = [...xml.matchAll(/>([^<]*)<\/(?:failure|error)>/g)].map(([, text]) => text);
  expect(texts).toEqual(["why", "why", "used twice\nhere", "truncated"]);
});

test("a run that found no record is not green", () => {
  expect(junit([])).toMatch(/tests="1" failures="0" errors="1".*<error /s);
});

test("stays under 30 MB, and matches leave room for a MISMATCH", () => {
  const many = (verdict) => Array(15_000).fill({ ...finding(verdict, "1"), scheme: "é".repeat(1000) });
  const xml = junit([...many("match"), ...many("unverified"), finding("mismatch", "rigged"), ...many("mismatch")]);
  expect(Buffer.byteLength(xml)).toBeLessThan(30e6);
  expect(xml.slice(0, 200)).toContain('tests="45001" failures="15001" errors="15000"');
  expect(/name="rigged at log:1"[^>]*><failure/.test(xml)).toBe(true);
  const [, leftOut] = /name="(\d+) more records are a MISMATCH"[^>]*><failure/.exec(xml);
  expect(xml.match(/<failure/g).length - 1 + Number(leftOut)).toBe(15_001);
});
