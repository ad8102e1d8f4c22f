// Makes release/, ready to hand out: the offline page, an executable for this system, the bundle, their licences,
// a note on where to start, and SHA256SUMS.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import sea from "../tools/node_modules/@yao-pkg/pkg/lib-es5/sea.js";
import { notice } from "./notices.js";
import { tryExecutable } from "./try-executable.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const RELEASE = resolve("release");
const TOOLS = resolve("tools");
const NODE_FOLDER = dirname(process.execPath);
const platform = { darwin: "macos", win32: "win" }[process.platform] ?? process.platform;
const executable = join(RELEASE, `dealproof-${platform}-${process.arch}${platform === "win" ? ".exe" : ""}`);

/** The executable is a copy of this Node, so Node's licence goes with it. */
function nodeLicence() {
  const places = ["LICENSE", "../LICENSE", "../share/doc/node/LICENSE", "../share/doc/nodejs/copyright"];
  const path = process.env.NODE_LICENSE ?? places.map((place) => join(NODE_FOLDER, place)).find(existsSync);
  if (!path) throw new Error(`Node's licence is not beside ${process.execPath}; set NODE_LICENSE to its path`);
  return notice([`Node.js ${process.version} (in the executable only)`], readFileSync(path, "utf8").trim());
}

/** pkg's usual mode downloads a base binary. This one injects the bundle into the running Node, and works offline. */
async function buildExecutable() {
  const before = { ...process.env };
  // pkg runs `node` and `npx postject` in a temporary folder. Only inside tools/ does npx find the locked postject.
  const settings = {
    PATH: `${NODE_FOLDER}${delimiter}${process.env.PATH}`,
    TMPDIR: TOOLS,
    TEMP: TOOLS,
    npm_config_offline: "true",
    npm_config_yes: "false",
  };
  Object.assign(process.env, settings);
  await sea.default(join(RELEASE, "dealproof.cjs"), {
    useLocalNode: true,
    targets: [{ nodeRange: `node${process.versions.node}`, platform, arch: process.arch, output: executable }],
    // Node stores this path in the executable. A relative one, from pkg's folder, keeps the build reproducible.
    seaConfig: { main: "../../../release/dealproof.cjs" },
  });
  for (const name of Object.keys(settings)) delete process.env[name];
  Object.assign(process.env, before);
  rmSync(join(TOOLS, "pkg-sea"), { recursive: true });
  if (platform === "macos") execFileSync("codesign", ["--force", "--sign", "-", executable]);
}

const README = `dealproof checks provably-fair poker hands and casino bets against their seeds.

To check a bet or a hand history, open dealproof.html in a browser. It needs no installation and sends nothing anywhere.

For a terminal, run ${basename(executable)} --help. On any other system with Node, run node dealproof.cjs --help.

SHA256SUMS lists the SHA-256 of each file. To compare them, run sha256sum --check SHA256SUMS.
NOTICES.txt holds the licences. Please pass it on with any of these files.
`;
const COPIED = ["dealproof.cjs", "dealproof.html", "NOTICES.txt"];
const sumLine = (name) =>
  `${createHash("sha256")
    .update(readFileSync(join(RELEASE, name)))
    .digest("hex")}  ${name}\n`;

rmSync(RELEASE, { recursive: true, force: true });
execFileSync(process.execPath, ["scripts/prepare.js"], { stdio: "inherit" });
mkdirSync(RELEASE);
for (const name of COPIED) copyFileSync(join("dist", name), join(RELEASE, name));
appendFileSync(join(RELEASE, "NOTICES.txt"), nodeLicence());
writeFileSync(join(RELEASE, "README.txt"), README);
await buildExecutable();
tryExecutable(executable);

const sums = [basename(executable), ...COPIED, "README.txt"].map(sumLine).join("");
writeFileSync(join(RELEASE, "SHA256SUMS"), sums);
process.stdout.write(sums);
