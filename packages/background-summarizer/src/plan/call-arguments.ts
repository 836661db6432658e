// Models imitate their own calls, so a marker in an argument would end up in a file. An argument
// that must shrink is left out whole, and the call's result says so.
import {
  type CallPart,
  type Entry,
  findCall,
  type Part,
  parseCall,
} from "@elbowroom/messages/entries";
import { asText, isFields } from "@elbowroom/messages/internal";
import { type ClipEntryOptions, clipEntry } from "@elbowroom/truncator/entries";
import type { Edit } from "../checkpoints/records.js";
import { DEFAULTS } from "../defaults.js";
import type { History } from "../history/history.js";

type Clip = Extract<Edit, { action: "clip" }>;

/** Clips what a reply says, and keeps its calls' arguments or drops the long ones. */
export function clipReply(history: History, edit: Clip, options: ClipEntryOptions): Entry {
  const entry = history.body[edit.at] as Entry;
  const isClipped = (part: Part) =>
    part.kind !== "call" || (edit.calls === "bare" && hasFixedKeys(history, part));
  const clipped = [...clipEntry({ ...entry, parts: entry.parts.filter(isClipped) }, options).parts];
  const parts = entry.parts.map((part) => {
    if (isClipped(part)) return clipped.shift() as Part;
    const bare = edit.calls === "bare" && withoutLong(part as CallPart, edit.maxChars);
    return bare ? { ...part, input: bare.input } : part;
  });
  return parts.every((part, at) => part === entry.parts[at]) ? entry : { ...entry, parts };
}

/** Adds a line to the result of each call that `edit` took arguments from. */
export function noteDroppedArguments(
  history: History,
  edit: Clip,
  shown: (Entry | undefined)[],
): void {
  const calls: readonly Part[] = history.body[edit.at]?.parts ?? [];
  for (const at of history.placesAround(edit.at)) {
    const entry = shown[at];
    const result = entry?.parts[0];
    const call = findCall(history.body, at);
    if (!entry || result?.kind !== "result" || !call || !calls.includes(call)) continue;
    const bare = !hasFixedKeys(history, call) && withoutLong(call, edit.maxChars);
    if (!bare || history.protection.has(at)) continue;
    const text = `\n[The call's ${bare.what}, ${bare.chars} characters, was sent whole and is left out here]`;
    const content = [...result.content, { kind: "text", text } as const];
    shown[at] = { ...entry, parts: [{ ...result, content }] };
  }
}

/** The provider checks the input of its own tools, such as `apply_patch`, for their keys. */
function hasFixedKeys({ conversation }: History, { input }: CallPart): boolean {
  return conversation.format === "openai-responses" && typeof input !== "string";
}

function withoutLong(call: CallPart, maxChars: number) {
  const { input } = call;
  const most = Math.max(maxChars, DEFAULTS.leastClipChars);
  const lengthOf = (value: unknown) => asText(value).length;
  if (lengthOf(input) <= most) return undefined;
  const { input: parsed } = parseCall(call);
  if (!isFields(parsed))
    return { input: typeof input === "string" ? "" : {}, what: "input", chars: lengthOf(input) };
  const fields = Object.entries(parsed);
  const long = fields.filter(([, value]) => lengthOf(value) > most);
  if (long.length === 0) return undefined;
  const kept = Object.fromEntries(fields.filter((field) => !long.includes(field)));
  return {
    input: typeof input === "string" ? JSON.stringify(kept) : kept,
    what: `${long.map(([key]) => `\`${key}\``).join(" and ")} argument`,
    chars: long.reduce((sum, [, value]) => sum + lengthOf(value), 0),
  };
}
