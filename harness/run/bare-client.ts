import type { Revision } from "../../schemas/revisions.js";
import type { RunSettings } from "../basics/settings.js";
import type { Client } from "../client/client.js";
import { LIST_KINDS, LISTS } from "../client/lists.js";
import { Connector, type HandshakeAttempt } from "../survey/connector.js";
import { LEGACY_REVISIONS, negotiated } from "../survey/handshake.js";
import { Survey } from "../survey/survey.js";
import { askedForInput, callTool, planCalls, type CallOutcome } from "../tools/calls.js";
import { watch } from "./monitoring.js";
import { RevisionRun } from "./revision-run.js";
import { Scorecard } from "./scorecard.js";

interface Host {
  readonly survey: Survey;
  readonly connector: Connector;
  readonly runs: ReadonlyMap<Revision, RevisionRun>;
  wants(revision: Revision): boolean;
  card(revision: Revision): Scorecard;
}

/** Shows the monitors what a client that declares no capabilities gets. */
export class BareClient {
  readonly #host: Host;
  readonly #settings: RunSettings;
  #calledBare = false;
  #visited = false;

  constructor(host: Host, settings: RunSettings) {
    this.#host = host;
    this.#settings = settings;
  }

  /** A scout declared no client capabilities, so its traffic shows whether the server keeps within them. */
  async visit(opening: HandshakeAttempt): Promise<void> {
    const revision = negotiated(opening.handshake);
    if (!revision || !this.#host.wants(revision) || (opening.connection.http && this.#visited)) {
      await opening.connection.close();
      return undefined;
    }
    this.#visited = true;
    const client = await this.#host.connector.client(opening, () => this.#host.connector.handshake(revision, {}));
    if (!client) return;
    const monitoring = watch(this.#host.card(revision), client, this.#settings);
    // What goes wrong here goes wrong in the revision's own session too, and is judged there.
    const kinds = LIST_KINDS.filter((kind) => client.declares(LISTS[kind].capability));
    await Promise.allSettled(
      kinds.map(async (kind) => {
        const { items, end } = await client.list(kind);
        if (kind === "tools" && end === "complete") this.#host.survey.bareTools ??= items;
      }),
    );
    if (!this.#calledBare) {
      this.#calledBare = true;
      await this.#callBare(client).catch(() => {});
    }
    await client.connection.close();
    await monitoring.settled();
  }

  async #callBare(client: Client): Promise<void> {
    if (!client.declares("tools")) return;
    const outcomes: CallOutcome[] = [];
    this.#host.survey.bareCalls.set(client.revision, outcomes);
    for (const call of planCalls((await client.list("tools")).items, this.#settings.calls))
      outcomes.push(await callTool(client, call));
  }

  /** When no scout ended up under a revision that is judged, a tool that asks for input is worth one more launch. */
  async ensureCalls(): Promise<void> {
    const revision = LEGACY_REVISIONS.find((candidate) =>
      this.#host.runs.get(candidate)?.tools.answered.some(askedForInput),
    );
    if (revision && !this.#calledBare) await this.visit(await this.#host.connector.handshake(revision, {}));
  }
}
