import { quote } from "../harness/api.js";
import type { Era } from "../schemas/revisions.js";
import type { ListedTool } from "./contact-traits.js";
import { about } from "./features.js";
import { effectOf, type Effect, type MeasuredHost } from "./measured.js";
import { isTooLong, substituted } from "./names.js";

/** Left out of a schema before its size is taken, though they constrain nothing. */
const UNCOUNTED = ["$schema", "title"];

/** How a tool that reaches the model differs from what the server wrote, a sentence each. */
export function alterationsOf({ name, definition, traits }: ListedTool, host: MeasuredHost, era: Era): string[] {
  const { naming, limits } = host;
  const having = (effect: Effect): string[] =>
    [...traits.keys()]
      .filter((feature) => effectOf(host, era, feature) === effect)
      .map((feature) => about(feature).what);
  const [narrowed, loosened, described] = [having("narrowed"), having("loosened"), having("described")];
  const renamed = substituted(name, naming);
  const { description, inputSchema } = definition;
  const losesProse = (size: number): boolean => {
    const dropped = new Set([...UNCOUNTED, ...loosened]);
    // A parameter may have a keyword's name, and then its value is a schema.
    const text = JSON.stringify(inputSchema, (key, value: unknown) =>
      dropped.has(key) && (typeof value !== "object" || value === null || Array.isArray(value)) ? undefined : value,
    );
    return Buffer.byteLength(text) > size && text.includes('"description":"');
  };
  return [
    narrowed.length > 0 && `The model's schema forbids valid arguments, because of ${narrowed.join("; ")}.`,
    limits.schemaSize !== null &&
      inputSchema !== undefined &&
      losesProse(limits.schemaSize) &&
      `Its parameters lose their descriptions, since the schema has over ${limits.schemaSize} bytes.`,
    typeof description === "string" &&
      description.length > (limits.descriptionLength ?? Infinity) &&
      `Its description is cut to ${limits.descriptionLength} characters.`,
    loosened.length > 0 && `Its schema loses ${loosened.join(", ")}.`,
    described.length > 0 && `Its schema has only prose for ${described.join(", ")}.`,
    isTooLong(name, naming)
      ? `Its name is cut, since it has over ${naming.limit?.length} characters.`
      : renamed !== name && `Its name becomes ${quote(renamed)}.`,
  ].filter((sentence) => sentence !== false);
}
