import type { Transport } from "../../../reports/report.js";
import { objectOr } from "../../../schemas/json.js";
import { isRevision, REVISIONS } from "../../../schemas/revisions.js";
import { META } from "../../../tests/reference/index.js";
import type { MeasuredHost, Opening } from "../../measured.js";
import type { Host } from "../launch.js";
import { runTrials } from "../trial.js";

export async function measureOpenings(host: Host): Promise<MeasuredHost["openings"]> {
  return {
    stdio: await measureOpening(host, "stdio"),
    "streamable-http": await measureOpening(host, "streamable-http"),
    "http+sse": await measureOpening(host, "http+sse"),
  };
}

async function measureOpening(host: Host, transport: Transport): Promise<Opening> {
  const choices = [REVISIONS, ...REVISIONS.map((revision) => [revision])];
  const [all, ...single] = await runTrials(
    host,
    choices.map((revisions) => ({ transport, revisions, tools: [{}] })),
  );
  const asks = single[0]?.sent.find(({ method }) => method === "initialize")?.params?.protocolVersion;
  const first = all?.sent[0]?.params;
  return {
    asks: isRevision(asks) ? asks : null,
    revisions: REVISIONS.filter((_, index) => single[index]?.offered[0]),
    prefers: (all?.offered[0] && all.revision) ?? null,
    capabilities: objectOr(first?.capabilities ?? objectOr(first?._meta)[META.clientCapabilities]),
  };
}
