export interface Secret {
  /** The variable or option that it came from, which stands in its place. */
  readonly name: string;
  readonly value: string;
  /** `argument`: it is data for a tool. `part`: it was cut out of another secret. Neither is a sure credential. */
  readonly kind?: "argument" | "part";
}

/** A text that the user gave is a row of these: what may be shown, and what may not. */
export type Piece = string | Secret;

export function isSecret(piece: Piece): piece is Secret {
  return typeof piece !== "string";
}

export function maskOf(name: string): string {
  return `[masked ${name}]`;
}

export function shown(pieces: readonly Piece[]): string {
  return pieces.map((piece) => (isSecret(piece) ? maskOf(piece.name) : piece)).join("");
}
