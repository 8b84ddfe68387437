import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./e2e/support/chromium.js";

const port = process.env.URLCODEC_PORT ?? "4183";
const baseURL = `http://127.0.0.1:${port}/`;
const dist = process.env.URLCODEC_DIST;
const build = process.env.URLCODEC_IS_BUILT ? "" : "npm run build:page && ";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.js",
  outputDir: dist ? join(dist, "test-results") : "test-results",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { baseURL, locale: "ja-JP", serviceWorkers: "block", launchOptions: chromiumOptions() },
  webServer: {
    command: `${build}vite preview --strictPort`,
    env: { URLCODEC_PORT: port },
    url: baseURL,
    timeout: 180_000,
  },
});
