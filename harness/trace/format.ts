import type { Sender } from "../../schemas/protocol.js";
import type { Exit } from "../transports/stdio/spawn.js";

export const TRACE_FORMAT_VERSION = 1;

/** What happened in one launch of the server. */
export type TraceEvent =
  | { readonly kind: "start" }
  | { readonly kind: "bytes"; readonly from: Sender; readonly bytes: Buffer }
  | { readonly kind: "closed"; readonly from: Sender }
  | { readonly kind: "exit"; readonly exit: Exit };

/** An event with its launch and its line in the file, or a line that the recorder did not finish. */
export type TraceEntry = ((TraceEvent & { readonly launch: string }) | { readonly kind: "cut-off" }) & {
  readonly line: number;
};

/** The file is no usable trace. The message goes on from the file's name. */
export class BadTrace extends Error {}
