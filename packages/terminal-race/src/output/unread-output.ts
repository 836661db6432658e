/** What may still be redrawn. */
export interface LiveScreen {
  /** All but the last end with a newline. */
  lines: string[];
  /** What a full-screen program shows, if one runs. */
  picture: string;
}

/** Follows a screen for one reader, and gives each piece of text once. */
export class UnreadOutput {
  /** The live lines and the picture, as this reader last got them. */
  #seen: string[] = [];
  #seenPicture = "";
  /** The reader's text so far ends in the middle of a line. */
  #midLine = false;

  /** Whether final text may still hold lines that this reader got while they were live. */
  get isComparing(): boolean {
    return this.#seen.length > 0;
  }

  /** What is new in text that has become final. */
  ofFinal(text: string): string {
    let fresh = "";
    let start = 0;
    while (this.#seen.length > 0 && start < text.length) {
      const end = text.indexOf("\n", start) + 1 || text.length;
      fresh += this.#note(difference(text.slice(start, end), this.#seen.shift(), this.#midLine));
      start = end;
    }
    return fresh + this.#note(text.slice(start));
  }

  /** What is new on the live screen: text from its lines, and then its picture. */
  peek({ lines, picture }: LiveScreen): [text: string, picture: string] {
    let midLine = this.#midLine;
    const pieces = lines.map((line, row) => {
      const piece = difference(line, this.#seen[row], midLine);
      if (piece) midLine = !piece.endsWith("\n");
      return piece;
    });
    return [pieces.join(""), picture === this.#seenPicture ? "" : picture];
  }

  /** The same, after which it is no longer new. */
  take(live: LiveScreen): [text: string, picture: string] {
    const [text, picture] = this.peek(live);
    this.#seen = [...live.lines];
    this.#seenPicture = live.picture;
    return [this.#note(text), picture];
  }

  /** What follows need not be set off from what came before. */
  startAfresh(): void {
    this.#midLine = false;
  }

  #note(piece: string): string {
    if (piece) this.#midLine = !piece.endsWith("\n");
    return piece;
  }
}

/** A line that grew gives what was added. One that was redrawn comes whole, on a line of its own. */
function difference(line: string, seen: string | undefined, midLine: boolean): string {
  if (!seen) return line;
  if (line.startsWith(seen)) return line.slice(seen.length);
  return midLine ? `\n${line}` : line;
}
