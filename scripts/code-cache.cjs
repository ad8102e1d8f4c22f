// Runs the command that it is given, and keeps what V8 compiled for it. See bin/load.js.
const { mkdirSync, renameSync, rmSync, writeFileSync } = require("node:fs");
const { dirname } = require("node:path");
const { CACHE, run } = require("../bin/load.js");

rmSync(CACHE, { force: true });
const script = run();
process.on("exit", () => {
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(`${CACHE}.new`, script.createCachedData());
  renameSync(`${CACHE}.new`, CACHE);
});
