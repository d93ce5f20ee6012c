import { defineConfig } from "vitest/config";
import { OFFLINE } from "./offline.ts";

export default defineConfig({
  test: {
    include: ["*.check.ts"],
    globalSetup: "link-package.ts",
    env: OFFLINE,
    // The built package is loaded by Node itself, as in a user's program.
    server: { deps: { external: [/\/dist\//] } },
    silent: "passed-only",
    testTimeout: 30_000,
    hookTimeout: 120_000,
  },
});
