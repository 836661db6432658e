import { UnreadableError } from "../unreadable-error.js";

/** Far past any real tool schema, and well short of overflowing a caller's stack. */
const MAX_DEPTH = 200;
/** Tiny values take many times their size in memory, so bytes alone do not bound it. */
const MAX_VALUES = 20_000_000;

// `cat` leaves a byte-order mark at each join, a crash leaves zeros, and DOS tools a Ctrl-Z.
// biome-ignore lint/suspicious/noControlCharactersInRegex: those are what it skips
const BLANKS = /[ \t\r\n\0\x1a\xef\xbb\xbf]*/y;
const NEXT_RECORD = /[\r\n][\0\xef\xbb\xbf]*(?=\{)|$/g;
const LINE_END = /[\r\n]|$/g;

/** Finds where top-level JSON values end, and holds them to limits that a parse cannot be. */
export class JsonScanner {
  offset = 0;
  line = 1;
  /** A character for each byte, which takes no decoding. */
  readonly #text: string;
  #values = 0;

  constructor(bytes: Buffer) {
    this.#text = bytes.toString("latin1");
  }

  /** Moves to the next value, if there is one. */
  skipBlanks(): boolean {
    this.#moveTo(this.#find(BLANKS, this.offset, "end"));
    return this.offset < this.#text.length;
  }

  /** Moves past the value that starts here. Gives false if it breaks off. */
  skipValue(): boolean {
    const text = this.#text;
    let lineStart = this.offset;
    if (text[lineStart] !== "{" && text[lineStart] !== "[") {
      this.offset = this.#find(LINE_END, lineStart, "start");
      return true;
    }
    let lineEnd = endOfLine(text, lineStart);
    for (let at = lineStart, depth = 0; at < text.length; at++) {
      const char = text[at];
      if (char === '"') {
        at = closingQuote(text, at);
        if (at < 0 || at > lineEnd) return false;
      } else if (char === ",") this.#count();
      else if (char === "{" || char === "[") {
        this.#count();
        if (++depth <= MAX_DEPTH) continue;
        const place = `line ${this.line}, column ${at - lineStart + 1}`;
        throw new UnreadableError(`${place}: nested deeper than ${MAX_DEPTH} levels.`);
      } else if ((char === "}" || char === "]") && --depth === 0) {
        this.offset = at + 1;
        return true;
      } else if (char === "\n") {
        // Inside a value, only a list's items start their lines with a brace.
        if (text[at + 1] === "{" && /[^,:[]/.test(text.slice(lineStart, at).trimEnd().slice(-1)))
          return false;
        this.line++;
        [lineStart, lineEnd] = [at + 1, endOfLine(text, at + 1)];
      }
    }
    return false;
  }

  /** Goes back to a bad value, and on from it to the next line that starts an object. */
  resumeAfter(offset: number, line: number): void {
    Object.assign(this, { offset, line });
    this.#moveTo(this.#find(NEXT_RECORD, offset, "end"));
  }

  #find(pattern: RegExp, from: number, side: "start" | "end"): number {
    pattern.lastIndex = from;
    const match = pattern.exec(this.#text);
    return side === "start" && match ? match.index : pattern.lastIndex;
  }

  #moveTo(offset: number): void {
    this.line += this.#text.slice(this.offset, offset).match(/\r\n?|\n/g)?.length ?? 0;
    this.offset = offset;
  }

  #count(): void {
    if (++this.#values <= MAX_VALUES) return;
    throw new UnreadableError(`holds more than ${MAX_VALUES / 1e6} million JSON values.`);
  }
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); ; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text[before] === "\\") before--;
    if (at < 0 || (at - before) % 2 === 1) return at;
  }
}
