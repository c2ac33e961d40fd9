import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Most tests launch real processes, which a busy CI machine starts slowly.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Hundreds of small rule files would otherwise be transformed again on every run.
    experimental: { fsModuleCache: true },
  },
});
