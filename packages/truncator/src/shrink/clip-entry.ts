import type { Entry, MediaPart, Part, TextPart } from "@elbowroom/messages/entries";
import { asText } from "@elbowroom/messages/internal";
import { mapArguments } from "./call-arguments.js";
import { clipMiddle } from "./clip-middle.js";
import { rankOf } from "./outcome.js";
import { leftOutAsJson, shortenJson } from "./shorten-json.js";

/** How far `clipEntry` goes. */
export interface ClipEntryOptions {
  /** Room for the entry's text, results and call arguments together. 0 gives its smallest form. */
  readonly maxChars: number;
  /** If false, each image, sound or file becomes a line that names it. */
  readonly keepMedia: boolean;
  /** Added to each marker, such as how to get the text back. */
  readonly note?: string | undefined;
  /** Whether a result that is JSON is shortened to whole records. Default: true. */
  readonly byStructure?: boolean | undefined;
}

// Paths, ids and short commands say what a call did, and mean nothing once clipped.
const WHOLE_ARGUMENT_CHARS = 120;

/**
 * Keeps the head and tail of an entry's longest texts. Call arguments are clipped inside their
 * string values, and reasoning and opaque parts are never touched. The result depends on the
 * arguments alone, and is `entry` itself if nothing changed.
 */
export function clipEntry(entry: Entry, options: ClipEntryOptions): Entry {
  const { maxChars, keepMedia, note, byStructure = true } = options;
  const clip = byStructure && entry.role === "tool" ? clipResult : clipMiddle;
  if (maxChars === Number.POSITIVE_INFINITY && !hasMedia(entry)) return entry;
  const cap = maxChars === Number.POSITIVE_INFINITY ? maxChars : capFor(entry.parts, maxChars);
  const clipArgument = (value: string) =>
    value.length > WHOLE_ARGUMENT_CHARS ? clipMiddle(value, cap, note) : value;

  function clipAll<P extends Part>(parts: readonly P[]): readonly P[] {
    const clipped = parts.map(clipPart);
    return clipped.every((part, at) => part === parts[at]) ? parts : (clipped as P[]);
  }

  function clipPart(part: Part): Part {
    switch (part.kind) {
      case "text":
        return withField(part, "text", clip(part.text, cap, note));
      case "media":
        return keepMedia ? part : placeholderFor(part, note);
      case "call":
        if (cap === Number.POSITIVE_INFINITY) return part;
        return withField(part, "input", mapArguments(part.input, clipArgument));
      case "result":
        return withField(part, "content", clipAll(part.content));
      default:
        return part;
    }
  }

  return withField(entry, "parts", clipAll(entry.parts));
}

/** As `clipMiddle`, but JSON stays valid, and no record is cut or joined to another. */
export function clipResult(text: string, maxChars: number, note?: string): string {
  if (text.length <= maxChars) return text;
  const shortenText = (long: string, most: number) => clipMiddle(long, most, note);
  const json = shortenJson(text, maxChars, {
    shortenText,
    rank: rankOf,
    leftOut: leftOutAsJson(note),
  });
  return json || clipMiddle(text, json === undefined ? maxChars : 0, note);
}

/** Whether the entry holds an image, sound or file. */
export function hasMedia(entry: Entry): boolean {
  return entry.parts.some(holdsMedia);
}

function holdsMedia(part: Part): boolean {
  return part.kind === "media" || (part.kind === "result" && part.content.some(holdsMedia));
}

function withField<T, Key extends keyof T>(owner: T, key: Key, value: T[Key]): T {
  return owner[key] === value ? owner : { ...owner, [key]: value };
}

function placeholderFor({ medium, mimeType, reference }: MediaPart, note?: string): TextPart {
  const name = reference && reference.length <= WHOLE_ARGUMENT_CHARS ? reference : mimeType;
  const text = `[${medium} removed${name ? `: ${name}` : ""}${note ? `. ${note}` : ""}]`;
  return { kind: "text", text };
}

/** The length that no text may pass: short texts stay whole, and long ones share what is left. */
function capFor(parts: readonly Part[], maxChars: number): number {
  const lengths: number[] = [];
  let room = maxChars;
  for (const part of parts.flatMap<Part>((one) => (one.kind === "result" ? one.content : one))) {
    if (part.kind === "text") lengths.push(part.text.length);
    if (part.kind !== "call") continue;
    room -= asText(part.input).length;
    mapArguments(part.input, (value) => {
      if (value.length > WHOLE_ARGUMENT_CHARS) {
        lengths.push(value.length);
        // Escapes go with the text that is cut, so they are no fixed cost.
        room += JSON.stringify(value).length - 2;
      }
      return value;
    });
  }
  let left = lengths.length;
  for (const length of lengths.sort((a, b) => a - b)) {
    if (length * left > room) return Math.max(0, Math.floor(room / left));
    room -= length;
    left--;
  }
  return Number.POSITIVE_INFINITY;
}
