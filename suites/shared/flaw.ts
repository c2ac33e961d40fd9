/** What a message says of a fault. A rule that has several adds the name by which a baseline tells them apart. */
export type Flaw = string | readonly [name: string, text: string];

export function partsOf(flaw: Flaw): readonly [name: string | undefined, text: string] {
  return typeof flaw === "string" ? [undefined, flaw] : flaw;
}
