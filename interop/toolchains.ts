import { execa } from "execa";

export type Command = readonly [program: string, ...args: string[]];

export interface Toolchain {
  /** Succeeds where the toolchain is installed. */
  readonly test: Command;
  readonly install: string;
}

export const NPM: Toolchain = { test: ["npm", "--version"], install: "Node.js 20 or later with npm" };
export const PYTHON: Toolchain = {
  test: ["python3", "-m", "ensurepip", "--version"],
  install: "Python 3.11 or later with venv (Debian: python3-venv)",
};
export const GO: Toolchain = { test: ["go", "version"], install: "Go 1.25 or later (https://go.dev/dl/)" };
export const CARGO: Toolchain = { test: ["cargo", "--version"], install: "Rust 1.88 or later (https://rustup.rs)" };
export const JDK: Toolchain = { test: ["javac", "-version"], install: "a JDK, 17 or later (Debian: default-jdk)" };
export const MAVEN: Toolchain = { test: ["mvn", "--version"], install: "Maven 3.8 or later (Debian: maven)" };

/** One sentence for each toolchain that is not there. */
export async function missingToolchains(toolchains: readonly Toolchain[]): Promise<string[]> {
  const missing = [];
  for (const { test, install } of toolchains) {
    const { failed } = await execa(test[0], test.slice(1), { reject: false });
    if (failed) missing.push(`A toolchain is missing: "${test.join(" ")}" does not run. Install ${install}.`);
  }
  return missing;
}
