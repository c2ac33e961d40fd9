import type { Report } from "../report.js";
import type { Note } from "./note.js";

export function viewLines({ views = [] }: Report): Note {
  return { label: "Rendered", lines: views.map(({ uri, note }) => `${uri}: ${note}`), shown: 3 };
}
