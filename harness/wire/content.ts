/** Their results are the user's data, however they are shaped. */
const CONTENT_METHODS = new Set<unknown>(["resources/read", "prompts/get", "tools/call", "tasks/result", "tasks/get"]);
const CONTENT_FIELDS = new Set<unknown>(["content", "contents", "messages", "structuredContent", "toolResult"]);
/** What a result holds beside its content. */
const PROTOCOL_FIELD =
  /^(?:resultType|isError|ttl|ttlMs|cacheScope|inputRequests|requestState|task|taskId|status|createdAt|lastUpdatedAt|pollInterval\w*|error)$/;
/** What says which kind of content it is. */
const SHAPE_FIELD = /^(?:type|mime_?type|uri|role|audience|lastModified|resultType|taskId)$/i;
/** Below these, a key called `content` only describes something. */
const DESCRIPTION = /Schema$|^(?:properties|capabilities|tools)$/;
/** A key with its colon, a string that may be cut off, a bracket, or any other run. */
const TOKEN = /"((?:[^"\\]|\\.)*)(?:"(\s*:)?|\\?$)|[{}[\]]|[^\s"{}[\],:]+/gs;

export const LEFT_OUT = "[left out]";

export function givesContent(method: unknown): boolean {
  return CONTENT_METHODS.has(method);
}

export function isShapeField(key: unknown): boolean {
  return typeof key === "string" && SHAPE_FIELD.test(key);
}

/**
 * Keeps the shape of resource, prompt and tool content in a server's text, and leaves out what it says. It reads the
 * text and not the value, which a cut or broken message lacks. `answersContent`: the request was one for content.
 */
export function withoutContent(text: string, answersContent = false, around: readonly string[] = []): string {
  /** The current key of each open object, and nothing for an array. */
  const open: (string | undefined)[] = [...around];
  return text.replace(TOKEN, (token, string?: string, colon?: string) => {
    if (token === "{" || token === "[") open.push(undefined);
    else if (token === "}" || token === "]") open.pop();
    else if (colon && open.length > 0) open[open.length - 1] = string;
    else if (
      isContent(
        open.flatMap((key) => key ?? []),
        answersContent,
      )
    )
      return standIn(token, string, open);
    return token;
  });
}

function isContent(path: readonly string[], answersContent: boolean): boolean {
  if (path.includes("structuredContent")) return true;
  if (isShapeField(path.at(-1))) return false;
  const start = path.findIndex((key) => CONTENT_FIELDS.has(key));
  if (start >= 0) return !path.slice(0, start).some((key) => DESCRIPTION.test(key));
  const [top, field = ""] = path;
  return answersContent && top === "result" && !PROTOCOL_FIELD.test(field);
}

function standIn(token: string, string: string | undefined, path: readonly unknown[]): string {
  if (string === undefined) {
    if (/^(?:true|false|null|NaN|undefined|nothing|\u2026)$/.test(token)) return token;
    return /^-?[\d.]+$/.test(token) && !path.includes("structuredContent") ? token : LEFT_OUT;
  }
  if (string === "") return token;
  // Bytes that are no UTF-8 are a fault of the text itself.
  const broken = /.{0,8}\uFFFD.{0,8}/u.exec(string)?.[0];
  return broken ? `"…${broken}…"` : `"${LEFT_OUT}"`;
}
