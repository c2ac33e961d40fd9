import {
  answered,
  Blocked,
  describeReply,
  ERROR,
  isUnrouted,
  NO_SUCH_NAME,
  Skip,
  type Clause,
  type ProbeContext,
} from "../../../harness/api.js";
import { askAbout } from "./tasks.js";

export async function failUnknownServed({ client, fail }: ProbeContext<Clause>, methods: string[]): Promise<void> {
  const replies = await Promise.all(methods.map((method) => askAbout(client, method, NO_SUCH_NAME)));
  if (replies.length === 0) throw new Skip("the server does not declare tasks");
  const judged = replies.filter((reply) => !isUnrouted(reply) && (reply.result || reply.error?.code !== undefined));
  if (judged.length === 0) throw new Blocked("no task method gave a usable answer: see tasks/served");
  for (const reply of judged.filter(({ error }) => error?.code !== ERROR.invalidParams)) {
    const { method } = reply.request;
    fail(
      answered(method, reply),
      `${method} for an unknown task got ${describeReply(reply)} instead of error -32602.`,
      reply,
    );
  }
}
