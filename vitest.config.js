import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// The limit only stops a hang. Speed is shown by the benchmark.
const timeouts = { testTimeout: 180_000, hookTimeout: 180_000, chaiConfig: { truncateThreshold: 500 } };

// These replace a module of Node's, so each needs a process of its own. The others share one, which saves a minute.
const MOCKING = ["test/node/files.test.js", "test/reports/paint.test.js"];

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      {
        test: {
          name: "main",
          include: ["test/**/*.test.js"],
          exclude: ["test/browser/**", ...MOCKING],
          isolate: false,
          ...timeouts,
        },
      },
      { test: { name: "mocking", include: MOCKING, ...timeouts } },
      { test: { name: "browser", include: ["test/browser/*.test.js"], ...timeouts } },
      // These walk real hash chains, some with the reference hashes.
      { test: { name: "reference", include: [".ci/*.test.js"], testTimeout: 900_000 } },
    ],
  },
});
