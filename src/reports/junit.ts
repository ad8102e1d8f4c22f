import { seriousWarnings } from "../batch/summary.js";
import type { Finding } from "../core/finding.js";
import { escapeMarkup } from "./escape.js";
import type { Report } from "./report.js";
import { unfinishedParts } from "./report.js";

/**
 * GitLab reads no report over 30 MB. Once the report has this many bytes, further cases of a kind are only counted.
 * Matches stop first, which leaves room for what went wrong.
 */
const LISTED_UNTIL = { match: 20e6, unverified: 24e6, mismatch: 28e6, file: 29e6 };
const LONGEST_NAME = 500;
const LONGEST_TEXT = 10_000;

type Kind = keyof typeof LISTED_UNTIL;
const LEFT_OUT: Record<Kind, string> = {
  mismatch: "more records are a MISMATCH",
  unverified: "more records are unverified",
  file: "more files could not be read to their end",
  match: "more records match",
};

interface Problem {
  tag: "failure" | "error";
  type?: string | undefined;
  message: string;
  details?: string[];
}

const shorten = (text: string, most: number) => (text.length > most ? `${text.slice(0, most)}…` : text);
const tagOf = (kind: Kind) => (kind === "mismatch" ? "failure" : "error");

function element(name: string, attributes: Record<string, unknown>, content?: string): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${escapeMarkup(shorten(String(value), LONGEST_TEXT))}"`,
  );
  return content ? `<${name}${pairs.join("")}>${content}</${name}>` : `<${name}${pairs.join("")}/>`;
}

/** The message stands in the text too, since GitLab shows only the text. */
function problemElement({ tag, type, message, details = [] }: Problem): string {
  const lines = [message, ...details].map((line) => escapeMarkup(shorten(line, LONGEST_TEXT)));
  return element(tag, { type, message }, lines.join("\n"));
}

/** Writes test cases, each under a name of its own, and keeps track of their size. */
class TestCases {
  readonly leftOut = { match: 0, mismatch: 0, unverified: 0, file: 0 };
  private readonly uses = new Map<string, number>();
  private readonly encoder = new TextEncoder();
  private bytes = 0;

  /** Counts the case as left out if there is no room for it. */
  admits(kind: Kind): boolean {
    const fits = this.bytes < LISTED_UNTIL[kind];
    if (!fits) this.leftOut[kind]++;
    return fits;
  }

  write(name: string, attributes: Record<string, unknown>, problem?: Problem): string {
    const content = problem && problemElement(problem);
    const text = `  ${element("testcase", { name: this.unique(name), ...attributes }, content)}\n`;
    this.bytes += this.encoder.encode(text).length;
    return text;
  }

  /** GitLab keeps one test case of each name, so a failure could hide behind a pass of the same name. */
  private unique(name: string): string {
    // Two names can become one when they are shortened or escaped.
    const short = shorten(name, 2 * LONGEST_NAME);
    const key = escapeMarkup(short);
    const uses = (this.uses.get(key) ?? 0) + 1;
    this.uses.set(key, uses);
    return uses === 1 ? short : this.unique(`(${uses}) ${short}`);
  }
}

function recordCase(cases: TestCases, finding: Finding): string {
  const { verdict, reason, message, scheme, id, file, line, hints = [], notes = [] } = finding;
  const name = [id && shorten(id, LONGEST_NAME), file && `${file}:${line}`].filter(Boolean).join(" at ");
  const details = [...notes, ...hints.map((hint) => hint.message)];
  const problem: Problem = { tag: tagOf(verdict), type: reason, message, details };
  const attributes = { classname: scheme ?? "dealproof", file, line };
  return cases.write(name || "record", attributes, verdict === "match" ? undefined : problem);
}

function leftOutCase(cases: TestCases, kind: Kind): string {
  const name = `${cases.leftOut[kind]} ${LEFT_OUT[kind]}`;
  const message = `${name}. They are left out to keep this report under 30 MB; --format csv lists them all.`;
  return cases.write(name, { classname: "not listed" }, kind === "match" ? undefined : { tag: tagOf(kind), message });
}

/** A MISMATCH or a serious warning is a failure. An unverified record is an error, because CI would show a skipped test as green. */
export function junitReport(): Report {
  const cases = new TestCases();
  return {
    matches: true,
    head(summary) {
      const failures = summary.counts.mismatch + seriousWarnings(summary).length;
      const errors = summary.counts.unverified + unfinishedParts(summary).length;
      const totals = `name="dealproof" tests="${summary.counts.match + failures + errors}" failures="${failures}" errors="${errors}"`;
      return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n<testsuite ${totals} skipped="0">\n`;
    },
    add: ({ finding }) => (cases.admits(finding.verdict) ? recordCase(cases, finding) : ""),
    end(summary) {
      const warnings = seriousWarnings(summary).map(({ code, message, examples }) =>
        cases.write(code, { classname: "warnings" }, { tag: "failure", type: code, message, details: examples }),
      );
      const errors = unfinishedParts(summary).map(({ file, message }) =>
        cases.admits("file")
          ? cases.write(file ?? "input", { classname: "files", file }, { tag: "error", message })
          : "",
      );
      const leftOut = (Object.keys(LEFT_OUT) as Kind[])
        .filter((kind) => cases.leftOut[kind] > 0)
        .map((kind) => leftOutCase(cases, kind));
      return `${[...warnings, ...errors, ...leftOut].join("")}</testsuite>\n</testsuites>\n`;
    },
  };
}
