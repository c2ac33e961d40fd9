import { once } from "node:events";
import { connect } from "node:net";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { urlToHttpOptions } from "node:url";
import type { Diagnosis } from "../../../reports/report.js";
import { launch, type ServerProcess } from "../stdio/process.js";
import type { Exit } from "../stdio/spawn.js";
import type { Command } from "../../basics/settings.js";
import { describeExit, tailOf } from "../stdio/channel.js";
import { duration, settlesWithin } from "../../basics/time.js";

const POLL_MS = 25;
const STOP_MS = 2000;

/** Shells report a missing program as 127 or 9009, and one that cannot be run as 126. */
function couldNotRun({ spawnError, code }: Exit): boolean {
  return spawnError !== undefined || code === 126 || code === 127 || code === 9009;
}

/** An HTTP server that the checker launches itself, and launches again if a probe ends it. */
export class HostedServer {
  readonly logReaders = new Set<(text: string) => void>();
  readonly command: Command;
  /** Why it could not be started. */
  failure: Diagnosis | undefined;

  readonly #url: URL;
  readonly #startupTimeoutMs: number;
  #process: ServerProcess | undefined;
  #output = "";
  #turn: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(command: Command, url: URL, startupTimeoutMs: number) {
    this.command = command;
    this.#url = url;
    this.#startupTimeoutMs = startupTimeoutMs;
  }

  /** Resolves once it listens, or with the reason why it does not. */
  async ready(): Promise<string | undefined> {
    await (this.#turn = this.#turn.then(() => this.#ensureRunning()));
    return this.failure && "could not be started";
  }

  /** Ends it, so that the next connection gets a new one. */
  async restart(): Promise<void> {
    await (this.#turn = this.#turn.then(() => this.#end()));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#end();
    await this.#turn;
  }

  async #ensureRunning(): Promise<void> {
    if (this.failure || this.#stopped) return;
    const listening = await this.#isListening();
    if (this.#process && listening) return;
    if (listening) {
      return this.#fail(
        "port-taken",
        `Something already listens on ${this.#url.host}, so the server was not launched.`,
        "Stop that process or choose another port. To check a server that is already running, leave out --server.",
      );
    }
    await this.#end();
    if (!this.#stopped) await this.#launch();
  }

  async #launch(): Promise<void> {
    const server = (this.#process = launch(this.command));
    let exit: Exit | undefined;
    void server.exited.then((how) => (exit = how));
    for (const pipe of [server.stdout, server.stderr]) {
      pipe.setEncoding("utf8").on("data", (text: string) => {
        this.#output = tailOf(this.#output + text);
        for (const reader of this.logReaders) reader(text);
      });
    }
    const deadline = performance.now() + this.#startupTimeoutMs;
    while (!this.#stopped && !exit && performance.now() < deadline) {
      // An answer counts only while our child lives: one that lost the port to a stranger exits.
      if ((await this.#isListening()) && !exit) return;
      await sleep(POLL_MS);
    }
    if (this.#stopped) return;
    if (!exit) {
      return this.#fail(
        "silent",
        `Nothing listened on ${this.#url.host} within ${duration(this.#startupTimeoutMs)} of the launch.`,
        "Check that the host and port in --url are the ones that the server binds. If it is only slow to start, raise --startup-timeout.",
      );
    }
    await settlesWithin(finished(server.stderr), POLL_MS * 10);
    if (couldNotRun(exit)) {
      return this.#fail(
        "not-started",
        `The command could not be run: it ${describeExit(exit)}.`,
        "Check the program's name, path and permissions, and run the same command in a terminal.",
        exit,
      );
    }
    this.#fail(
      "exited",
      `The server ${describeExit(exit)} before it listened on ${this.#url.host}.`,
      "Run the command in a terminal: it must stay in the foreground. It may lack an argument, or a variable (--env).",
      exit,
    );
  }

  #fail(cause: Diagnosis["cause"], message: string, fix: string, exit?: Exit): void {
    const stderr = this.#output.trim();
    const ended = exit && !exit.spawnError && { exit: { code: exit.code, signal: exit.signal } };
    this.failure = { cause, message, fix, evidence: [], ...ended, ...(stderr && { stderr }) };
  }

  #isListening(): Promise<boolean> {
    const { hostname, port, protocol } = urlToHttpOptions(this.#url);
    const socket = connect(Number(port ?? (protocol === "https:" ? 443 : 80)), hostname ?? undefined);
    return once(socket, "connect", { signal: AbortSignal.timeout(STOP_MS) })
      .then(() => true)
      .catch(() => false)
      .finally(() => socket.destroy());
  }

  async #end(): Promise<void> {
    const server = this.#process;
    if (!server) return;
    const gone = Promise.allSettled([server.exited, finished(server.stdout)]);
    server.kill("SIGTERM");
    await settlesWithin(gone, STOP_MS);
    server.kill("SIGKILL");
    await settlesWithin(gone, STOP_MS);
    for (const pipe of [server.stdin, server.stdout, server.stderr]) pipe.destroy();
  }
}
