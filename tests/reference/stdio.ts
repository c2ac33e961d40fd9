import { PassThrough } from "node:stream";
import { inspect } from "node:util";
import type { ServerProcess } from "../../harness/transports/stdio/process.js";
import type { Exit } from "../../harness/transports/stdio/spawn.js";
import { define, type Hooks, type Plant, type ServerDefinition } from "./definition.js";
import { PARSE_ERROR } from "./jsonrpc.js";
import { Peer } from "./peer.js";
import { closeListeners } from "./subscriptions.js";

/** The server in memory. Each call of the returned function is one launch, with a fresh definition. */
export function referenceProcess(...plants: Plant[]): () => ServerProcess {
  return () => new StdioServer(define(plants));
}

class StdioServer implements ServerProcess {
  readonly stdin = new PassThrough({ encoding: "utf8" });
  readonly stdout = new PassThrough();
  readonly stderr = new PassThrough();
  readonly exited: Promise<Exit>;
  private reportExit: ((exit: Exit) => void) | undefined;
  private readonly peer: Peer;
  private readonly hooks: Hooks;
  private alive = true;
  private turns = Promise.resolve();

  constructor(server: ServerDefinition) {
    this.exited = new Promise((resolve) => (this.reportExit = resolve));
    this.hooks = server.hooks;
    this.peer = new Peer(server, {
      send: (message) => this.write(this.stdout, this.frame(message)),
      writeStdout: (bytes) => this.write(this.stdout, bytes),
      writeStderr: (bytes) => this.write(this.stderr, bytes),
      exit: (code) => this.end({ code, signal: null }),
    });
    for (const hook of this.hooks.start) this.inTurn(() => hook(this.peer));
    let partial = "";
    this.stdin.on("data", (chunk: string) => {
      const lines = (partial + this.hooks.chunk.reduce((text, edit) => edit(text), chunk)).split("\n");
      partial = lines.pop() ?? "";
      for (const line of lines) this.whenReading(() => this.readLine(line));
    });
    this.stdin.on("end", () => {
      if (partial !== "") this.whenReading(() => this.readLine(partial));
      this.whenReading(() => this.through(this.hooks.endOfInput, () => this.shutDown()));
    });
  }

  kill(signal: "SIGTERM" | "SIGKILL"): void {
    const die = () => this.end({ code: null, signal });
    if (signal === "SIGKILL") die();
    else this.inTurn(() => this.through(this.hooks.sigterm, die));
  }

  /**
   * A tick queued from a promise callback runs once all other promise callbacks have. So each step finishes whatever
   * it can before the next begins: replies keep their order, yet a request that waits holds up no other.
   */
  private inTurn(step: () => unknown): void {
    this.turns = this.turns.then(async () => {
      await new Promise((resolve) => process.nextTick(resolve));
      if (this.alive) void this.guarded(step);
    });
  }

  private whenReading(step: () => void): void {
    this.inTurn(() => this.peer.hung || step());
  }

  /** A plant that throws outside a request crashes the server, as it would a real one. */
  private async guarded(step: () => unknown): Promise<void> {
    try {
      await step();
    } catch (error) {
      this.peer.writeStderr(`${inspect(error)}\n`);
      this.peer.exit(1);
    }
  }

  private through([hook, ...rest]: Hooks["sigterm"], last: () => void): void {
    void this.guarded(() => (hook ? hook(this.peer, () => this.through(rest, last)) : last()));
  }

  private readLine(line: string, [hook, ...rest] = this.hooks.input): void {
    const next = (changed = line) => this.readLine(changed, rest);
    void this.guarded(() => (hook ? hook(line, this.peer, next) : this.parse(line)));
  }

  private async parse(line: string): Promise<void> {
    if (line.trim() === "") return;
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      return this.peer.refuse(PARSE_ERROR, "Parse error");
    }
    return this.peer.receive(value);
  }

  private frame(message: unknown): string | Buffer {
    const line = `${JSON.stringify(message)}\n`;
    return this.hooks.output.reduce<string | Buffer>((bytes, edit) => edit(bytes.toString(), this.peer), line);
  }

  private write(stream: PassThrough, bytes: string | Buffer): void {
    if (this.alive && stream.writable) stream.write(bytes);
  }

  private shutDown(): void {
    this.inTurn(() => closeListeners(this.peer));
    this.inTurn(() => this.peer.exit(0));
  }

  private end(exit: Exit): void {
    if (!this.alive) return;
    this.alive = false;
    this.stdout.end();
    this.stderr.end();
    this.reportExit?.(exit);
  }
}
