// Runs the command that it is given, and keeps what V8 compiled for it. See bin/dealproof.js.
const { mkdirSync, renameSync, writeFileSync } = require("node:fs");
const { dirname } = require("node:path");
const { cache, script } = require("../bin/dealproof.js");

process.on("exit", () => {
  mkdirSync(dirname(cache), { recursive: true });
  writeFileSync(`${cache}.new`, script.createCachedData());
  renameSync(`${cache}.new`, cache);
});
