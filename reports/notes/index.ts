import type { Report } from "../report.js";
import { toolLines } from "./calls.js";
import { hostLines } from "./hosts.js";
import { nextStep } from "./next-step.js";
import type { Note, NoteOptions, NoteWriter } from "./note.js";
import { notExercised } from "./not-exercised.js";
import { seenFromOutside, signInSteps } from "./sign-in.js";
import { viewLines } from "./views.js";

/** What follows the failures in the terminal, Markdown, HTML and GitHub formats, in order. */
const NOTES: readonly NoteWriter[] = [
  signInSteps,
  seenFromOutside,
  toolLines,
  viewLines,
  hostLines,
  ({ server }) => ({ label: "Observed", lines: server.observations, shown: 1 }),
  notExercised,
  nextStep,
];

export function notesOf(report: Report, options: NoteOptions): Note[] {
  return NOTES.map((write) => write(report, options)).filter(({ lines }) => lines.length > 0);
}
