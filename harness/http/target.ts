import { unescape } from "node:querystring";
import type { Diagnosis, Transport } from "../../reports/report.js";
import type { Revision } from "../../schemas/revisions.js";
import type { FailedOpening } from "../opener.js";
import type { Command } from "../options.js";
import { secretsOf, type Secret } from "../secrets.js";
import { commandLine } from "../stdio/target.js";
import type { Target, Wire, WireEvents } from "../wire.js";
import { diagnoseHttp, diagnoseOutage } from "./diagnose.js";
import { gatherAuthorization, type Authorization, type Patience } from "./authorization.js";
import { HostedServer } from "./hosted.js";
import { Origin } from "./origin.js";
import { HttpWire, type Site } from "./wire.js";

interface HttpTargetOptions {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly timeoutMs: number;
  /** Secrets beyond the headers' whole values, such as the variables that they were made from. */
  readonly secrets?: readonly Secret[];
  /** Launches the server, and stops it afterwards. */
  readonly launch?: { readonly command: Command; readonly startupTimeoutMs: number } | undefined;
}

export class HttpTarget implements Target, Site {
  readonly origin: Origin;
  readonly label: string;
  readonly secrets: readonly Secret[];
  /** The first opening finds the transport for all the others. */
  readonly needsWarmUp = true;
  known: Site["known"];

  readonly #hosted: HostedServer | undefined;

  constructor({ url, headers, timeoutMs, secrets = [], launch }: HttpTargetOptions) {
    this.origin = new Origin(url, headers, timeoutMs);
    this.label = labelOf(url);
    this.#hosted = launch && new HostedServer(launch.command, url, launch.startupTimeoutMs);
    const line = `${url.href} ${launch ? commandLine(launch.command) : ""}`;
    this.secrets = [
      ...secrets,
      ...urlSecrets(url),
      ...headerSecrets(this.origin.userHeaders),
      ...secretsOf(line, launch?.command.env ?? {}),
    ];
  }

  get address(): Origin {
    return this.origin;
  }

  get transport(): Transport {
    return this.known ?? "streamable-http";
  }

  async ready(): Promise<string | undefined> {
    return this.#hosted?.ready();
  }

  open(events: WireEvents): Wire {
    return new HttpWire(this, events);
  }

  diagnose(failure: FailedOpening): Diagnosis | undefined {
    return this.#hosted?.failure ?? diagnoseHttp(failure, this);
  }

  outage(): Diagnosis | undefined {
    if (this.#hosted) return this.#hosted.failure;
    return this.origin.outage && diagnoseOutage(this.origin.outage);
  }

  obstacle(): string | undefined {
    return this.origin.obstacle;
  }

  observations(): string[] {
    return [...this.origin.passingErrors].map((status) =>
      status === 429
        ? "It limits the rate of requests (HTTP 429), so the checker slowed down."
        : `It gave an intermittent HTTP ${status}: the same request was served when it was sent again.`,
    );
  }

  async authorization(revision: Revision, lockedOut: boolean, patience: Patience): Promise<Authorization | undefined> {
    return lockedOut || this.origin.hasCredentials ? gatherAuthorization(this, revision, patience) : undefined;
  }

  async stop(): Promise<void> {
    this.origin.destroy();
    await this.#hosted?.stop();
  }
}

/** Any part of the user info or the query may be a credential, whatever it is called. */
function labelOf({ origin, pathname, search }: URL): string {
  return origin + pathname + search.replace(/([?&](?:[\w.-]+=(?=[^=&]))?)[^&]+/g, "$1[masked]");
}

/** For when the server repeats them. Short values, such as `v=2`, would garble the text around them. */
function urlSecrets({ username, password, search }: URL): Secret[] {
  const values = search.split(/[?&]/).map((pair) => pair.replace(/^[\w.-]+=(?=[^=])/, ""));
  return [password, ...[username, ...values].filter((value) => value.length >= 8)]
    .flatMap((value) => [value, unescape(value), unescape(value.replaceAll("+", " "))])
    .filter((value) => value.length >= 4)
    .map((value) => ({ name: "from --url", value }));
}

/** Any header may be a credential. Short values, such as a tenant's number, would garble the text around them. */
function headerSecrets(headers: Readonly<Record<string, string>>): Secret[] {
  return Object.entries(headers).flatMap(([name, value]) => {
    const afterScheme = /^\w+ +(\S+)$/.exec(value)?.[1];
    const cookies = name.toLowerCase() === "cookie" ? value.split(";").map((pair) => pair.replace(/^[^=]*=/, "")) : [];
    return [afterScheme ?? value, ...cookies].filter((part) => part.length >= 4).map((part) => ({ name, value: part }));
  });
}
