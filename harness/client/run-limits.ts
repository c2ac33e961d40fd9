import { getHeapStatistics } from "node:v8";
import { isObject } from "../basics/json.js";
import { LimitExceeded, LIMITS, megabytes } from "../basics/limits.js";
import { holdsResponse, type Arrival } from "../wire/frame.js";

const STOP_THE_LOOP = "Look for a loop that keeps sending notifications, requests or log lines.";
/** Looking at the heap after each small message would cost more than reading it. */
const BYTES_BETWEEN_HEAP_CHECKS = 256 * 1024;

/** Adds up what a server sends in one run, over all its connections. */
export class RunLimits {
  #messages = 0;
  #requests = 0;
  #unaskedBytes = 0;
  #bytesSinceHeapCheck = 0;

  /** Gives the limit that the run has now passed, if it has. */
  count(arrival: Arrival): LimitExceeded | undefined {
    const { value, bytes = 0 } = arrival;
    const bodies: unknown[] = Array.isArray(value) ? value : [value];
    this.#messages += bodies.length;
    if (this.#messages >= LIMITS.messagesPerRun) return flood(LIMITS.messagesPerRun, "messages or lines");
    this.#requests += bodies.filter((body) => isObject(body) && "method" in body && "id" in body).length;
    if (this.#requests >= LIMITS.requestsPerRun) return flood(LIMITS.requestsPerRun, "requests");
    if (!holdsResponse(arrival)) this.#unaskedBytes += bytes;
    if (this.#unaskedBytes > LIMITS.unaskedBytesPerRun) {
      const size = megabytes(LIMITS.unaskedBytesPerRun);
      return new LimitExceeded(`The server sent more than ${size} that answers no request.`, STOP_THE_LOOP);
    }
    this.#bytesSinceHeapCheck += bytes;
    if (this.#bytesSinceHeapCheck < BYTES_BETWEEN_HEAP_CHECKS) return undefined;
    this.#bytesSinceHeapCheck = 0;
    return heapFilled();
  }
}

function flood(count: number, what: string): LimitExceeded {
  return new LimitExceeded(`The server sent ${count.toLocaleString("en")} ${what} in one run.`, STOP_THE_LOOP);
}

/** Running out of memory would kill the checker outright, and leave the servers running. */
function heapFilled(): LimitExceeded | undefined {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  if (used < limit * LIMITS.heapShare) return undefined;
  return new LimitExceeded(
    `What the server sent fills most of the ${megabytes(limit)} heap that Node allows.`,
    "Look for a list or a reply that keeps growing. If it is truly that large, check one revision with --spec, or raise --max-old-space-size in NODE_OPTIONS.",
  );
}
