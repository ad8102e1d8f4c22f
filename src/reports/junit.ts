import type { Summary } from "../batch/summary.js";
import { escapeMarkup } from "./escape.js";
import type { Report } from "./report.js";

function element(name: string, attributes: Record<string, unknown>, content?: string): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${escapeMarkup(String(value))}"`,
  );
  return content ? `<${name}${pairs.join("")}>${content}</${name}>` : `<${name}${pairs.join("")}/>`;
}

const testCase = (attributes: Record<string, unknown>, problem?: string) =>
  `  ${element("testcase", attributes, problem)}\n`;
const failingWarnings = ({ strict, warnings }: Summary) => warnings.filter((warning) => strict && warning.serious);

/** A MISMATCH is a failure. An unverified record is an error, not a skip: CI shows a skip as green. */
export const junitReport = (): Report => ({
  matches: true,
  head(summary) {
    const failures = summary.counts.mismatch + failingWarnings(summary).length;
    const errors = summary.counts.unverified + summary.errors.length;
    const totals = `name="dealproof" tests="${summary.counts.match + failures + errors}" failures="${failures}" errors="${errors}"`;
    return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n<testsuite ${totals} skipped="0">\n`;
  },
  add({ finding: { verdict, reason, message, scheme, id, file, line, hints = [], notes = [] } }) {
    const detail = [message, ...notes, ...hints.map((hint) => hint.message)].map(escapeMarkup).join("\n");
    const problem =
      verdict === "match"
        ? undefined
        : element(verdict === "mismatch" ? "failure" : "error", { type: reason, message }, detail);
    const name = [id, file && `${file}:${line}`].filter(Boolean).join(" at ");
    return testCase({ name: name || "record", classname: scheme ?? "dealproof", file, line }, problem);
  },
  end(summary) {
    const warnings = failingWarnings(summary).map(({ code, message, examples }) =>
      testCase(
        { name: code, classname: "warnings" },
        element("failure", { type: code, message }, examples.map(escapeMarkup).join("\n")),
      ),
    );
    const errors = summary.errors.map(({ file, message }) =>
      testCase({ name: file, classname: "files", file }, element("error", { message })),
    );
    return `${[...warnings, ...errors].join("")}</testsuite>\n</testsuites>\n`;
  },
});
