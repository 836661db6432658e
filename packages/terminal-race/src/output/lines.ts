import { COLUMNS, ROWS } from "../defaults.js";

/** A line that grows past this becomes final as it stands, which bounds memory. */
const MAX_LIVE_LINE_CHARS = 2 ** 16;

/**
 * The last screenful of ordinary output, where the cursor can still redraw. An emulator would turn
 * tabs into spaces and wrap long lines; here a line is the text that was printed.
 */
export class Lines {
  readonly #onFinal: (text: string) => void;
  #lines = [""];
  #row = 0;
  #column = 0;
  #saved = { row: 0, column: 0 };
  /** Whole lines printed at the very end, not yet split: most scroll away before anyone looks. */
  #bulk = "";

  constructor(onFinal: (text: string) => void) {
    this.#onFinal = onFinal;
  }

  get cursor(): { row: number; column: number } {
    this.#settle();
    return { row: this.#row, column: this.#column };
  }

  get beforeCursor(): string {
    this.#settle();
    return this.#line.slice(0, this.#column);
  }

  /** The lines that may still change. All but the last end with a newline. */
  live(): string[] {
    this.#settle();
    let last = this.#lines.length - 1;
    while (last > this.#row && !this.#lines[last] && !this.#lines[last - 1]) last--;
    return this.#lines.slice(0, last + 1).map((line, row) => (row < last ? `${line}\n` : line));
  }

  /** Prints text whose only control characters are tabs and newlines. */
  print(text: string): void {
    if (
      this.#bulk ||
      (this.#row === this.#lines.length - 1 && this.#column === this.#line.length)
    ) {
      this.#bulk += text;
      if (this.#bulk.length > MAX_LIVE_LINE_CHARS) this.#settle();
      return;
    }
    const end = text.indexOf("\n");
    this.#overwrite(end < 0 ? text : text.slice(0, end));
    if (end < 0) return;
    this.#column = 0;
    this.lineFeed();
    // The depth is bounded: within a screenful, the cursor is at the very end again.
    if (end + 1 < text.length) this.print(text.slice(end + 1));
  }

  lineFeed(): void {
    this.#settle();
    if (++this.#row === this.#lines.length) this.#lines.push("");
    this.#scroll();
  }

  carriageReturn(): void {
    this.#settle();
    // Line editors force a wrap at the margin with a space and a carriage return.
    const forcesWrap =
      this.#column > COLUMNS &&
      this.#column % COLUMNS === 1 &&
      this.#line[this.#column - 1] === " ";
    this.#column = forcesWrap ? this.#column - 1 : 0;
  }

  moveTo(row: number, column: number): void {
    this.#settle();
    this.#row = Math.max(0, Math.min(row, ROWS - 1));
    while (this.#lines.length <= this.#row) this.#lines.push("");
    this.#column = Math.max(0, Math.min(column, Math.max(COLUMNS - 1, this.#line.length)));
  }

  saveCursor(): void {
    this.#saved = this.cursor;
  }

  restoreCursor(): void {
    this.moveTo(this.#saved.row, this.#saved.column);
  }

  /** Replaces `count` characters at the cursor. */
  splice(count: number, text: string): void {
    this.#settle();
    const rest = this.#line.slice(this.#column + count);
    const line = this.#line.slice(0, this.#column) + (rest && text + rest);
    // Inserting pushes text off the end, as at a terminal's margin.
    this.#line = line.slice(0, Math.max(MAX_LIVE_LINE_CHARS, this.#line.length));
  }

  eraseToCursor(): void {
    this.#settle();
    const rest = this.#line.slice(this.#column + 1);
    this.#line = rest && " ".repeat(this.#column + 1) + rest;
  }

  eraseLine(): void {
    this.#settle();
    this.#line = "";
  }

  eraseBelow(): void {
    this.splice(Number.POSITIVE_INFINITY, "");
    this.#lines.length = this.#row + 1;
  }

  /** Makes every line final, and starts an empty screen. */
  finish({ endLine }: { endLine: boolean }): void {
    const text = this.live().join("");
    this.#lines = [""];
    this.#row = this.#column = 0;
    if (text) this.#onFinal(endLine && !text.endsWith("\n") ? `${text}\n` : text);
  }

  get #line(): string {
    return this.#lines[this.#row] ?? "";
  }

  set #line(text: string) {
    this.#lines[this.#row] = text;
  }

  #overwrite(text: string): void {
    if (!text) return;
    const before = this.#line.slice(0, this.#column).padEnd(this.#column);
    this.#column += text.length;
    const after = this.#line.slice(this.#column);
    // Half of a surrogate pair becomes a space. Only the ends are looked at, as the line may be long.
    this.#line =
      before.slice(0, -1) +
      before.slice(-1).replace(/[\ud800-\udbff]/, " ") +
      text +
      after.slice(0, 1).replace(/[\udc00-\udfff]/, " ") +
      after.slice(1);
    if (this.#column > MAX_LIVE_LINE_CHARS) this.finish({ endLine: false });
  }

  #settle(): void {
    if (!this.#bulk) return;
    let text = this.#bulk;
    this.#bulk = "";
    const lastScreen = startOfLastLines(text, ROWS);
    if (lastScreen > 0) {
      this.#onFinal(this.#lines.join("\n") + text.slice(0, lastScreen));
      this.#lines = [""];
      text = text.slice(lastScreen);
    }
    this.#lines.push(...(this.#lines.pop() + text).split("\n"));
    this.#row = this.#lines.length - 1;
    this.#column = this.#line.length;
    this.#scroll(this.#rowsThatFit());
    if (this.#column > MAX_LIVE_LINE_CHARS) this.finish({ endLine: false });
  }

  /** Live lines are searched for secrets at every look, so long ones scroll away sooner. */
  #rowsThatFit(): number {
    let chars = 0;
    const tooMany = this.#lines.findLastIndex(({ length }) => {
      chars += length;
      return chars > MAX_LIVE_LINE_CHARS;
    });
    return Math.min(ROWS, Math.max(2, this.#lines.length - 1 - tooMany));
  }

  #scroll(rows = ROWS): void {
    const count = this.#lines.length - rows;
    if (count <= 0) return;
    this.#row -= count;
    this.#saved.row -= count;
    this.#onFinal(`${this.#lines.splice(0, count).join("\n")}\n`);
  }
}

function startOfLastLines(text: string, count: number): number {
  let at = text.length;
  for (let line = 0; line < count; line++) {
    at = at > 0 ? text.lastIndexOf("\n", at - 1) : -1;
    if (at < 0) return 0;
  }
  return at + 1;
}
