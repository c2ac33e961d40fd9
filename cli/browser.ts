import { spawn } from "node:child_process";
import { printable } from "../reports/escape.js";

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Prints a login page's URL, and opens it if a person is at the terminal or `BROWSER` names a program. */
export function showLogin(url: string): void {
  const { isTTY } = process.stderr;
  // The spinner has the current line.
  process.stderr.write(
    `${isTTY ? "\n" : ""}To sign in, open this URL in a browser on this machine:\n${printable(url)}\n`,
  );
  const { BROWSER } = process.env;
  if (!BROWSER && !isTTY) return;
  const [program, ...args] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? ["xdg-open"]);
  // No shell reads the URL, which is the issuer's text. If the program is missing, the URL is there to copy.
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
