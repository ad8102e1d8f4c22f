#!/usr/bin/env node
try {
  require("../dist/dealproof.cjs");
} catch (error) {
  const unbuilt = error.code === "MODULE_NOT_FOUND";
  console.error(`dealproof: ${unbuilt ? "not built yet; run `npm ci` in its folder" : error.message}`);
  // Left to itself Node would exit 1, which means MISMATCH.
  process.exitCode = 2;
}
