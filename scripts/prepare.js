// npm runs this after `npm ci`, before `npm pack`, and when it installs from git. It leaves a complete, fresh dist/.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// For a global install from git, npm leaves out the build's own tools, and passes --global on to this script.
if (!existsSync("node_modules/esbuild")) {
  const here = "--global=false --location=project --prefix=.";
  execSync(`npm ci ${here} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`, { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
// Imported only now, since it needs those tools.
const { notices } = await import("./notices.js");
writeFileSync("dist/NOTICES.txt", notices());
