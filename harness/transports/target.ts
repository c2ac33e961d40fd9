import type { Diagnosis, Transport } from "../../reports/report.js";
import type { Command } from "../basics/settings.js";
import type { Secret } from "../secrets/secret.js";
import type { Answer } from "../wire/outcomes.js";
import type { Channel, ChannelEvents } from "./channel.js";
import type { HttpChannel, Site } from "./http/channel.js";
import type { Origin } from "./http/origin.js";

/** A server that can be connected to any number of times. */
export interface Target {
  readonly transport: Transport;
  /** The command line or URL, as the user gave it. */
  readonly label: string;
  /** How to reach it without the checker, for reproductions. */
  readonly address?: Command | Origin;
  readonly secrets: readonly Secret[];
  /** Its first start may install or build, which parallel starts would do on top of each other. */
  readonly needsWarmUp: boolean;
  open(events: ChannelEvents): TargetChannel;
  /** The transport's own account of an opening that failed, where it has one. */
  diagnose?(answer: Answer): Diagnosis | undefined;
  /** Why a server that had opened was gone by the end of the run, if it was. */
  outage?(): Diagnosis | undefined;
  /** What turned the latest request away, such as a rate limit. */
  obstacle?(): string | undefined;
  /** What the transport saw that is legal but worth knowing. */
  observations?(): string[];
  /** Set over HTTP. */
  readonly site?: Site;
  /** Has the next connection meet a new process, where connections share one that the checker launched. */
  restart?(): Promise<void>;
  /** Frees whatever outlives the connections. */
  stop?(): Promise<void>;
}

export type TargetChannel = Channel & { readonly http?: HttpChannel };
