// Builds dist/. Nothing in the output depends on the time, the folder or the machine.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildKernel } from "./build-kernel.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const common = { absWorkingDir: process.cwd(), bundle: true, target: "node20.19", logLevel: "warning" };

await buildKernel();
await build({
  ...common,
  entryPoints: ["src/main.ts"],
  outfile: "dist/dealproof.cjs",
  platform: "node",
  format: "cjs",
  supported: { "dynamic-import": false },
  // src/node/pool.ts starts workers from this function's text.
  banner: { js: "(function dealproofProgram(require) {" },
  footer: { js: "})(require);" },
});
await build({
  ...common,
  entryPoints: ["src/index.ts"],
  outfile: "dist/index.js",
  platform: "neutral",
  format: "esm",
  packages: "external",
});
if (!process.argv.includes("--no-types")) {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "tsconfig.types.json"], {
    stdio: "inherit",
  });
}
