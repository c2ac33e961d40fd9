import { BASIC_VARIABLES, type Command } from "../basics/settings.js";
import { argumentPieces, linePieces, variableSecrets } from "../secrets/command.js";
import { methodOf, type Frame } from "../wire/frame.js";
import { isFrame, patienceOf, type Replay } from "./replay.js";
import { VARIABLE_NAME, type Shell } from "./shell.js";

/** `{ printf …; sleep 3; } | <command>`. The last sleep keeps stdin open until the replies are out. */
export function pipeLine(replay: Replay, command: Command, shell: Shell): string {
  const frames = [...replay.opening, ...replay.faults.filter(isFrame)];
  let hasStarted = false;
  const steps: string[] = [];
  let lines: string[] = [];
  const pause = (seconds: number): void => {
    if (lines.length > 0) steps.push(shell.printLines(lines));
    steps.push(`sleep ${seconds}`);
    lines = [];
  };
  const opens = (frame: Frame): boolean =>
    methodOf(frame) === "initialize" || (frame === replay.opening[0] && methodOf(frame) === "server/discover");

  for (const frame of frames) {
    const { text, intent } = frame;
    // A fault that shows only after a valid request needs that request answered first.
    const index = replay.faults.indexOf(frame);
    // So does a call that builds on another, and an answer needs its question asked.
    const followsCall = frames.slice(0, frames.indexOf(frame)).some((sent) => methodOf(sent) === "tools/call");
    if ((intent?.faulty ?? followsCall) && lines.length > 0 && index > 0) pause(1);
    if (intent?.splitAt !== undefined) {
      if (lines.length > 0) pause(1);
      steps.push(shell.print(text.slice(0, intent.splitAt)));
      pause(1);
    }
    lines.push(text.slice(intent?.splitAt ?? 0));
    if (!opens(frame) || frame === frames.at(-1)) continue;
    pause(patienceOf(replay, hasStarted) - 2);
    hasStarted = true;
  }
  const rootsAnswer = replay.connection?.rootsAnswer;
  if (rootsAnswer && replay.opening.length > 1) {
    pause(1);
    lines.push(rootsAnswer);
  }
  pause(patienceOf(replay, hasStarted));
  return `{ ${steps.join("; ")}; } | ${launchOf(command, shell)}`;
}

function launchOf(command: Command, shell: Shell): string {
  const { run, env, cwd, isolated } = command;
  const entries = Object.entries(env);
  const settings = entries.map(([name, value]) => {
    const [secret = value] = variableSecrets(name, value, cwd);
    return `${shell.word(name)}=${shell.word([secret])}`;
  });
  const enter = cwd === undefined ? [] : [`cd ${shell.word(cwd.replace(/^-/, "./-"))}`];
  const inOurShell = !isolated && entries.every(([name]) => VARIABLE_NAME.test(name));
  if (typeof run === "string" && inOurShell && (settings.length > 0 || !/^\w[\w@:,./ -]*$/.test(run))) {
    const exports = settings.length > 0 ? [`export ${settings.join(" ")}`] : [];
    return `(${[...enter, ...exports, shell.code(linePieces(run, command))].join(" && ")})`;
  }
  const words = typeof run !== "string" ? run : inOurShell ? run.trim().split(/ +/) : ["sh", "-c", run];
  const variables = [...(isolated ? ["-i", ...BASIC_VARIABLES.map((name) => `${name}="$${name}"`)] : []), ...settings];
  const program = [
    ...(variables.length > 0 ? ["env", ...variables] : []),
    ...argumentPieces(words, command).map((word) => shell.word(word)),
  ];
  return enter.length > 0 ? `(${[...enter, program.join(" ")].join(" && ")})` : program.join(" ");
}
