import { quote, type Clause, type Listeners, type MonitorContext } from "../../harness/api.js";

/** Listeners for methods with an empty result. The schema leaves it open, but the TypeScript SDK's client does not. */
export function watchEmptyResult({ pass, fail }: MonitorContext<Clause>, methods: readonly string[]): Listeners {
  return {
    result(reply) {
      const { method } = reply.request;
      if (!methods.includes(method)) return;
      pass();
      const field = Object.keys(reply.result).find((key) => key !== "_meta");
      if (field !== undefined)
        fail(method, `The ${method} result holds ${quote(field)} instead of being empty.`, reply);
    },
  };
}
