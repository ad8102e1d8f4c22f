// Builds dist/. Nothing in the output depends on the time, the folder or the machine.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildKernel } from "./build-kernel.js";
import { buildPage } from "./build-page.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const common = { absWorkingDir: process.cwd(), bundle: true, target: "node20.19", logLevel: "warning" };

// commander can start other programs, and chalk can probe the terminal. dealproof does neither, and loading those parts
// is slow, so each is replaced by an empty module.
const leaveOutUnusedParts = {
  name: "leave-out-unused-parts",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:child_process|#supports-color)$/ }, ({ path, importer }) =>
      importer.includes("node_modules") ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "export default {}" }));
  },
};

// V8 keeps a script at one byte a character only if all of it is narrow, and esbuild does not escape patterns or comments.
const toEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Bundles the command line into one file. A module behind `import()` is evaluated only when it is first needed. */
async function buildProgram() {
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
    plugins: [leaveOutUnusedParts],
  });
  writeFileSync("dist/dealproof.cjs", outputFiles[0].text.replace(/[\u0080-\uffff]/g, toEscape));
}

await buildKernel();
mkdirSync("dist", { recursive: true });
await buildProgram();
// A chunk is named after its content, so those of an earlier build would stay.
for (const name of readdirSync("dist")) if (name.endsWith(".js")) rmSync(`dist/${name}`);
await build({
  ...common,
  entryPoints: ["src/index.ts", "src/index-node.ts"],
  // The two entries share their chunks, so that an error's class is the same in both.
  splitting: true,
  outdir: "dist",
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
