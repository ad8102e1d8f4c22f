// The README, the manual and --help, followed as a newcomer would.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { schemesTable } from "../scripts/list-schemes.js";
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
  "seed",
];

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter(([, own]) => own === language).map((block) => block[2]);

/** Runs a script in a fresh folder that has the samples, the command on PATH and the library installed. */
function follow(script) {
  const cwd = folder({ "node_modules/.bin/dealproof": `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n` });
  chmodSync(join(cwd, "node_modules/.bin/dealproof"), 0o755);
  symlinkSync(ROOT, join(cwd, "node_modules/dealproof"));
  for (const name of ["fixtures", "examples"]) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  return shell(`set -eo pipefail\n${script}`, {
    cwd,
    env: { ...process.env, PATH: `${cwd}/node_modules/.bin:${process.env.PATH}` },
  });
}

test("the README's first command prints what the README shows", () => {
  const [command] = blocks("README.md", "sh");
  expect(shell(command.replace("npm ci && ", ""))).toMatchObject({
    status: 0,
    stderr: "",
    stdout: blocks("README.md", "text")[0],
  });
});

test.each(PAGES.filter((page) => page !== "README.md" && blocks(page, "sh").length > 0))(
  "the examples in %s run",
  (page) => {
    const { status, stderr } = follow(blocks(page, "sh").join("\n"));
    expect(status, stderr).toBe(0);
  },
);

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

test("the table of schemes is the catalog's", async () => {
  expect(read("docs/schemes.md")).toContain(await schemesTable());
  expect(read("README.md")).toContain(`${CATALOG.length} schemes`);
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
