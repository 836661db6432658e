import { lstat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { CannotFitError, type Change, repair } from "@elbowroom/messages";
import { type Conversation, readConversation } from "@elbowroom/messages/entries";
import type { Budget } from "@elbowroom/token-budget";
import { truncateToFit } from "@elbowroom/truncator";
import type { Recording } from "../input/load-recording.js";
import { checkOutput, writeOutput } from "../input/write-output.js";
import { printable } from "../printable.js";
import { UsageError } from "../usage-error.js";
import type { ExactNumbers } from "./exact-numbers.js";
import type { InspectFlags } from "./flags.js";

/** Settles and checks the path that the user gave for a copy, if any. */
export async function checkCopyPath(file: string, named: string | undefined, flags: InspectFlags) {
  const path = flags.output ?? named;
  if (path === undefined) return undefined;
  if (!flags.fix && flags.fit === undefined) {
    throw new UsageError("inspect reads one file. To write a copy of it, add --fix or --fit.");
  }
  if (named !== undefined && flags.output !== undefined) {
    throw new UsageError("the copy is named twice. Give one path.");
  }
  if (path === "-") {
    if (flags.json) throw new UsageError("--json and the copy cannot both go to stdout.");
    return path;
  }
  await checkOutput(path, file);
  // `inspect --fix *.json` must not write one conversation over the next.
  if (named !== undefined && (await exists(named))) {
    throw new UsageError(`${printable(named)} exists. To replace it, name it with --output.`);
  }
  return path;
}

/** The conversation repaired and, where there is a budget, cut down to it. */
export function makeCopy(
  { request, format }: Conversation,
  budget: Budget | undefined,
): { conversation: Conversation; changes: Change[] } {
  const { request: repaired, changes } = repair(request, { format });
  try {
    const copy = budget ? truncateToFit(repaired, { budget, format, targetRatio: 1 }) : repaired;
    return { conversation: readConversation(copy, { format }), changes };
  } catch (error) {
    throw error instanceof CannotFitError ? new UsageError(`--fit: ${error.message}`) : error;
  }
}

/** Writes a copy in the form that its input had, and returns where it went. */
export async function writeCopy(
  copy: Conversation,
  recording: Recording,
  numbers: ExactNumbers,
  place: { input: string; output: string | undefined; suffix: string },
): Promise<string> {
  const lines = asLines(copy, recording);
  const text = numbers.restore(
    lines
      ? lines.map((line) => `${JSON.stringify(line)}\n`).join("")
      : `${JSON.stringify(copy.request, null, 2)}\n`,
  );
  const { input, output, suffix } = place;
  const path = output ?? (await freePath(input, suffix, lines ? "jsonl" : "json"));
  if (path === "-") process.stdout.write(text);
  else await writeOutput(path, text, output === undefined ? "wx" : "w");
  return path;
}

function asLines({ messages }: Conversation, { source, header }: Recording) {
  if (header) return [{ ...header, request: { ...header.request, messages: [] } }, ...messages];
  return source === "jsonl" ? messages : undefined;
}

async function freePath(input: string, suffix: string, extension: string): Promise<string> {
  const isPiped = input === "-" || /^\/(dev|proc)\/(stdin|fd|self)\b/.test(input);
  const name = basename(input).replace(/(\.(jsonl?|ndjson|txt|log))?(\.gz|\.zst)?$/i, "");
  const stem = isPiped ? "stdin" : join(dirname(input), name);
  for (let count = 1; ; count++) {
    const path = `${stem}.${suffix}${count > 1 ? `-${count}` : ""}.${extension}`;
    if (!(await exists(path))) return path;
  }
}

function exists(path: string): Promise<boolean> {
  return lstat(path).then(
    () => true,
    () => false,
  );
}
