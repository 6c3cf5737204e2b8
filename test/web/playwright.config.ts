import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./browser";

export default defineConfig({
  outputDir: join(__dirname, "../../build/web-tests"),
  reporter: "list",
  workers: 1,
  // Generous, so that a busy machine fails no test.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 900 },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] },
  },
});
