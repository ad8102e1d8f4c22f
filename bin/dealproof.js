#!/usr/bin/env node
// Loading code takes longer than checking a bet. So `verify` has a smaller bundle of its own, and a build in a checkout
// keeps V8's compiled form of each, which is never shipped. V8 ignores a cache from another version.
const { readFileSync, statSync } = require("node:fs");
const { Script } = require("node:vm");

const name = process.argv[2] === "verify" ? "verify" : "dealproof";
const filename = `${__dirname}/../dist/${name}.cjs`;
const cache = `${__dirname}/../.cache/${name}.v8`;

// Node would exit 1 on an error here, and 1 means MISMATCH.
try {
  const fresh = statSync(cache, { throwIfNoEntry: false })?.mtimeMs >= statSync(filename).mtimeMs;
  const source = `(function (require) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData: fresh ? readFileSync(cache) : undefined });
  script.runInThisContext()(require);
  module.exports = { cache, script };
} catch (error) {
  const unbuilt = error.code === "ENOENT";
  console.error(`dealproof: ${unbuilt ? "not built yet; run `npm ci` in its folder" : error.message}`);
  process.exitCode = 2;
}
