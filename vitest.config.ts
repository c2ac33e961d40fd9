import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

// The per-revision suites need a server, so they run only when asked for.
const namesSuites = process.argv.slice(2).some((word) => /(^|[\\/])suites([\\/]|$)/.test(word));

/** Vitest starts with the largest files, so the slowest, which are small, would end the run alone on one core. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      /tests\/(?:rules|cli\/runaway|harness\/(?:recovery|reproduce|coping))/.test(moduleId) ? 0 : 1;
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

/** They try limits, awkward servers and the packaging, or more of what a quicker test tries. `npm run test:long` runs them. */
const LONG = [
  "tests/rules/{alone,further}-*.test.ts",
  "tests/{mutation,fuzz}/*.test.ts",
  "tests/cli/{runaway,package,vitest,action,layering}.test.ts",
  "tests/harness/{http-safety,http-neutral,new-revision,recovery,reproduce,coping,processes,depth}.test.ts",
  "tests/{schemas/agreement,reports/compare-property,reports/html-browser,oauth/oidc-provider}.test.ts",
];

const OWN_TESTS = {
  // Each launch of Node would read these certificates, which takes longer than all the rest of its start.
  env: { NODE_EXTRA_CA_CERTS: "" },
  // A worker loads the rules once and keeps what V8 has optimised, so a test must leave no global state behind.
  isolate: false,
  // Runs make much garbage that dies young.
  execArgv: ["--max-semi-space-size=64"],
  sequence: { sequencer: SlowestFirst },
};

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === "conformance" || namesSuites
      ? { include: ["suites/*.conformance.ts"] }
      : {
          ...OWN_TESTS,
          include: mode === "long" ? LONG : ["tests/**/*.test.ts"],
          exclude: mode === "quick" ? LONG : [],
        }),
    globalSetup: "tests/global-setup.ts",
    // Most tests launch real processes, which a busy CI machine starts slowly.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxConcurrency: 6,
    // Many tests only wait, so two cores are enough for four workers.
    maxWorkers: 4,
  },
}));
