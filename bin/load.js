// Compiling the bundle takes longer than checking a bet. A build in a checkout therefore keeps V8's compiled form of it,
// which is never shipped. V8 ignores a cache from another version, and one older than the bundle is not offered.
const { readFileSync, statSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const BUNDLE = join(__dirname, "../dist/dealproof.cjs");
const CACHE = join(__dirname, "../.cache/dealproof.v8");

function run() {
  const fresh = statSync(CACHE, { throwIfNoEntry: false })?.mtimeMs >= statSync(BUNDLE).mtimeMs;
  // The build writes only ASCII.
  const source = `(function (require) {${readFileSync(BUNDLE, "latin1")}\n})`;
  const script = new Script(source, { filename: BUNDLE, cachedData: fresh ? readFileSync(CACHE) : undefined });
  script.runInThisContext()(require);
  return script;
}

module.exports = { CACHE, run };
