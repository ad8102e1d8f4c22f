import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const common = {
  // The limit only stops a hang. Speed is shown by the benchmark.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  chaiConfig: { truncateThreshold: 500 },
  // Nothing here uses the network, and loading extra certificates would slow every start of the command.
  env: { NODE_EXTRA_CA_CERTS: "" },
};

// These replace a module of Node's, so each needs a process of its own. The other files share their processes.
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
          ...common,
        },
      },
      { test: { name: "mocking", include: MOCKING, ...common } },
      { test: { name: "browser", include: ["test/browser/*.test.js"], ...common } },
      // These walk real hash chains, some with the reference hashes.
      { test: { name: "reference", include: [".ci/*.test.js"], ...common, testTimeout: 900_000 } },
    ],
  },
});
