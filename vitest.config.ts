import { defineConfig } from "vitest/config";

// The per-revision suites need a server, so they run only when asked for.
const namesSuites = process.argv.slice(2).some((word) => /(^|[\\/])suites([\\/]|$)/.test(word));

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "conformance" || namesSuites ? ["suites/*.conformance.ts"] : ["tests/**/*.test.ts"],
    globalSetup: "tests/global-setup.ts",
    // Most tests launch real processes, which a busy CI machine starts slowly.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxConcurrency: 3,
    // Many tests only wait, so two cores are enough for two workers.
    maxWorkers: 2,
    // Megabytes of plain JavaScript, which Node loads far sooner than Vite transforms it.
    server: { deps: { external: [/schemas[\\/]compiled/] } },
  },
}));
