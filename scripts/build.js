// Builds dist/. Nothing in the output depends on the time, the folder or the machine.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildKernel } from "./build-kernel.js";
import { buildPage } from "./build-page.js";
import { verifyArguments } from "./example-bet.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const common = { absWorkingDir: process.cwd(), bundle: true, target: "node20.19", logLevel: "warning" };

// commander can start other programs, and chalk can probe the terminal. dealproof does neither, and loading them is slow.
const leaveOutUnused = {
  name: "leave-out-unused",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:child_process|#supports-color)$/ }, ({ path, importer }) =>
      importer.includes("node_modules") ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "export default {}" }));
  },
};

await buildKernel();
const program = await build({
  ...common,
  entryPoints: ["src/main.ts"],
  write: false,
  platform: "node",
  format: "cjs",
  plugins: [leaveOutUnused],
  supported: { "dynamic-import": false },
  // src/node/pool.ts starts workers from this function's text.
  banner: { js: "(function dealproofProgram(require, inWorker) {" },
  footer: { js: "})(require);" },
});
// esbuild leaves other characters in patterns and comments, and one of them would double the size of the text in memory.
const toEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
mkdirSync("dist", { recursive: true });
writeFileSync("dist/dealproof.cjs", program.outputFiles[0].text.replace(/[\u0080-\uffff]/g, toEscape));

execFileSync(process.execPath, ["scripts/code-cache.cjs", ...verifyArguments([23])]);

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
