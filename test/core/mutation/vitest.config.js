// For `npm run mutate -- --testRunner vitest`: the same tests as runner.js, under Stryker's own runner.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/{core,games,schemes}/*.test.js", "test/library.test.js"],
    isolate: false,
    testTimeout: 180_000,
  },
});
