// The ways of reading and writing content that several formats share.

import { refuse } from "../check-option.js";
import type {
  Entry,
  MediaPart,
  OpaquePart,
  Part,
  ReasoningPart,
  ResultPart,
  TextPart,
} from "../entry.js";
import { InvalidInputError } from "../errors.js";
import { asString, type Fields, fields, isFields, omit, patch, printJson } from "../fields.js";
import { isClaudes } from "../models.js";
import { bounded, needString, readEach } from "../shape.js";
import { addUserEntries, JOINER } from "../summary-marker.js";

/** What a result can hold. */
export type Content = ResultPart["content"][number];

export function textPart(text: string, native?: Fields): TextPart {
  return { kind: "text", text, native };
}

export function readTextBlock(block: Fields): TextPart {
  return textPart(needString(block.text, ".text"), block);
}

/** A structured result. It is printed only when asked for, since that costs more than all else. */
export function jsonPart(json: unknown): TextPart {
  let text: string | undefined;
  return {
    kind: "text",
    json,
    get text() {
      text ??= printJson(json);
      return text;
    },
  };
}

/** The structured result that `content` was read from, unless its text has been edited. */
export function uneditedJson(content: readonly Content[]): unknown {
  const [part] = content;
  if (part?.kind !== "text" || part.json === undefined) return undefined;
  return printJson(part.json) === part.text ? part.json : undefined;
}

/** How providers name the id that a call and its result share, in types that we know and do not. */
const ID_KEYS = [
  "call_id",
  "tool_use_id",
  "tool_call_id",
  "toolCallId",
  "toolUseId",
  "approval_request_id",
];

export function opaquePart(
  native: Fields,
  more?: Pick<OpaquePart, "toolNames" | "keep" | "removable">,
  type = asString(native.type) ?? "unknown",
): OpaquePart {
  const value = omit(bounded(native, ""), "cache_control", "prompt_cache_breakpoint");
  // Where blocks have no `type`, their one key holds the fields.
  const body = native.type === undefined && isFields(native[type]) ? fields(native[type]) : native;
  const id = asString(body[ID_KEYS.find((key) => body[key]) ?? "id"]);
  const link = /(output|result|response)$/i.test(type) ? { answers: id } : { id };
  return { kind: "opaque", type, value, native, ...link, ...more };
}

/** OpenAI refuses two changes of configuration in a row, in its own format and in the AI SDK's. */
export function updatesConfiguration({ parts: [first] }: Entry): boolean {
  return first?.kind === "opaque" && first.type === "configuration_update";
}

/** `source` is base64, a data URL, bytes or an address. `medium` may follow from the MIME type. */
export function mediaPart(
  native: Fields,
  medium: MediaPart["medium"] | undefined,
  source: unknown,
  { id, type, detail }: { id?: unknown; type?: unknown; detail?: unknown } = {},
): MediaPart {
  const text = source instanceof URL ? source.href : asString(source);
  const head = text?.slice(0, 100) ?? "";
  const isAddress = /^(?!data:)[a-z][\w+.-]*:/i.test(head);
  const bytes = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  const mimeType = asString(type) ?? /^data:([^;,]+)/.exec(head)?.[1];
  const family = /^(image|audio|video)\b/.exec(mimeType ?? "")?.[1] as typeof medium;
  return {
    kind: "media",
    medium: medium ?? family ?? "document",
    mimeType,
    data: bytes instanceof Uint8Array ? bytes : isAddress ? undefined : text,
    reference: isAddress ? text : (asString(id) ?? printReference(id ?? source)),
    detail: asString(detail),
    native,
  };
}

/** The AI SDK names a file by an object, with an id for each provider. */
function printReference(value: unknown): string | undefined {
  const isPlain = isFields(value) && !ArrayBuffer.isView(value) && !(value instanceof ArrayBuffer);
  return isPlain ? printJson(bounded(value, "")) : undefined;
}

/** A document that is given as text. */
export function textDocument(
  native: Fields,
  text: string,
  medium: MediaPart["medium"] = "document",
): MediaPart {
  return { kind: "media", medium, mimeType: "text/plain", text, native };
}

/** Claude's thinking, in whichever format carries it. */
export function thinkingPart(native: Fields, text: unknown, signed: unknown): ReasoningPart {
  const signature = asString(signed);
  const boundToPrefix = isClaudes(signature);
  return { kind: "reasoning", text: asString(text) ?? "", signature, boundToPrefix, native };
}

/** Reads content that is a string, a list of blocks or absent. */
export function readContent<P extends Part>(
  content: unknown,
  readBlock: (block: Fields) => P,
  path = ".content",
): (P | TextPart)[] {
  if (typeof content === "string") return [textPart(content)];
  if (content === undefined || content === null) return [];
  if (!Array.isArray(content)) refuse(path, "a string or an array", content);
  return readEach(content, path, readBlock);
}

/**
 * Adds a message's entries: each result is one, and so is each summary among a user's words. Refuses
 * a call or a result from a role that cannot send one.
 */
export function addEntries(
  entries: Entry[],
  role: "system" | "user" | "assistant",
  parts: readonly Part[],
  index: number,
  continuesRound = false,
): void {
  for (const { kind } of parts) {
    if ((kind === "call" && role !== "assistant") || (kind === "result" && role !== "user"))
      throw new InvalidInputError(".role", `a tool ${kind} cannot come from the ${role}.`);
  }
  if (role !== "user") {
    entries.push(continuesRound ? { role, parts, index, continuesRound } : { role, parts, index });
    return;
  }
  let start = 0;
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] as Part;
    // A result of a kind that we do not read belongs to its round all the same.
    const answersReply =
      part.kind === "opaque" && part.answers && /assistant|tool/.test(`${entries.at(-1)?.role}`);
    if (part.kind !== "result" && !(answersReply && at === start)) continue;
    if (at > start) addUserEntries(entries, parts.slice(start, at), index);
    entries.push({ role: "tool", parts: parts.length === 1 ? parts : [part], index });
    start = at + 1;
  }
  if (start === 0) addUserEntries(entries, parts, index);
  else if (start < parts.length) addUserEntries(entries, parts.slice(start), index);
}

/** The block of a part that is text, or that is never edited. */
export function writeBlock(part: Part, textType = "text"): unknown {
  if (part.kind !== "text") return part.native;
  return patch(part.native ?? { type: textType }, { text: part.text });
}

export function plainTextOf(parts: readonly Part[]): string {
  let joined: string | undefined;
  for (const part of parts)
    if (part.kind === "text")
      joined = joined === undefined ? part.text : joined + JOINER + part.text;
  return joined ?? "";
}

/** Whether the parts are text that came from strings, not from blocks. */
export function areStrings(parts: readonly Part[]): boolean {
  return parts.every((part) => part.kind === "text" && !part.native);
}

/** A string for one plain text, else blocks. */
export function writeContent(
  parts: readonly Part[],
  write: (part: Part) => unknown = writeBlock,
): string | unknown[] {
  return parts.length === 1 && areStrings(parts)
    ? plainTextOf(parts)
    : parts.map((part) => write(part));
}
