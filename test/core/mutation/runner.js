// A Stryker runner for the tests that run in this process. Vitest starts a thread and loads every module for each mutant,
// which costs many times more than the tests do. This bundles them once, and evaluates the bundle anew for each mutant.
import { readFileSync, writeFileSync } from "node:fs";
import { pathThrough, testsFor } from "./order.js";
import { bundleTests } from "./suite.js";

// Stryker's test statuses.
const [PASSED, FAILED, SKIPPED] = [0, 1, 2];
/** Each test's file, place and time. The first run writes it into Stryker's copy of the project, for every worker. */
const PLAN = "mutation-plan.json";
/** Some code is reached by every test. A mutant that has cost this much processor time counts as a survivor. */
const BUDGET_MS = Number(process.env.MUTANT_BUDGET_MS ?? 1500);
/** A test that looks up its id this often, as instrumented code does at each step, is too long to run for each mutant. */
const MOST_STEPS = 100_000_000;

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

class Runner {
  static inject = [];
  // What the instrumented code reads and writes.
  state = {};
  /** By source file, the line at which each test last killed a mutant. */
  lastKills = {};

  capabilities = () => ({ reloadEnvironment: true });

  async init() {
    globalThis.__stryker__ = this.state;
    this.suite = await bundleTests();
  }

  /** What a step throws, if anything. A test that starts a process counts only up to that point. */
  async failureOf(step) {
    const { processes } = this.suite;
    try {
      await step();
    } catch (error) {
      return this.suite.processes > processes ? undefined : (error ?? new Error("the test failed"));
    }
  }

  /** Runs a step, and has Stryker credit it with the code that it reaches. */
  async measure(id, name, step) {
    let steps = 0;
    const get = () => {
      if (++steps > MOST_STEPS) throw new Error("this test is too long");
      return id;
    };
    Object.defineProperty(this.state, "currentTestId", { get, configurable: true });
    const start = performance.now();
    const failure = await this.failureOf(step);
    const status = steps > MOST_STEPS ? SKIPPED : failure ? FAILED : PASSED;
    return { id, name, status, failureMessage: failure?.stack, timeSpentMs: performance.now() - start };
  }

  async dryRun() {
    const [results, plan] = [[], []];
    for (const file of this.suite.files) {
      // Loading a file counts as a test named after it, which stands for all of the file's tests.
      let tests = [];
      const loading = await this.measure(file, file, async () => {
        tests = await this.suite.evaluate()(file);
      });
      results.push(loading);
      for (const [index, { name, run }] of tests.entries()) {
        const result = await this.measure(`${file}#${index}`, `${file}: ${name}`, run);
        results.push(result);
        loading.timeSpentMs += result.timeSpentMs;
        if (result.status !== PASSED) continue;
        const path = pathThrough(Object.keys(this.state.mutantCoverage?.perTest[result.id] ?? {}));
        plan.push({ id: result.id, name: result.name, file, index, time: result.timeSpentMs, path });
      }
    }
    Object.defineProperty(this.state, "currentTestId", { value: undefined });
    writeFileSync(PLAN, JSON.stringify(plan.filter(({ time }) => time < BUDGET_MS).sort((a, b) => a.time - b.time)));
    return { status: "complete", tests: results, mutantCoverage: this.state.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(this.state, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    this.lastKills[activeMutant.fileName] ??= {};
    const lastKills = this.lastKills[activeMutant.fileName];
    this.plan ??= JSON.parse(readFileSync(PLAN, "utf8"));
    const tests = testsFor(activeMutant, this.plan, testFilter, lastKills);
    const load = this.suite.evaluate();
    const end = processorMs() + BUDGET_MS;
    for (const [n, { id, file, index }] of tests.entries()) {
      if (processorMs() > end) return { status: "survived", nrOfTests: n };
      const failure = await this.failureOf(async () => (await load(file))[index].run());
      if (this.state.hitCount > hitLimit) return { status: "timeout", reason: "the mutant loops" };
      if (!failure) continue;
      lastKills[id] = activeMutant.location.start.line;
      return { status: "killed", killedBy: [id], failureMessage: String(failure).slice(0, 500), nrOfTests: n + 1 };
    }
    return { status: "survived", nrOfTests: tests.length };
  }
}

export const strykerPlugins = [{ kind: "TestRunner", name: "in-process", injectableClass: Runner }];
