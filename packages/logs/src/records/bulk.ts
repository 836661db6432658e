/** Enough to reach past the fields that open a record. */
const HEAD_BYTES = 700;
const CLOSING_BRACE = 0x7d;

/** A part of a line that says nothing of usage. With only a `start`, it is the whole line. */
export interface Bulk {
  /** Matches the line up to where the part starts. */
  start: RegExp;
  /** The part ends where this last stands. A line that lacks it is kept whole. */
  end?: string;
  /** The part runs to the end of the line, and this takes its place. */
  closing?: string;
  /** A line that holds this is kept whole. */
  unless?: string;
}

/** A line's text without its bulk, which is most of a log. It is empty if all of it is bulk. */
export function withoutBulk(line: Buffer, bulk: readonly Bulk[]): string {
  // A torn line must reach the parser, to be named.
  if (bulk.length === 0 || line[line.length - 1] !== CLOSING_BRACE) return line.toString();
  const head = line.toString("latin1", 0, HEAD_BYTES);
  for (const { start, end, closing, unless } of bulk) {
    const length = start.exec(head)?.[0].length;
    if (length === undefined) continue;
    if (unless && line.includes(unless)) break;
    if (!end) return closing ? line.toString("utf8", 0, length) + closing : "";
    const endAt = line.lastIndexOf(end);
    if (endAt >= length) return line.toString("utf8", 0, length) + line.toString("utf8", endAt);
  }
  return line.toString();
}
