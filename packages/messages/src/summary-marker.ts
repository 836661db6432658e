// The marker is stored in users' histories, so what it has once written it must always read.
import { checksum } from "./checksum.js";
import type { Entry, Part, TextPart } from "./entry.js";

/** What stands between two texts that share one string. */
export const JOINER = "\n\n";
/** Stands in for the user where a provider needs one and a cut left none. */
export const GAP_NOTICE = "[Earlier messages were removed.]";

const OPEN = '<conversation-summary check="';
const CLOSE = "\n</conversation-summary>";
const HEADER = /^<conversation-summary check="v1-(\d{1,9})-\w{1,7}">\n/;
// Text that is full of imitations must not cost a hash for each.
const MAX_CANDIDATES = 16;

// The start of our tag, however a model might still read it as one: spaced out, in other case or
// width, or with invisible characters inside.
const INVISIBLE = "\\p{Cf}*";
const spelled = (word: string) => [...word].join(INVISIBLE);
const TAG_START = new RegExp(
  `[<＜﹤‹〈⟨](?=[\\s\\p{Cf}/／\\\\]*${spelled("conversation")}[^\\p{L}<]{0,8}${spelled("summary")})`,
  "giu",
);

/** Wraps a summary, in which nothing can then close the wrapper or open another. */
export function markSummary(text: string): string {
  return text === GAP_NOTICE ? text : wrap(escapeSummaryTags(text));
}

/** The text, with nothing left in it that could pass for the start or the end of a summary. */
export function escapeSummaryTags(text: string): string {
  return text.replace(TAG_START, "&lt;");
}

/** The length and checksum tell a summary from text that quotes or imitates one. */
function wrap(body: string): string {
  return `${OPEN}v1-${body.length}-${checksum(body)}">\n${body}${CLOSE}`;
}

/** Adds the parts of a user-role message, with each summary among them as an entry of its own. */
export function addUserEntries(entries: Entry[], parts: readonly Part[], index: number): void {
  if (!parts.some(mayHoldSummary)) {
    entries.push({ role: "user", parts, index });
    return;
  }
  let words: Part[] | undefined;
  for (const part of parts) {
    for (const [piece, isSummary] of mayHoldSummary(part)
      ? split(part)
      : [[part, false] as const]) {
      if (isSummary) {
        entries.push({ role: "summary", parts: [piece], index });
        words = undefined;
      } else if (words) words.push(piece);
      else {
        words = [piece];
        entries.push({ role: "user", parts: words, index });
      }
    }
  }
}

function mayHoldSummary(part: Part): part is TextPart {
  return part.kind === "text" && (part.text === GAP_NOTICE || part.text.includes(OPEN));
}

function split(part: TextPart): (readonly [Part, isSummary: boolean])[] {
  const { text } = part;
  if (text === GAP_NOTICE) return [[part, true]];
  const pieces: [TextPart, boolean][] = [];
  let read = 0;
  let start = text.indexOf(OPEN);
  for (let tries = 0; start >= 0 && tries < MAX_CANDIDATES; tries++) {
    const [header = "", length = 0] = HEADER.exec(text.slice(start, start + 60)) ?? [];
    const body = text.slice(start + header.length, start + header.length + Number(length));
    const end = start + header.length + body.length + CLOSE.length;
    const standsAlone =
      (start === read || text.endsWith(JOINER, start)) &&
      (end === text.length || text.startsWith(JOINER, end));
    if (standsAlone && text.slice(start, end) === wrap(body)) {
      if (start > read) {
        pieces.push([{ kind: "text", text: text.slice(read, start - JOINER.length) }, false]);
      }
      pieces.push([{ kind: "text", text: body }, true]);
      read = end + JOINER.length;
    }
    start = text.indexOf(OPEN, Math.max(read, start + 1));
  }
  if (read <= text.length) pieces.push([{ kind: "text", text: text.slice(read) }, false]);
  // One piece keeps the block's other fields, so that a cache mark is not multiplied.
  const last = pieces.at(-1) as [TextPart, boolean];
  last[0] = { ...part, text: last[0].text };
  return pieces;
}
