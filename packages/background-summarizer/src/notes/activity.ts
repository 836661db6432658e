// What the tool calls did, worked out from names and arguments that agents commonly use.
import type { CallPart, Entry, ResultPart } from "@elbowroom/messages/entries";
import { inputText, oneLine, quoted, textOf } from "./excerpts.js";
import { type FileEffect, looksOnly, type Program, programsIn } from "./shell-command.js";

/** An answered call, read for what matters later. */
export interface Activity {
  call: CallPart;
  result: ResultPart;
  /** The message that holds the result. */
  message: number;
  args: Record<string, unknown>;
  command: string | undefined;
  programs: Program[];
  path: string | undefined;
  /** Both ends of the result's text. */
  output: string;
  exitCode: string | undefined;
  /** It only read, listed or searched. */
  isLook: boolean;
  /** The line that says what went wrong, if the call failed. */
  error: string | undefined;
}

const PATH_KEY =
  /^((target_?|notebook_?|absolute_?|relative_?|source_?|old_?)?(file_?path|path|file_?name|file)|source|src|from)$/i;
const DESTINATION_KEY = /^((new|dest|destination|target)_?path|destination|dest|dst|to)$/i;
const COMMAND_KEY = /^(commands?|cmd|script|command_?line)$/i;
const VERBS: [FileEffect["verb"], RegExp][] = [
  ["Deleted", /delete|unlink|remove(?:_?(?:file|dir|path)|$)|^rm$/i],
  ["Moved", /(?<!re)move|rename/i],
  ["Changed", /write|edit|create|patch|replace|insert|append|save|update/i],
  ["Read", /read|view|open|(?<![a-z])cat|show|get|load/i],
];
const SEARCHES = /grep|glob|search|find|list|^ls$|recall$/i;
const PATCHED_FILE =
  /^(?:\*\*\* (Add|Update|Delete) File: |\+\+\+ b\/)(.{1,300})$(?:\n\*\*\* Move to: (.{1,300})$)?/gm;
const ERROR_LINE =
  /^.{0,160}(?:\b(?:\w{0,40}Error|\w{1,40}Exception|fatal|panic): |\b(?:ERROR|FAILED|FAIL)[: \t]|\berror(?: TS\d+|\[\w+\])?:|\b[1-9]\d* (?:tests? )?fail(?:ed|ing)\b|\.\w+:\d+:\d+: ).*/m;
