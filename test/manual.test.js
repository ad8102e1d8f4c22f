// The README, the manual and --help, followed as a newcomer would.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { schemesList } from "../scripts/list-schemes.js";
import { MISMATCH_REASONS, UNVERIFIED_REASONS } from "../src/core/problem.js";
import { WARNING_CODES, Warnings } from "../src/history/warnings.js";
import { csvReport } from "../src/reports/csv.js";
import { CATALOG } from "../src/schemes/catalog.js";
import { BIN, dealproof, folder, ROOT, shell } from "./support.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const COMMANDS = [
  "verify",
  "batch",
  "statement",
  "replay",
  "schemes",
  "digest",
  "identify",
  "audit",
  "stream",
  "vectors",
  "page",
  "seed",
];

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter(([, own]) => own === language).map((block) => block[2]);

/** Each shell example of a page, with the output that is shown right below it. */
const examples = (page) =>
  [...read(page).matchAll(/^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?/gms)]
    .map(([, script, shown]) => ({ script: script.replace("npm ci && ", ""), shown }))
    .filter(({ script }) => script !== "npm test\n");

/** A line that holds only "…" stands for any lines. */
function patternOf(shown) {
  const parts = shown.split(/^…\n/m).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${parts.join("(?:.*\\n)*")}$`);
}

/** Gives a function that runs scripts in one fresh folder, which has the samples, the command and the library. */
function freshFolder() {
  const cwd = folder({ "node_modules/.bin/dealproof": `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n` });
  chmodSync(join(cwd, "node_modules/.bin/dealproof"), 0o755);
  symlinkSync(ROOT, join(cwd, "node_modules/dealproof"));
  symlinkSync(join(ROOT, "bin"), join(cwd, "bin"));
  for (const name of ["fixtures", "examples"]) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  const env = { ...process.env, PATH: `${cwd}/node_modules/.bin:${process.env.PATH}` };
  return (script) => shell(`set -eo pipefail\n${script}`, { cwd, env });
}

const follow = (script) => freshFolder()(script);
const FAILURES = { MISMATCH: 1, "bias-found": 1, "no verdict": 2 };

test.each(PAGES.filter((page) => examples(page).length > 0))("the examples in %s print what is shown", (page) => {
  const run = freshFolder();
  for (const { script, shown } of examples(page)) {
    const { status, stdout, stderr } = run(script);
    expect(status, script + stderr).toBe(FAILURES[shown?.trimEnd().split("\n").at(-1)] ?? 0);
    if (shown !== undefined) expect(stderr + stdout).toMatch(patternOf(shown));
  }
});

test("the player's guide names the page's controls, and quotes the verdict on its bet", () => {
  const guide = read("docs/player.md").replace(/(?<=\S)\n *(?=[\w*])/g, " ");
  const boxes = [...guide.matchAll(/^\| (.+) \| `(.+)` \|$/gm)];
  const controls = [...guide.matchAll(/(?:[Uu]nder|[Pp]ress|Choose|in) \*\*(.+?)\*\*/g)];
  for (const [, label] of [...boxes, ...controls]) expect(read("dist/dealproof.html")).toContain(label);

  const [serverSeed, hash, clientSeed, nonce, mines] = boxes.map(([, , value]) => value);
  const tiles = /tiles (\d+) and (\d+)/.exec(guide).slice(1);
  const { status, stdout } = shell(
    `dealproof verify stake/mines --server-seed ${serverSeed} --hash ${hash} --client-seed ${clientSeed} \
      --nonce ${nonce} --mines ${mines} --result ${tiles} --format html`,
  );
  const quoted = [...guide.matchAll(/^> (.+)$/gm)].map(([, line]) => line);
  expect([status, quoted.length > 0]).toEqual([0, true]);
  for (const line of quoted) expect(stdout).toContain(line);
});

test.each([
  ["docs/auditor.md", "fixtures/dump/map.json"],
  ["docs/ci.md", "examples/workflow.yml"],
])("%s shows %s as it is", (page, file) => expect(read(page)).toContain(read(file)));

test.each(blocks("docs/library.md", "ts"))("the library's example %# prints what its comments say", (example) => {
  const said = [...example.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join("");
  expect(follow(`node --input-type=module <<'END'\n${example}END`)).toMatchObject({ stdout: said, stderr: "" });
});

test("the sample record holds", () => {
  expect(dealproof(["batch", "-"], { input: blocks("docs/records.md", "json")[0] }).status).toBe(0);
});

test.each(COMMANDS)("the example in %s --help runs", (command) => {
  const help = dealproof([command, "--help"]);
  const example = /^Example:\n(.*)/ms.exec(help.stdout)[1];
  expect(example).toContain(`dealproof ${command}`);
  const { status, stderr } = follow(example);
  expect([help.status, status], stderr).toEqual([0, 0]);
});

test("the README counts the built-in schemes", () => expect(read("README.md")).toContain(`${CATALOG.length} schemes`));

test("the manual lists the built-in schemes", async () =>
  expect(read("docs/schemes.md")).toContain(await schemesList()));

test("the manual has at most 15,000 words, apart from two guides", () => {
  const counted = PAGES.filter((page) => !["docs/pots.md", "docs/cheating.md"].includes(page));
  expect(counted.flatMap((page) => read(page).trim().split(/\s+/)).length).toBeLessThanOrEqual(15_000);
});

describe("docs/reports.md", () => {
  const manual = read("docs/reports.md");
  const section = (heading) => manual.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));

  test.each([
    ["Reasons for a MISMATCH", MISMATCH_REASONS],
    ["Reasons for unverified", UNVERIFIED_REASONS],
    ["Warnings", WARNING_CODES],
    ["Hints", JSON.parse(read("schemas/finding.schema.json")).definitions.hint.properties.code.enum],
  ])("lists every code under %s", (heading, codes) => {
    expect([...section(heading).matchAll(/^[-|] `([\w-]+)`/gm)].map(([, code]) => code)).toEqual(codes);
  });

  test("gives the header of a CSV report", () => expect(manual).toContain(`\`${csvReport([]).start.trim()}\``));

  test("says which warnings are serious", () => {
    const warnings = new Warnings();
    for (const code of WARNING_CODES) warnings.add(code, () => "");
    for (const { code, serious } of warnings.list())
      expect(manual).toContain(`| \`${code}\` | ${serious ? "yes" : "no"} |`);
  });
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const broken = [...read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, heading]) => {
    const target = path ? join(dirname(page), path) : page;
    return (
      !existsSync(join(ROOT, target)) ||
      (heading && !new RegExp(`^#+ \`?${heading.replaceAll("-", ".")}`, "im").test(read(target)))
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
