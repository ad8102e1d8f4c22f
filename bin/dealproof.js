#!/usr/bin/env node
// Node would exit 1 on an error here, and 1 means MISMATCH.
try {
  require("../dist/dealproof.cjs");
} catch (error) {
  const unbuilt = error.code === "MODULE_NOT_FOUND";
  console.error(`dealproof: ${unbuilt ? "not built yet; run `npm ci` in its folder" : error.message}`);
  process.exitCode = 2;
}
