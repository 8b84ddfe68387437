import { defineConfig } from "vitest/config";

const SYSTEM = "test/system/*.test.js";

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.js"],
          exclude: [SYSTEM],
          setupFiles: ["test/support/seed.js"],
          testTimeout: 120_000,
          // The files share their modules, so a worker loads the tables and warms up the code once.
          isolate: false,
          // Property tests make much short-lived garbage, and no core is spare for the collector's own threads.
          execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64", "--single-threaded-gc"],
        },
      },
      // These are slow or need more than Node: nginx, other languages and shells, git and the npm registry.
      { test: { name: "system", include: [SYSTEM], testTimeout: 600_000, hookTimeout: 600_000 } },
    ],
  },
});
