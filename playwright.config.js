import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  outputDir: "e2e/test-results",
  fullyParallel: true,
  // Many tests spend their time waiting for a timer of the page, so two cores carry three.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    // Only the tests of offline use want one: it would hide their own requests from the others.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROME, args: ["--disable-gpu", "--disable-quic"] },
  },
});
