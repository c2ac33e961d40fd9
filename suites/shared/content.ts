import {
  quote,
  validIn,
  type Clause,
  type JsonObject,
  type Listeners,
  type MonitorContext,
  type Reply,
} from "../../harness/api.js";
import type { Protocol } from "../../schemas/protocol.js";
import type { ContentBlock, ResourceContents } from "../../schemas/valid-results.js";
import { itemExhibits, locate } from "./shape.js";

type BlockOf<Type> = Extract<ContentBlock, { type: Type }>;

/** The valid content blocks of a prompt or of a tool's result. */
export function blocksOf(protocol: Protocol, reply: Reply): ContentBlock[] {
  const messages = validIn(protocol, "prompts/get", reply)?.messages;
  return messages?.map(({ content }) => content) ?? validIn(protocol, "tools/call", reply)?.content ?? [];
}

/** Reports a fault in a field of the block. The text reads on after the field's name: `is not base64`. */
type Complain = (field: string, predicate: string) => void;

/** Listeners that show `inspect` each block of these types in a method's results. */
export function watchBlocks<Type extends ContentBlock["type"]>(
  { protocol, pass, fail }: MonitorContext<Clause>,
  method: "prompts/get" | "tools/call",
  types: readonly Type[],
  inspect: (block: BlockOf<Type>, complain: Complain) => void,
): Listeners {
  const isWanted = (block: ContentBlock): block is BlockOf<Type> => types.some((type) => type === block.type);
  return {
    result(reply) {
      if (reply.request.method !== method) return;
      for (const block of blocksOf(protocol, reply).filter(isWanted)) {
        const { type }: ContentBlock = block;
        pass();
        inspect(block, (field, predicate) => {
          const { subject } = locate(reply, []);
          const message = `In ${subject}, the ${type} block's ${field} ${predicate}.`;
          fail(`${subject} ${type} ${field}`, message, ...itemExhibits(reply, block));
        });
      }
    },
  };
}

/** Why a string is not base64, if it is not. Line breaks pass, since the spec does not rule out MIME's base64. */
export function base64Fault(value: unknown): string | undefined {
  if (typeof value !== "string") return undefined;
  if (value.startsWith("data:")) return "is a data URL, not bare base64";
  const text = value.replaceAll(/[\r\n]/g, "");
  const padding = text.endsWith("==") ? 2 : Number(text.endsWith("="));
  const stray = /[^A-Za-z\d+/]/u.exec(text.slice(0, text.length - padding))?.[0];
  if (stray === "=") return 'is not base64: it has "=" before its end';
  if (stray) return `is not base64: it holds ${quote(stray)}`;
  return text.length % 4 === 0 ? undefined : 'is not base64: it is cut short or lacks its "=" padding';
}

/** For `watchBlocks` on image, audio and resource blocks. */
export function inspectBase64(block: BlockOf<"image" | "audio" | "resource">, complain: Complain): void {
  const embedded = block.type === "resource";
  const fault = base64Fault(embedded ? blobOf(block.resource) : block.data);
  if (fault) complain(embedded ? "blob" : "data", fault);
}

/** Contents with text are valid whatever else they hold. */
export function blobOf({ text, blob }: ResourceContents): string | undefined {
  return typeof text !== "string" && typeof blob === "string" ? blob : undefined;
}

/** What contents hold, whatever is wrong with their other fields. */
export function bytesOf({ text, blob }: JsonObject = {}): Buffer<ArrayBuffer> | undefined {
  if (typeof text === "string") return Buffer.from(text);
  return typeof blob === "string" ? Buffer.from(blob, "base64") : undefined;
}

const MIME_TYPE = /^[a-z\d][\w!#$&^.+-]*\/[a-z\d][\w!#$&^.+-]*[ \t]*(?:;|$)/i;

/** Why a string is no MIME type by RFC 6838, if it is none. Whether the type is registered does not matter. */
export function mimeTypeFault(value: unknown): string | undefined {
  return typeof value !== "string" || MIME_TYPE.test(value) ? undefined : `is ${quote(value)}, not type/subtype`;
}