const EXIT_CODE =
  /\b(?:exit(?:ed)?|ended)(?: with)?[ _]?(?:code|status)?\\?["':= ]{1,3}(\d{1,3})\b/i;
const OUTPUT_END_CHARS = 8_000;
const STATUS_CHARS = 400;

/** Each answered call in `entries`, oldest first. */
export function activitiesOf(entries: readonly Entry[]): Activity[] {
  const activities: Activity[] = [];
  // A call may be answered again later, so one with an id stays known.
  const byId = new Map<string, CallPart>();
  const unnamed: CallPart[] = [];
  for (const { parts, index } of entries) {
    for (const part of parts) {
      if (part.kind === "call") void (part.id ? byId.set(part.id, part) : unnamed.push(part));
      if (part.kind !== "result") continue;
      const sameName = unnamed.findIndex(({ name }) => name === part.name);
      const call = byId.get(part.id) ?? unnamed.splice(Math.max(sameName, 0), 1)[0];
      if (call) activities.push(readActivity(call, part, index));
    }
  }
  return activities;
}

export function readActivity(call: CallPart, result: ResultPart, message: number): Activity {
  const args = argumentsOf(call.input);
  const path = argument(args, PATH_KEY);
  const command = path ? undefined : argument(args, COMMAND_KEY);
  const programs = command ? programsIn(command) : [];
  const output = outputOf(result);
  const verb = verbOf(call, args);
  const isLook = command
    ? programs.every(looksOnly)
    : verb === "Read"
      ? path !== undefined
      : !verb && SEARCHES.test(call.name);
  const exitCode = path ? undefined : EXIT_CODE.exec(statusOf(output))?.[1];
  const known = { call, result, message, args, command, programs, path, output, exitCode, isLook };
  return { ...known, error: errorOf(known) };
}

/** Where tools say how a command stands: at either end of its output. */
export function statusOf(output: string): string {
  return `${output.slice(0, STATUS_CHARS)}\n${output.slice(-STATUS_CHARS)}`;
}

function outputOf(result: ResultPart): string {
  const text = textOf(result.content).trim();
  const ends =
    text.length <= 2 * OUTPUT_END_CHARS
      ? text
      : `${text.slice(0, OUTPUT_END_CHARS)}\n${text.slice(-OUTPUT_END_CHARS)}`;
  // A structured result holds its lines inside a string.
  return ends.startsWith("{") ? ends.replace(/^\{"\w+": ?"|\\n|"\}$/g, "\n").trim() : ends;
}

function errorOf(activity: Omit<Activity, "error">): string | undefined {
  const { result, output, exitCode, command, isLook } = activity;
  const line = isLook ? undefined : ERROR_LINE.exec(output)?.[0];
  // A pipe hides the exit code of the program that matters, and some tools report none.
  const isHidden = command !== undefined && (exitCode === undefined || /\|\s*\w/.test(command));
  const hasFailed =
    result.isError ||
    (exitCode ? exitCode !== "0" : /^(?:<tool_use_)?error\b/i.test(output)) ||
    (isHidden && line !== undefined);
  return hasFailed ? oneLine(line ?? (command ? lastLineOf(output) : output), 200) : undefined;
}

function lastLineOf(output: string): string {
  // Some tools put a header of their own above what the command printed.
  const printed = output.replace(/^.{0,1000}?^Output:$/ms, "");
  const lines = printed.slice(-STATUS_CHARS).split("\n");
  return lines.findLast((line) => /\w/.test(line) && !EXIT_CODE.test(line)) ?? "";
}

function argumentsOf(input: unknown): Record<string, unknown> {
  try {
    const value = typeof input === "string" ? JSON.parse(input) : input;
    if (typeof value === "object" && value !== null) return value;
  } catch {
    // A tool that takes free text.
  }
  return { input };
}

function argument(args: Record<string, unknown>, pattern: RegExp): string | undefined {
  let value = args[Object.keys(args).find((key) => pattern.test(key)) ?? ""];
  if (Array.isArray(value)) value = /^-l?c$/.test(value[1]) ? value[2] : value.join(" ");
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Editor tools take their verb as an argument: `{ command: "view", path }`. */
function verbOf(call: CallPart, args: Record<string, unknown>): FileEffect["verb"] | undefined {
  const word = /^\w+$/.exec(argument(args, COMMAND_KEY) ?? "")?.[0] ?? call.name;
  return VERBS.find(([, pattern]) => pattern.test(word))?.[0];
}

/** What a call did to files, in order. */
export function fileEffectsOf(activity: Activity): FileEffect[] {
  const { call, args, path, programs, error, output } = activity;
  // In `rm a && npm test`, the file is gone although the command failed.
  const succeeded =
    error === undefined
      ? programs
      : programs.slice(0, -1).filter(({ words }) => !output.includes(`${words[0]}: `));
  const effects = succeeded.flatMap((program) => program.effects);
  if (error !== undefined) return effects;
  const verb = verbOf(call, args);
  if (path && verb) {
    const destination = verb === "Moved" && argument(args, DESTINATION_KEY);
    return [{ verb, path: destination ? `${path} → ${destination}` : path }];
  }
  const patches = Object.values(args).filter((value) => typeof value === "string");
  for (const [, kind, file = "", moved] of patches.flatMap((text) => [
    ...text.matchAll(PATCHED_FILE),
  ])) {
    if (moved) effects.push({ verb: "Moved", path: `${file} → ${moved}` });
    effects.push({ verb: kind === "Delete" ? "Deleted" : "Changed", path: moved ?? file });
  }
  return effects;
}

/** What two calls share when they are the same piece of work, whatever filters their output. */
export function workOf(activity: Activity): string {
  const doing = activity.programs.filter((program) => !looksOnly(program));
  return doing.map(({ words }) => words.join(" ")).join("\n") || nameOf(activity);
}

/** The call, briefly. */
export function nameOf({ call, command, path }: Activity): string {
  if (command) return `\`${oneLine(command.replace(/^cd [/~]\S* && /, ""), 120)}\``;
  return `${oneLine(call.name, 60)} ${oneLine(path ?? inputText(call.input), 120)}`;
}

/** How a call ended. What a tool printed is always in quotes. */
export function endingOf({ command, output, exitCode, error }: Activity, maxChars: number): string {
  const said = error ?? (command ? lastLineOf(output) : output);
  const words = [error !== undefined && "failed", exitCode && `exit code ${exitCode}`];
  return [...words, said && quoted(said, maxChars)].filter(Boolean).join(", ") || "no output";
}
