/** The subject of a finding that is about no part of the server in particular. Files of 0.1.0 leave it empty. */
export const WHOLE_SERVER = "the server";

/** Adds to a subject which of a rule's faults it has. Baselines store the words, so they never change. */
export function narrowed(subject: string, fault: string | undefined): string {
  return `${subject || WHOLE_SERVER}${fault ? ` (${fault.replaceAll(/[()]/g, "")})` : ""}`;
}

/** The subjects that stand for this one in a stored file: itself first, then those that name no fault. */
export function subjectsCovering(subject: string): string[] {
  const broad = subject.replace(/ \([^()]*\)$/, "");
  return [...new Set([subject, broad, ...(broad === WHOLE_SERVER ? [""] : [])])];
}

/** The quoted name of the author's tool, prompt or resource that a subject is about, if it is about one. */
export function itemIn(subject: string): string | undefined {
  const name = /^(?:tool|prompt|resource|template|the \S+ result for|\S+\/\S+ of) ("(?:[^"\\]|\\.)*"?)/.exec(
    subject,
  )?.[1];
  return name?.includes("mcp-conformance-nonexistent") ? undefined : name;
}
