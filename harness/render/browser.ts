import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser, BrowserType } from "playwright-core";
import { Missed } from "../wire/outcomes.js";

const VARIABLE = "MCP_CONFORMANCE_BROWSER";
const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

/** A page's requests are refused one by one. These close the ways around that: sockets, prefetches and WebRTC. */
const NO_NETWORK = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
];

/** What a browser needs to start. Our own environment may hold secrets. */
const INHERITED = /^(?:PATH|HOME|TMPDIR|TEMP|TMP|LANG|SystemRoot|LOCALAPPDATA|USERPROFILE)$/i;

export function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const paths = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[VARIABLE] || paths.find((path) => existsSync(path));
}

/** @throws {Missed} with one line on what to install. */
export async function launchBrowser(): Promise<Browser> {
  const chromium = loadDriver();
  const executablePath = findBrowser();
  try {
    return await chromium.launch({
      // Outside Linux, Chrome is rarely on PATH, and the driver knows where it is installed.
      ...(executablePath ? { executablePath } : { channel: "chrome" }),
      args: NO_NETWORK,
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
      // Chromium has no sandbox of its own for root.
      chromiumSandbox: process.getuid?.() !== 0,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (thrown) {
    if (!executablePath)
      throw new Missed(`--render found no browser: put Chromium or Chrome on PATH, or its path in ${VARIABLE}`);
    const why = !existsSync(executablePath)
      ? "there is no such file"
      : /sandbox/i.test(String(thrown).split("\n", 3).join())
        ? "its sandbox does not work here"
        : "it ended at once";
    throw new Missed(`--render could not start ${executablePath}, as ${why}: name another browser in ${VARIABLE}`);
  }
}

/** Under npx the checker is not in the project's node_modules, so it looks there too. */
function loadDriver(): BrowserType {
  const load = createRequire(import.meta.url);
  try {
    const paths = [fileURLToPath(new URL(".", import.meta.url)), process.cwd()];
    // oxlint-disable-next-line typescript/no-unsafe-assignment -- it is found at run time, so that it is never bundled
    const driver: { chromium: BrowserType } = load(load.resolve("playwright-core", { paths }));
    return driver.chromium;
  } catch {
    throw new Missed("--render needs playwright-core: run npm install --save-dev playwright-core");
  }
}
