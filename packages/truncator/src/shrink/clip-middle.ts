const EARLIER_MARKER = /\[\.\.\. (\d{1,12}) characters cut[^\]\n]{0,200}\]/g;

/** The head's part of what is kept. Errors and totals come last, so the tail gets more. */
export const HEAD_SHARE = 0.4;

let graphemes: Intl.Segmenter | undefined;

/** The nearest place at or before (or after) `at` that is not inside a character as people see it. */
export function characterEdge(text: string, at: number, side: "before" | "after"): number {
  if (at <= 0 || at >= text.length) return at;
  // Nothing below U+0300 combines with its neighbour, except CR with LF.
  if (text.charCodeAt(at - 1) < 0x300 && text.charCodeAt(at) < 0x300 && text[at] !== "\n")
    return at;
  graphemes ??= new Intl.Segmenter();
  const character = graphemes.segment(text).containing(at);
  if (!character || character.index === at) return at;
  return character.index + (side === "after" ? character.segment.length : 0);
}

/** At most `length` characters from the start: whole lines, unless that gives up over half. */
export function headOf(text: string, length: number): string {
  const lineEnd = text.slice(0, length).lastIndexOf("\n") + 1;
  return text.slice(0, lineEnd >= length / 2 ? lineEnd : characterEdge(text, length, "before"));
}

/** At most `length` characters from the end: whole lines, unless that gives up over half. */
export function tailOf(text: string, length: number): string {
  const start = Math.max(0, text.length - length);
  const lineStart = text.indexOf("\n", start - 1) + 1;
  const wholeLines = lineStart > 0 && lineStart - start <= length / 2;
  return text.slice(wholeLines ? lineStart : characterEdge(text, start, "after"));
}

function marker(cut: number, note: string | undefined): string {
  return `[... ${cut} characters cut${note ? `. ${note}` : ""} ...]`;
}

/** Joins the two ends of `text` around a line that says how much lay between them. */
export function joinEnds(text: string, head: string, tail: string, note?: string): string {
  const middle = text.slice(head.length, text.length - tail.length);
  let cut = middle.length;
  // Text that is clipped twice still says how much of the original is missing.
  for (const [earlier, count] of middle.matchAll(EARLIER_MARKER)) {
    cut += Math.max(0, Number(count) - earlier.length);
  }
  const gap = head === "" || head.endsWith("\n") ? "" : "\n";
  return `${head}${gap}${marker(cut, note)}${tail && "\n"}${tail}`;
}

/** Keeps the ends of `text` within `maxChars`, or the marker alone. It never makes text longer. */
export function clipMiddle(text: string, maxChars: number, note?: string): string {
  if (text.length <= maxChars) return text;
  const room = Math.max(0, maxChars - marker(text.length, note).length - 2);
  const head = headOf(text, Math.floor(room * HEAD_SHARE));
  const clipped = joinEnds(text, head, tailOf(text, room - head.length), note);
  return clipped.length < text.length ? clipped : text;
}
