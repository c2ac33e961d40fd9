import type { Progress } from "../harness/basics/settings.js";

/** Shows a task's progress on stderr when a person is watching, and leaves no trace of it. */
export async function withProgress<T>(task: (onProgress?: (progress: Progress) => void) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb" || "CI" in process.env) return task();
  const { default: createSpinner } = await import("yocto-spinner");
  // The spinner's own signal handlers would exit before the servers have been ended.
  const spinner = createSpinner({ text: "Starting", handleSignals: false }).start();
  const stop = (): void => void spinner.stop();
  process.once("exit", stop);
  try {
    return await task(({ message }) => (spinner.text = message));
  } finally {
    process.off("exit", stop);
    stop();
  }
}
