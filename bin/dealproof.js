#!/usr/bin/env node
// Node would exit 1 on an error here, and 1 means MISMATCH.
try {
  require("./load.js").run();
} catch (error) {
  const unbuilt = error.code === "ENOENT";
  console.error(`dealproof: ${unbuilt ? "not built yet; run `npm ci` in its folder" : error.message}`);
  process.exitCode = 2;
}
