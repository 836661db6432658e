import type { OutputLine } from "./lines.js";

/** Also the longest block whose repeats are found. */
const MAX_REMEMBERED = 1_000;
/** Below this, a note saves too little to be worth the reading. */
const MIN_CHARS = 120;
/** How often the lines must have come. Similar entries of a file share a block, but not for long. */
const MIN_ROUNDS = 4;
const MIN_BLOCK_LINES = 24;
/** How far back a note may point. */
const MAX_LINES_SINCE_FOLD = 30;

/** Lines in a row that have all come before. */
interface RepeatRun {
  /** Each different line, where it first came in the run. */
  different: Map<string, OutputLine>;
  count: number;
  chars: number;
  /** Every line, until the run is long enough to fold. */
  lines: OutputLine[] | undefined;
}

/** Passes lines on, with a note and a count in place of those that only repeat. */
export class Repeats {
  readonly #onLine: (line: OutputLine) => void;
  /** The lines passed on lately, each with its latest position among them. */
  readonly #positions = new Map<string, number>();
  #passed = 0;
  #run: RepeatRun | undefined;
  #lastFold: { different: Map<string, OutputLine>; total: number; position: number } | undefined;

  constructor(onLine: (line: OutputLine) => void) {
    this.#onLine = onLine;
  }

  get hasFolded(): boolean {
    return this.#lastFold !== undefined;
  }

  add(line: OutputLine): void {
    const { text } = line;
    if (line.isNote || !text.endsWith("\n") || !this.#positions.has(text)) {
      this.flush();
      if (this.#positions.size >= MAX_REMEMBERED) this.#positions.clear();
      this.#pass(line);
      return;
    }
    if (this.#run && !this.#run.lines && !this.#run.different.has(text)) this.flush();
    this.#run ??= { different: new Map(), count: 0, chars: 0, lines: [] };
    const run = this.#run;
    if (!run.different.has(text)) run.different.set(text, line);
    run.count++;
    run.chars += text.length;
    run.lines?.push(line);
    const { size } = run.different;
    const isRepetitive = run.count >= Math.max(MIN_ROUNDS * size, size > 1 ? MIN_BLOCK_LINES : 0);
    if (isRepetitive && run.chars >= MIN_CHARS) run.lines = undefined;
  }

  flush(): void {
    const run = this.#run;
    this.#run = undefined;
    if (run?.lines) for (const line of run.lines) this.#pass(line);
    else if (run) this.#fold(run);
  }

  #fold({ different, count }: RepeatRun): void {
    const lines = [...different.values()];
    const size = lines.length;
    const last = this.#lastFold;
    const areJustAbove = lines.every(
      ({ text }) => (this.#positions.get(text) ?? 0) > this.#passed - size,
    );
    const areAsLastTime =
      last?.different.size === size &&
      this.#passed - last.position <= MAX_LINES_SINCE_FOLD &&
      lines.every(({ text }) => last.different.has(text));
    let total = count;
    let note: string;
    if (areAsLastTime && !areJustAbove) {
      total += last.total;
      note =
        size === 1
          ? `That repeated line comes ${count} more times here: ${total} in all.`
          : `Those ${size} repeated lines fill ${count} more lines here: ${total} in all.`;
    } else {
      if (areJustAbove) total += size;
      else for (const line of lines) this.#pass(line);
      note =
        size === 1
          ? `The line above comes ${total} times in a row.`
          : `The ${size} lines above repeat, and fill ${total} lines.`;
    }
    this.#lastFold = { different, total, position: this.#passed };
    const number = (lines[0]?.number ?? 0) + (areJustAbove || areAsLastTime ? 0 : size);
    this.#pass({ text: `[${note}]\n`, number, isNote: true });
  }

  #pass(line: OutputLine): void {
    this.#positions.set(line.text, ++this.#passed);
    this.#onLine(line);
  }
}
