// The GitHub Action's work. It runs the command twice, since a run writes one report: for annotations, then for JUnit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { annotation, inert } from "./commands.js";
import { readInputs } from "./inputs.js";

const BIN = fileURLToPath(new URL("../bin/dealproof.js", import.meta.url));
const MOST_ANNOTATIONS = 50;
const WORDS = ["match", "MISMATCH", "no verdict", "unverified", "SUSPECT"];
const NO_VERDICT = 2;

async function dealproof({ command, flags, operands }, reportFlags, onLine = () => undefined) {
  const args = [BIN, command, ...flags, ...reportFlags, "--", ...operands];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
  createInterface(child.stdout).on("line", onLine);
  const [remarks, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  return { remarks, exitCode: WORDS[code] ? code : NO_VERDICT };
}

function annotate({ verdict, reason, message, id, file, line, hints = [], notes = [] }) {
  const title = `${verdict === "mismatch" ? "MISMATCH" : verdict} (${reason})`;
  const lines = [id ? `id ${id.slice(0, 80)}: ${message}` : message, ...notes, ...hints.map((hint) => hint.message)];
  const path = file && relative(process.env.GITHUB_WORKSPACE ?? ".", file).replaceAll(sep, "/");
  console.log(annotation(lines.join("\n"), { file: path, line, title }));
}

/** Adds each record to `counts`, and returns the exit code. */
async function check(inputs, counts) {
  const first = { mismatch: [], unverified: [] };
  const listing = await dealproof(inputs, ["--format=jsonl"], (line) => {
    const finding = JSON.parse(line);
    if (++counts[finding.verdict] <= MOST_ANNOTATIONS) first[finding.verdict]?.push(finding);
  });
  for (const finding of [...first.mismatch, ...first.unverified].slice(0, MOST_ANNOTATIONS)) annotate(finding);

  mkdirSync(dirname(inputs.junit), { recursive: true });
  const junit = await dealproof(inputs, ["--format=junit", `--output=${inputs.junit}`]);
  const exitCode = listing.exitCode || junit.exitCode;
  const remarks = listing.remarks + (junit.exitCode === listing.exitCode ? "" : junit.remarks);
  if (remarks) console.log(inert(remarks));
  return exitCode;
}

/** GitHub shows only ten annotations of a step, so the totals also go to its summary and outputs. */
function publish(exitCode, counts) {
  const { match, mismatch, unverified } = counts;
  // Under `strict`, SUSPECT exits 1.
  const word = exitCode === 1 && mismatch === 0 ? "SUSPECT" : WORDS[exitCode];
  const outcome = `${word}: ${match} match, ${mismatch} mismatch, ${unverified} unverified`;
  console.log(exitCode === 0 ? outcome : annotation(outcome, { title: "dealproof" }));

  const { GITHUB_OUTPUT, GITHUB_STEP_SUMMARY } = process.env;
  const outputs = { verdict: word, "exit-code": exitCode, ...counts };
  const lines = Object.entries(outputs).map(([name, value]) => `${name}=${value}\n`);
  if (GITHUB_OUTPUT) appendFileSync(GITHUB_OUTPUT, lines.join(""));
  const table = `| match | MISMATCH | unverified |\n| ---: | ---: | ---: |\n| ${match} | ${mismatch} | ${unverified} |`;
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, `### dealproof: ${word}\n\n${table}\n`);
}

const counts = { match: 0, mismatch: 0, unverified: 0 };
process.exitCode = NO_VERDICT;
try {
  process.exitCode = await check(readInputs(JSON.parse(process.env.DEALPROOF_INPUTS ?? "{}")), counts);
} catch (error) {
  console.log(annotation(error.message, { title: "dealproof" }));
}
publish(process.exitCode, counts);
