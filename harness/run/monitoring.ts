import { eraOf, type Era } from "../../schemas/revisions.js";
import { isObject } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { Client } from "../client/client.js";
import type { Observers } from "../client/connection.js";
import type { Listeners, Monitor, MonitorContext, ResultReply } from "../rules/rule.js";
import { FirstContact } from "../survey/contact.js";
import type { Trial } from "../tools/trial.js";
import type { Message } from "../wire/message.js";
import { Scorecard, type Score } from "./scorecard.js";

export interface Monitoring extends Observers {
  observeTrial(trial: Trial): void;
  /** Resolves once the listeners that work asynchronously have caught up. */
  settled(): Promise<void>;
}

/** Runs monitors over one connection's traffic. */
export function startMonitors(
  scores: readonly Score<Monitor>[],
  era: Era,
  capabilities: MonitorContext<never>["capabilities"],
  /** Gets their findings in place of the scores. */
  divert?: (score: Score<Monitor>, ...finding: Parameters<MonitorContext<never>["fail"]>) => void,
): Monitoring {
  const unfinished = new Set<Promise<void>>();
  const watching = scores.map((score) => ({
    score,
    listeners: score.rule.watch({
      ...score.judge,
      pass: score.pass,
      capabilities,
      ...(divert && { fail: divert.bind(null, score) }),
    }),
  }));

  const teller = <T>(pick: (listeners: Listeners) => ((subject: T) => void | Promise<void>) | undefined) => {
    const interested = watching.flatMap(({ score, listeners }) => {
      const listener = pick(listeners);
      return listener ? { score, listener } : [];
    });
    return (subject: T): void => {
      for (const { score, listener } of interested) {
        try {
          const work = listener(subject);
          if (!work) continue;
          const tracked: Promise<void> = work.catch(score.absorb).finally(() => unfinished.delete(tracked));
          unfinished.add(tracked);
        } catch (thrown) {
          score.absorb(thrown);
        }
      }
    };
  };
  const tell = {
    frame: teller(({ frame }) => frame),
    clientMessage: teller(({ clientMessage }) => clientMessage),
    message: teller(({ message }) => message),
    result: teller(({ result }) => result),
    exchange: teller(({ exchange }) => exchange),
    anyExchange: teller(({ anyExchange }) => anyExchange),
  };

  return {
    observe(frame, messages) {
      if (frame.from === "server") tell.frame(frame);
      for (const message of messages) {
        if (era === "legacy" && probesEra(message)) continue;
        if (message.from === "client") tell.clientMessage(message);
        else tell.message(message);
        if (isServerResult(message)) tell.result(message);
      }
    },
    observeExchange(exchange) {
      if (exchange.unjudged || (era === "legacy" && exchange.carries?.intent?.probesEra)) return;
      tell.anyExchange(exchange);
      if (exchange.purpose !== "probe") tell.exchange(exchange);
    },
    observeTrial: teller(({ trial }) => trial),
    async settled() {
      await Promise.all(unfinished);
    },
  };
}

function probesEra(message: Message): boolean {
  return Boolean((message.kind === "reply" ? message.request : message).frame.intent?.probesEra);
}

function isServerResult(message: Message): message is ResultReply {
  return message.from === "server" && message.kind === "reply" && !message.error && isObject(message.body.result);
}

/** Starts this revision's monitors on everything that the client's connection has carried and will carry. */
export function watch(
  card: Scorecard,
  { connection, greeting, revision }: Client,
  settings: RunSettings,
  divert?: Parameters<typeof startMonitors>[3],
  contact?: FirstContact,
): Monitoring {
  const scores = card.of("monitor").filter((score) => score.applies(greeting.capabilities, settings));
  const capabilities = { server: greeting.capabilities, client: connection.clientCapabilities };
  const monitoring = startMonitors(scores, eraOf(revision), capabilities, divert);
  connection.observeAll(...(contact ? [monitoring, contact] : [monitoring]));
  return monitoring;
}
