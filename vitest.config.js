import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// The limit only stops a hang. Speed is shown by the benchmark.
const timeouts = { testTimeout: 180_000, hookTimeout: 180_000, chaiConfig: { truncateThreshold: 500 } };

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      { test: { name: "main", include: ["test/**/*.test.js"], exclude: ["test/browser/**"], ...timeouts } },
      { test: { name: "browser", include: ["test/browser/*.test.js"], ...timeouts } },
      // These walk real hash chains, some with the reference hashes.
      { test: { name: "reference", include: [".ci/*.test.js"], testTimeout: 900_000 } },
    ],
  },
});
