// The tests that mutants face, as one bundle, with as much of Vitest's interface as they use.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { expect, vi } from "vitest";

const require = createRequire(import.meta.url);
const FOLDERS = "core games pots check history schemes explain statement audit page".split(" ");
const OTHER_FILES = /^(library|commands\/(mapping|payouts)|reports\/pictures|identify\/undetermined)/;
const isChosen = (path) =>
  path.endsWith(".test.js") && (FOLDERS.includes(path.split("/")[0]) || OTHER_FILES.test(path));

// Shrinking a failure only makes it easier to read, and every survivor would pay for the fuzz tests' usual count.
require("fast-check").configureGlobal({ endOnFailure: true });
process.env.FUZZ_RUNS ??= "3";

/** Packages stay outside the bundle, so that they are loaded once. Each test file keeps its own `import.meta.url`. */
const linking = {
  name: "linking",
  setup(bundler) {
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path }) => ({ path, namespace: "package" }));
    bundler.onLoad({ filter: /./, namespace: "package" }, ({ path }) => ({
      contents: `module.exports = loadPackage(${JSON.stringify(path)});`,
    }));
    bundler.onLoad({ filter: /\.js$/, namespace: "file" }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path).href)),
    }));
  },
};

/** A stand-in for Vitest, which hands each test that is declared to `add`. */
function vitestFor(add) {
  const cleanups = [];
  const withModifiers = (declare) => {
    const call = (name, ...rest) =>
      declare(
        name,
        rest.find((one) => typeof one === "function"),
      );
    const runIf = (condition) => withModifiers(condition ? declare : () => undefined);
    const forRows = (toArguments) => (rows) =>
      withModifiers((name, body) => {
        for (const row of rows) declare(name, () => body(...toArguments(row, rows)));
      });
    const tables = {
      each: forRows((row, rows) => (rows.every(Array.isArray) ? row : [row])),
      for: forRows((row) => [row]),
    };
    return Object.assign(call, tables, { runIf, skipIf: (condition) => runIf(!condition) });
  };
  const test = withModifiers((name, body) => {
    async function run() {
      try {
        await body();
      } finally {
        for (const cleanup of cleanups.splice(0)) await cleanup();
      }
    }
    add({ name, run });
  });
  const describe = withModifiers((_name, body) => body());
  return { describe, test, expect, vi, onTestFinished: (cleanup) => cleanups.push(cleanup) };
}

export async function bundleTests() {
  const files = readdirSync("test", { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter(isChosen)
    .sort();
  const loaders = files.map((file) => `"${file}": () => import("./${file}")`);
  const { outputFiles } = await build({
    stdin: { contents: `Object.assign(loaders, { ${loaders} });`, resolveDir: "test" },
    // Stryker moves to the mutated copy after esbuild has noted the working folder.
    absWorkingDir: process.cwd(),
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    plugins: [linking],
  });
  const script = compileFunction(`"use strict";${outputFiles[0].text}`, ["loadPackage", "loaders"]);

  // Another process would not run the mutant. A test that starts one is stopped there, and the runner is told.
  function refuse() {
    suite.processes++;
    throw new Error("this test starts a process");
  }
  const noProcesses = Object.fromEntries(Object.keys(require("node:child_process")).map((name) => [name, refuse]));

  /** Starts from fresh modules. The result loads a test file when it is first asked for, and gives its tests. */
  function evaluate() {
    const [loaders, tests] = [{}, {}];
    let declared;
    const replaced = {
      vitest: vitestFor((test) => declared.push(test)),
      "node:child_process": noProcesses,
      esbuild: { build: refuse },
    };
    script((name) => replaced[name] ?? require(name), loaders);
    return async (file) => {
      if (tests[file]) return tests[file];
      tests[file] = declared = [];
      await loaders[file]();
      // Work that the file started while loading must end before a test is credited with it.
      await setImmediate();
      return tests[file];
    };
  }

  const suite = { files, evaluate, processes: 0 };
  return suite;
}
