import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { eachRecord } from "../src/batch/records.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BIN = join(ROOT, "bin/dealproof.js");

export const fixture = (path) => join(ROOT, "fixtures", path);
export const sha256 = (data) => createHash("sha256").update(data).digest("hex");
export const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
export const toLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
/** `generic`, `poker` or `known-answers`. */
export const vectors = (name) => parseLines(readFileSync(fixture(`vectors/${name}.jsonl`), "utf8"));

function spawn(program, args, options) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr, lastLine: stdout.trimEnd().split("\n").at(-1) };
}

/** Runs the built command as a process. */
export const dealproof = (args, options) => spawn(process.execPath, [BIN, ...args], options);

/** Runs a shell script in which `dealproof` is the built command. */
export const shell = (script, options) =>
  spawn("bash", ["-c", `dealproof() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`], options);

/** A folder holding these files, removed when the test ends. */
export function folder(files = {}) {
  const path = mkdtempSync(join(tmpdir(), "dealproof-test-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

/** Every record that is read from a file's content. */
export async function readAll(content, { columns, from, entries = [] } = {}) {
  for await (const entry of eachRecord([{ name: "log", chunks: () => [Buffer.from(content)] }], { columns, from }))
    entries.push(entry);
  return entries;
}
