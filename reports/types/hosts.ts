export const HOST_IDS = ["claude-code", "codex", "gemini-cli", "copilot-cli", "opencode"] as const;
export type HostId = (typeof HOST_IDS)[number];

const HOST_NAMES: Readonly<Record<HostId, string>> = {
  "claude-code": "Claude Code",
  codex: "Codex",
  "gemini-cli": "Gemini CLI",
  "copilot-cli": "Copilot CLI",
  opencode: "opencode",
};

/** As in "Codex, Gemini CLI and opencode". */
export function hostNames(...ids: HostId[]): string {
  return ids
    .map((id) => HOST_NAMES[id])
    .join(", ")
    .replace(/, (?=[^,]*$)/, " and ");
}

export interface HostVerdict {
  id: HostId;
  /** The one that was measured. */
  version: string;
  /** Null when the run did not see enough to say. The lists are then empty, and mean nothing. */
  connects: boolean | null;
  /** The names of the tools that the model will never see. */
  lost: string[];
  /** The tools that reach the model changed, beyond what the host does to all. */
  altered: { tool: string; message: string }[];
  /** The chief cause of a loss, or why there is no verdict. */
  reason?: string;
}
