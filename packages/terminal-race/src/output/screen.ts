// biome-ignore-all lint/suspicious/noControlCharactersInRegex: this file parses them
import { applyControlSequence } from "./control-sequence.js";
import { FullScreen } from "./full-screen.js";
import { Lines } from "./lines.js";

/** Anything but text, tabs and whole line ends. */
const SPECIAL = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)/g;
/** The controls that no terminal acts on, and so no text holds. */
const STRAY = /[\x00-\x06\x10-\x1a\x1c-\x1f\x7f-\x9f]+/y;
const COLOURS = /\x1b\[[\d;:]*m/g;
// Strings end at a line end too, so that a stray escape in binary output swallows little.
const SEQUENCE =
  /\x1b(?:\[([0-?]{0,64})([ -/]{0,2}[@-~])|[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)|([ -/]{0,2}[0-~]))/y;
const UNFINISHED =
  /\x1b(?:\[[0-?]{0,64}[ -/]{0,2}|[\]PX^_][^\x07\x1b\n]{0,65536}\x1b?|[ -/]{0,2})$/y;
const ALTERNATE_SCREEN = /^\?(?:47|1047|1049)$/;
const LEAVE_FULL_SCREEN = /\x1b\[\?(?:47|1047|1049)l|\x1bc/g;
const MAYBE_LEAVING = /\x1b(?:\[(?:\?\d{0,4})?)?$/;
/** One sequence can cost a whole screen of work, so the emulator gets few at a time. */
const FULL_SCREEN_STEP = /[\s\S]{1,128}/gu;

export interface ScreenParts {
  /** Gets the text that has scrolled out of the cursor's reach. */
  onFinal(text: string): void;
  /** Get ordinary text and stray controls, as they are drawn or dropped. */
  onPrinted(text: string): void;
  onStray(controls: string): void;
  /** Answers a program's query to the terminal. */
  reply(text: string): void;
}

/** Turns a terminal's output into the text that a person would see. */
export class Screen {
  readonly lines: Lines;
  readonly #parts: ScreenParts;
  #full: FullScreen | undefined;
  /** The start of an escape sequence or a line end, whose rest is still to come. */
  #held = "";

  constructor(parts: ScreenParts) {
    this.lines = new Lines(parts.onFinal);
    this.#parts = parts;
  }

  get isFullScreen(): boolean {
    return this.#full !== undefined;
  }

  get fullScreenText(): string | undefined {
    return this.#full?.text();
  }

  get cursorLine(): string {
    return this.lines.beforeCursor;
  }

  /** Draws `more`, and yields after each step. No step is much work. */
  *draw(more: string): Generator<void> {
    let text = this.#held + more;
    this.#held = "";
    while (text) {
      text = yield* this.#full ? this.#drawFullScreen(this.#full, text) : this.#drawLines(text);
    }
  }

  /** Keeps the last picture of a program that ended without leaving the full screen. */
  leaveFullScreen(): void {
    const picture = this.#full?.text();
    this.#full?.dispose();
    this.#full = undefined;
    if (!picture) return;
    this.lines.finish({ endLine: true });
    this.lines.print(`${picture}\n`);
  }

  // Both draw until the program switches screens, and return the rest of the text.

  *#drawFullScreen(full: FullScreen, text: string): Generator<void, string> {
    LEAVE_FULL_SCREEN.lastIndex = 0;
    if (LEAVE_FULL_SCREEN.test(text)) {
      full.dispose();
      this.#full = undefined;
      return text.slice(LEAVE_FULL_SCREEN.lastIndex);
    }
    this.#held = MAYBE_LEAVING.exec(text.slice(-8))?.[0] ?? "";
    for (const [step] of text
      .slice(0, text.length - this.#held.length)
      .matchAll(FULL_SCREEN_STEP)) {
      full.write(step);
      yield;
    }
    return "";
  }

  *#drawLines(text: string): Generator<void, string> {
    // Without its colours, most output is plain and takes one step.
    const raw = text.includes("\x1b") ? text.replace(COLOURS, "") : text;
    let at = 0;
    while (at < raw.length && !this.#full) {
      const end = findSpecial(raw, at);
      if (end > at) this.#print(raw.slice(at, end).replaceAll("\r\n", "\n"));
      at = end < raw.length ? this.#control(raw, end) : end;
      yield;
    }
    return raw.slice(at);
  }

  #print(text: string): void {
    this.lines.print(text);
    this.#parts.onPrinted(text);
  }

  /** Acts on the control character at `at`, and returns where text goes on. */
  #control(text: string, at: number): number {
    const { lines } = this;
    const char = text[at];
    if (char === "\x1b") return this.#escape(text, at);
    if (char === "\r" && at === text.length - 1) this.#held = char;
    else if (char === "\r") lines.carriageReturn();
    else if (char === "\b") lines.moveTo(lines.cursor.row, lines.cursor.column - 1);
    else {
      STRAY.lastIndex = at;
      const stray = STRAY.exec(text)?.[0];
      if (stray) this.#parts.onStray(stray);
      return at + (stray?.length ?? 1);
    }
    return at + 1;
  }

  #escape(text: string, at: number): number {
    UNFINISHED.lastIndex = SEQUENCE.lastIndex = at;
    if (UNFINISHED.test(text)) {
      this.#held = text.slice(at);
      return text.length;
    }
    const match = SEQUENCE.exec(text);
    if (!match) return at + 1;
    const [{ length }, parameters = "", final, short] = match;
    const { lines } = this;
    if (final === "h" && ALTERNATE_SCREEN.test(parameters))
      this.#full = new FullScreen(this.#parts.reply);
    else if (final) {
      const answer = applyControlSequence(lines, parameters, final);
      if (answer) this.#parts.reply(answer);
    } else if (short === "7") lines.saveCursor();
    else if (short === "8") lines.restoreCursor();
    else if (short === "M") lines.moveTo(lines.cursor.row - 1, lines.cursor.column);
    else if (short === "c") lines.finish({ endLine: true });
    return at + length;
  }
}

function findSpecial(text: string, from: number): number {
  SPECIAL.lastIndex = from;
  return SPECIAL.test(text) ? SPECIAL.lastIndex - 1 : text.length;
}
