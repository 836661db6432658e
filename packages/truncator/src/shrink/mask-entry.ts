import type { CallPart, Entry, ResultPart } from "@elbowroom/messages/entries";
import { asText } from "@elbowroom/messages/internal";
import { mapArguments } from "./call-arguments.js";
import { characterEdge } from "./clip-middle.js";
import { outcomeOf } from "./outcome.js";

/** What `maskEntry` puts in its placeholder. */
export interface MaskEntryOptions {
  /** The call that the entry answers, for the tool's name and main argument. */
  readonly call?: CallPart | undefined;
  /** Added to the placeholder, such as how to get the result back. */
  readonly note?: string | undefined;
  /** The room for the result's outcome and short new fields, up to the default of 300. */
  readonly outcomeChars?: number | undefined;
}

const LABEL_CHARS = 100;
const OUTCOME_CHARS = 300;
// Bounded, so that a long result cannot escape masking by looking like a placeholder.
const PLACEHOLDER = /^\[(Result|Error) of .{1,210} removed: .{1,200}\](?: It said: .{1,300})?$/;

/**
 * Replaces a tool entry's content with one line that names the tool, its main argument and the
 * size, and keeps the outcome. Gives `entry` itself if it is no tool entry, is masked already or
 * would only grow.
 */
export function maskEntry(entry: Entry, options: MaskEntryOptions = {}): Entry {
  const { call, note, outcomeChars = OUTCOME_CHARS } = options;
  const [result] = entry.parts;
  if (result?.kind !== "result") return entry;
  const kept: ResultPart["content"][number][] = [];
  let text = "";
  let attachments = 0;
  for (const part of result.content) {
    if (part.kind === "text") text += part.text;
    // A tool reference loads a tool that later calls may use, and an unknown block may be as vital.
    else if (part.kind === "opaque" && !part.removable) kept.push(part);
    else attachments++;
  }

  const sizes = [
    text && plural(text.length, "character"),
    attachments && plural(attachments, "attachment"),
  ];
  const room = Math.min(outcomeChars, OUTCOME_CHARS);
  const outcome = room > 0 ? outcomeOf(text, room, asText(call?.input)) : "";
  const line =
    `[${result.isError ? "Error" : "Result"} of ${label(call?.name ?? result.name ?? "a tool")}` +
    `${mainArgument(call)} removed: ${sizes.filter(Boolean).join(", ")}${note ? `. ${note}` : ""}]` +
    (outcome && ` It said: ${outcome}`);
  if (!attachments && (text.length <= line.length || PLACEHOLDER.test(text))) return entry;
  return { ...entry, parts: [{ ...result, content: [{ kind: "text", text: line }, ...kept] }] };
}

function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first argument that reads as a name, such as a path or a command, else the first text. */
function mainArgument(call: CallPart | undefined): string {
  const values: string[] = [];
  mapArguments(call?.input, (value) => {
    if (value.trim()) values.push(value);
    return value;
  });
  const short = values.filter((value) => value.length <= LABEL_CHARS && !value.includes("\n"));
  const main = short.find((value) => /^\S*[/.]\S+$/.test(value)) ?? values[0];
  return main ? `(${label(main)})` : "";
}

function label(text: string): string {
  const end = characterEdge(text, LABEL_CHARS, "before");
  return text.slice(0, end).replace(/\s+/g, " ").trim() + (end < text.length ? "..." : "");
}
