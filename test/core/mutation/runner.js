// A Stryker runner for the in-process tests. Vitest starts a thread and loads every module for each mutant, which costs
// many times more than the tests do. This bundles them once, and evaluates the bundle anew for each mutant.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { expect } from "vitest";

const require = createRequire(import.meta.url);
// Stryker's test statuses.
const [PASSED, FAILED] = [0, 1];

async function bundle() {
  const files = ["core", "games", "schemes"]
    .flatMap((folder) => readdirSync(`test/${folder}`).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith(".test.js"));
  const { outputFiles } = await build({
    stdin: {
      contents: [...files, "library.test.js"].map((file) => `import "./${file}";`).join(""),
      resolveDir: "test",
    },
    // Stryker moves to the mutated copy after esbuild has noted the working folder.
    absWorkingDir: process.cwd(),
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
    packages: "external",
    define: { "import.meta.url": JSON.stringify(pathToFileURL("test/support.js").href) },
  });
  return compileFunction(outputFiles[0].text, ["require"]);
}

/** Evaluates the bundle with just `describe`, `test` and `expect`, and returns its tests. */
function collect(evaluate) {
  const tests = [];
  const withEach = (declare) =>
    Object.assign(declare, {
      each: (rows) => (name, body) => {
        for (const row of rows) declare(name, () => body(...[row].flat()));
      },
    });
  const describe = withEach((_name, body) => body());
  const test = withEach((name, body) => tests.push({ id: String(tests.length), name, body }));
  evaluate((name) => (name === "vitest" ? { describe, test, expect } : require(name)));
  return tests;
}

/** What a step throws, as text. */
async function failureOf(step) {
  try {
    await step();
  } catch (error) {
    return String(error);
  }
}

class Runner {
  static inject = [];
  // What the instrumented code reads and writes.
  state = {};
  times = [];

  capabilities = () => ({ reloadEnvironment: true });

  async init() {
    globalThis.__stryker__ = this.state;
    this.evaluate = await bundle();
  }

  async dryRun() {
    const tests = [];
    for (const { id, name, body } of collect(this.evaluate)) {
      this.state.currentTestId = id;
      const start = performance.now();
      const failureMessage = await failureOf(body);
      tests.push({
        id,
        name,
        status: failureMessage ? FAILED : PASSED,
        failureMessage,
        timeSpentMs: performance.now() - start,
      });
    }
    this.state.currentTestId = undefined;
    return { status: "complete", tests, mutantCoverage: this.state.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(this.state, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    const wanted = testFilter && new Set(testFilter);
    const ran = [];
    const failureMessage = await failureOf(async () => {
      const tests = collect(this.evaluate).filter(({ id }) => wanted?.has(id) ?? true);
      // The first failure ends the run, so the tests seen to be quick go first.
      for (const { id, body } of tests.sort((a, b) => (this.times[a.id] ?? 0) - (this.times[b.id] ?? 0))) {
        ran.push(id);
        const start = performance.now();
        await body();
        this.times[id] = performance.now() - start;
      }
    });
    if (this.state.hitCount > hitLimit) return { status: "timeout", reason: "the mutant loops" };
    if (!failureMessage) return { status: "survived", nrOfTests: ran.length };
    return { status: "killed", killedBy: ran.slice(-1), failureMessage, nrOfTests: ran.length };
  }
}

export const strykerPlugins = [{ kind: "TestRunner", name: "in-process", injectableClass: Runner }];
