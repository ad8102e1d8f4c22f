// Builds dist/. Nothing in the output depends on the time, the folder or the machine.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildKernel } from "./build-kernel.js";
import { buildPage } from "./build-page.js";
import { verifyArguments } from "./example-bet.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const common = { absWorkingDir: process.cwd(), bundle: true, target: "node20.19", logLevel: "warning" };

/** Replaces the imports that `unused` picks with an empty module. */
const leaveOut = (filter, unused) => ({
  name: "leave-out",
  setup(bundler) {
    bundler.onResolve({ filter }, (one) => (unused(one) ? { path: one.path, namespace: "unused" } : undefined));
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "export default {}" }));
  },
});
// commander can start other programs, and chalk can probe the terminal. dealproof does neither, and loading them is slow.
const unusedParts = leaveOut(/^(node:child_process|#supports-color)$/, (one) => one.importer.includes("node_modules"));
const otherCommands = leaveOut(
  /\.js$/,
  ({ kind, importer, path }) =>
    kind === "dynamic-import" && /(main|program)\.ts$/.test(importer) && !/(program|verify)\.js$/.test(path),
);

// esbuild leaves other characters in patterns and comments, and one of them would double the size of the text in memory.
const toEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Bundles the command line, and runs it once to fill its code cache. */
async function buildProgram(name, options, firstRun) {
  const { outputFiles } = await build({
    ...common,
    entryPoints: ["src/main.ts"],
    write: false,
    platform: "node",
    format: "cjs",
    supported: { "dynamic-import": false },
    // src/node/pool.ts starts workers from this function's text.
    banner: { js: "(function dealproofProgram(require, inWorker) {" },
    footer: { js: "})(require);" },
    ...options,
  });
  writeFileSync(`dist/${name}.cjs`, outputFiles[0].text.replace(/[\u0080-\uffff]/g, toEscape));
  execFileSync(process.execPath, ["scripts/code-cache.cjs", ...firstRun]);
}

await buildKernel();
rmSync(".cache", { recursive: true, force: true });
mkdirSync("dist", { recursive: true });
await buildProgram("dealproof", { plugins: [unusedParts] }, ["--version"]);
await buildProgram("verify", { plugins: [unusedParts, otherCommands], minify: true }, verifyArguments([23]));

await build({
  ...common,
  entryPoints: ["src/index.ts"],
  outfile: "dist/index.js",
  platform: "neutral",
  format: "esm",
  packages: "external",
});
await buildPage();
if (!process.argv.includes("--no-types")) {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "tsconfig.types.json"], {
    stdio: "inherit",
  });
}
