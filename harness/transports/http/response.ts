import type http from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { cut } from "../../basics/json.js";
import { LimitExceeded, LIMITS } from "../../basics/limits.js";
import type { Frame, HttpExchange } from "../../wire/frame.js";
import { EVENT_STREAM } from "../../wire/http.js";
import { eventReader, jsonReader, type BodyListener } from "./body.js";

export interface ExchangeOptions extends BodyListener {
  readonly purpose: HttpExchange["purpose"];
  readonly carries?: Frame | undefined;
  /** Sent with the request, and in no record of it. */
  readonly cookie?: string | undefined;
  overflowed(limit: LimitExceeded): void;
}

const DECODERS = new Map<unknown, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** Fills in the exchange as its response arrives. */
export function readResponse(
  response: http.IncomingMessage,
  exchange: HttpExchange,
  options: ExchangeOptions,
  finish: (end: HttpExchange["end"], failure?: Error) => void,
): void {
  exchange.status = response.statusCode;
  exchange.headers = headersOf(response);
  exchange.mediaType = (response.headers["content-type"] ?? "").replace(/;.*/s, "").trim().toLowerCase();
  const reader = (exchange.mediaType === EVENT_STREAM ? eventReader : jsonReader)(exchange, options);
  let start = Buffer.alloc(0);
  const guarded = (read: () => void): void => {
    try {
      if (!exchange.end) read();
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      finish("closed-by-checker");
      options.overflowed(error);
    }
  };
  const body = decoded(response);
  body.on("data", (chunk: Buffer) => {
    exchange.bodyBytes += chunk.length;
    if (start.length <= LIMITS.evidenceChars * 4) {
      start = Buffer.concat([start, chunk.subarray(0, LIMITS.evidenceChars * 4 + 1)]);
      exchange.text = cut(start.toString(), LIMITS.evidenceChars);
    }
    guarded(() => reader.push(chunk));
  });
  body.on("end", () => {
    guarded(() => reader.end());
    finish("complete");
  });
  body.on("error", (error) => finish("broken", error));
}

export function headersOf({ headersDistinct }: http.IncomingMessage): Record<string, string> {
  return Object.fromEntries(Object.entries(headersDistinct).map(([name, values = []]) => [name, values.join(", ")]));
}

/** A server may compress even when it is asked not to, and hosts read that. */
function decoded(response: http.IncomingMessage): Readable {
  const decoder = DECODERS.get(response.headers["content-encoding"]?.trim().toLowerCase());
  return decoder ? pipeline(response, decoder(), () => {}) : response;
}
