// What the tool calls did, worked out from names and arguments that agents commonly use.
import type { CallPart, Entry, ResultPart } from "@elbowroom/messages/entries";
import { inputText, oneLine, textOf } from "./excerpts.js";

/** A call, read for what matters later. */
export interface Activity {
  call: CallPart;
  result: ResultPart;
  args: Record<string, unknown>;
  command: string | undefined;
  path: string | undefined;
}

const PATH_KEY =
  /^(file_?path|path|file_?name|file|target_?file|notebook_?path|absolute_?path|relative_?path)$/i;
const COMMAND_KEY = /^(commands?|cmd|script|command_?line)$/i;
const CHANGES =
  /write|edit|create|patch|replace|insert|append|delete|remove|move|rename|save|update/i;
const READS = /read|view|open|cat|show|get|load/i;
const PATCHED_FILE = /^(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ b\/)(.{1,300})$/gm;
const FILE = String.raw`["']?([\w./~@-]{1,200}\.\w{1,8})\b`;
const SHELL_WRITES = new RegExp(
  String.raw`(?:\s>>?|\btee(?: -a)?|\btouch|\brm(?: -\w+)?|\bsed -i\S* (?:'[^']*'|"[^"]*"))\s*${FILE}`,
  "g",
);
const SHELL_READS = new RegExp(
  String.raw`\b(?:cat|head|tail|less|sed -n \S+)(?: -\w+| \d+)* ${FILE}`,
  "g",
);
const ERROR_LINE =
  /^.{0,160}(?:\b(?:\w{0,40}Error|\w{1,40}Exception|ERROR|FAILED|FAIL|fatal|panic)[: ]|\berror(?: TS\d+|\[\w+\])?:).*/m;
const EXIT_CODE = /\bexit(?:ed)?(?: with)?[ _]?(?:code|status)?["':= ]{1,3}(\d{1,3})\b/i;

/** Each answered call in `entries`, oldest first. */
export function activitiesOf(entries: readonly Entry[]): Activity[] {
  const activities: Activity[] = [];
  let open: CallPart[] = [];
  for (const { role, parts } of entries) {
    if (role === "user") open = [];
    for (const part of parts) {
      if (part.kind === "call") open.push(part);
      if (part.kind !== "result") continue;
      const at = open.findIndex(({ id, name }) =>
        id && part.id ? id === part.id : name === part.name,
      );
      const [call] = open.splice(Math.max(at, 0), 1);
      if (call) activities.push(readActivity(call, part));
    }
  }
  return activities;
}

function readActivity(call: CallPart, result: ResultPart): Activity {
  const args = argumentsOf(call.input);
  const argument = (pattern: RegExp) => {
    const value = args[Object.keys(args).find((key) => pattern.test(key)) ?? ""];
    const text =
      Array.isArray(value) && value.every((word) => typeof word === "string")
        ? value.join(" ")
        : value;
    return typeof text === "string" && text !== "" ? text : undefined;
  };
  return { call, result, args, command: argument(COMMAND_KEY), path: argument(PATH_KEY) };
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

/** The files that a call changed and read. */
export function filesOf({ call, result, args, command, path }: Activity): {
  changed: string[];
  read: string[];
} {
  if (result.isError) return { changed: [], read: [] };
  if (path) {
    // Editor tools take their verb as an argument: { command: "view", path }.
    const verb = command && /^\w+$/.test(command) ? command : call.name;
    const files = [oneLine(path, 300)];
    const changes = CHANGES.test(verb);
    return { changed: changes ? files : [], read: !changes && READS.test(verb) ? files : [] };
  }
  const captures = (text: string, pattern: RegExp) =>
    [...text.matchAll(pattern)].map((match) => match[1] ?? "");
  // Later lines are mostly a heredoc's body, where `>` is no redirection.
  const firstLine = command?.slice(0, 1_000).split("\n", 1)[0] ?? "";
  const patches = Object.values(args).filter((value) => typeof value === "string");
  return {
    changed: [
      ...captures(firstLine, SHELL_WRITES),
      ...patches.flatMap((patch) => captures(patch, PATCHED_FILE)),
    ],
    read: captures(firstLine, SHELL_READS),
  };
}

/** One line on a call and its end. Calls that only read or write a file are left to the ledger. */
export function describeActivity(activity: Activity): string | undefined {
  const { call, result, command, path } = activity;
  const output = textOf(result.content).trim();
  const exitCode = command && EXIT_CODE.exec(`${output.slice(0, 200)}\n${output.slice(-200)}`)?.[1];
  const failed = result.isError || (exitCode ? exitCode !== "0" : /^error\b/i.test(output));
  const { changed, read } = filesOf(activity);
  if (path && !failed && changed.length + read.length > 0) return undefined;
  const ending = [failed ? "failed" : "", exitCode ? `exit code ${exitCode}` : ""].filter(Boolean);
  const lastLine = output.slice(output.lastIndexOf("\n") + 1);
  const shown = oneLine(errorOf(activity) ?? (command ? lastLine : output), command ? 80 : 200);
  const what =
    command && !path
      ? `\`${oneLine(command, 120)}\``
      : `${call.name} ${oneLine(path ?? inputText(call.input), 120)}`;
  return `${what} → ${[...ending, shown].filter(Boolean).join(", ") || "no output"}`;
}

/** The first line of a call's output that reports an error. A file that mentions errors is not one. */
export function errorOf({ result, command, path }: Activity): string | undefined {
  const output = textOf(result.content).slice(0, 20_000);
  const failed = result.isError || /^error\b/i.test(output);
  const isRun =
    command && !path && !/^\s*(cat|grep|rg|sed|head|tail|git (diff|show))\b/.test(command);
  if (!failed && !isRun) return undefined;
  const line = ERROR_LINE.exec(output)?.[0] ?? (failed ? output : "");
  return oneLine(line, 200) || undefined;
}
