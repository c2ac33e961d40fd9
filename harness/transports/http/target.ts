import { unescape } from "node:querystring";
import type { Diagnosis, Transport } from "../../../reports/report.js";
import { isHarmless } from "../../secrets/harmless.js";
import { allSecrets, commandSecrets } from "../../secrets/index.js";
import { isSecret, shown, type Secret } from "../../secrets/secret.js";
import { headerPieces, urlPieces } from "../../secrets/values.js";
import type { Answer } from "../../wire/outcomes.js";
import type { ChannelEvents } from "../channel.js";
import type { Target } from "../target.js";
import { HttpChannel, type Site } from "./channel.js";
import { diagnoseHttp, diagnoseOutage } from "./diagnose.js";
import type { HostedServer } from "./hosted.js";
import { Origin } from "./origin.js";

interface HttpTargetOptions {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly timeoutMs: number;
  /** Secrets beyond the headers' whole values, such as the variables that they were made from. */
  readonly secrets?: readonly Secret[];
  /** A server that the checker launches, and stops afterwards. */
  readonly hosted?: HostedServer | undefined;
}

export class HttpTarget implements Target, Site {
  readonly origin: Origin;
  readonly address: Origin;
  readonly site: Site = this;
  readonly logReaders: Site["logReaders"];
  readonly label: string;
  readonly secrets: Secret[];
  /** The first opening finds the transport for all the others. */
  readonly needsWarmUp = true;
  known: Site["known"];

  readonly #hosted: HostedServer | undefined;

  constructor({ url, headers, timeoutMs, secrets = [], hosted }: HttpTargetOptions) {
    this.origin = this.address = new Origin(url, headers, timeoutMs);
    this.label = labelOf(url);
    this.#hosted = hosted;
    this.logReaders = hosted?.logReaders;
    this.secrets = allSecrets([
      ...secrets,
      ...urlSecrets(url),
      { name: "PROXY_PASSWORD", value: unescape(this.origin.proxy?.url?.password ?? "") },
      ...headerSecrets(this.origin.userHeaders),
      ...(hosted ? commandSecrets(hosted.command) : []),
    ]);
  }

  get transport(): Transport {
    return this.known ?? "streamable-http";
  }

  async ready(): Promise<string | undefined> {
    return this.#hosted?.ready();
  }

  /** A new process may not know the tokens that the old one issued. */
  async restart(): Promise<void> {
    if (!this.origin.hasCredentials) await this.#hosted?.restart();
  }

  open(events: ChannelEvents): HttpChannel {
    return new HttpChannel(this, events);
  }

  diagnose(answer: Answer): Diagnosis | undefined {
    return this.#hosted?.failure ?? diagnoseHttp(answer, this);
  }

  outage(): Diagnosis | undefined {
    if (this.#hosted) return this.#hosted.failure;
    return this.origin.outage && diagnoseOutage(this.origin.outage);
  }

  obstacle(): string | undefined {
    return this.origin.obstacle;
  }

  observations(): string[] {
    const { passingErrors, proxy } = this.origin;
    const troubles = [...passingErrors].map((status) =>
      status === 429
        ? "It limits the rate of requests (HTTP 429), so the checker slowed down."
        : `It gave an intermittent HTTP ${status}: the same request was served when it was sent again.`,
    );
    return proxy ? [`It was reached through ${proxy.label}.`, ...troubles] : troubles;
  }

  async stop(): Promise<void> {
    this.origin.destroy();
    await this.#hosted?.stop();
  }
}

/** Any part of the user info or the query may be a credential, whatever it is called. */
function labelOf({ origin, pathname, search }: URL): string {
  return shown(urlPieces(origin + pathname)) + search.replace(/([?&](?:[\w.-]+=(?=[^=&]))?)[^&]+/g, "$1[masked]");
}

/** For when the server repeats them. */
function urlSecrets({ origin, pathname, username, password, search }: URL): Secret[] {
  const inAddress = urlPieces(origin + pathname + search).filter(isSecret);
  const login = [
    { name: "URL_USER", value: password && isHarmless("", username) ? "" : unescape(username) },
    { name: "PASSWORD", value: unescape(password) },
  ];
  const asForms = inAddress.map(({ name, value }) => ({ name, value: unescape(value.replaceAll("+", " ")) }));
  return [...inAddress, ...login, ...asForms];
}

function headerSecrets(headers: Readonly<Record<string, string>>): Secret[] {
  return Object.entries(headers).flatMap(([name, value]) => {
    const cookies = name.toLowerCase() === "cookie" ? value.split(";").map((pair) => pair.replace(/^[^=]*=/, "")) : [];
    return [...headerPieces(name, value).filter(isSecret), ...cookies.map((cookie) => ({ name, value: cookie }))];
  });
}
