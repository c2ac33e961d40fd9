import type { RenderOptions } from "../formats.js";
import type { Report } from "../report.js";

/** A few lines of plain text beside a label. Each format escapes and lays them out. */
export interface Note {
  /** At most 13 characters. */
  readonly label: string;
  readonly lines: readonly string[];
  /** The most lines that a terminal shows without `--verbose`. */
  readonly shown?: number;
}

export type NoteOptions = Pick<RenderOptions, "failOn" | "typed"> &
  Partial<Pick<RenderOptions, "verbose" | "exchanges" | "width">>;

/** One with no lines is left out. */
export type NoteWriter = (report: Report, options: NoteOptions) => Note;
