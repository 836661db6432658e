import type { OutputBudget } from "./budget.js";
import { type Highlight, Highlights } from "./highlights.js";
import { type OutputLine, wholeCharacters } from "./lines.js";

/** Shares of the room. The end gets the rest, since errors and totals come last. */
const HEAD_SHARE = 0.25;
const HIGHLIGHTS_SHARE = 0.45;

/** Chooses what to show of any number of lines: all of them, or both ends and the highlights between. */
export class LineSelection {
  readonly #budget: OutputBudget;
  readonly #room: number;
  readonly #highlights = new Highlights();
  /** The first lines, up to the one that overfills the room. */
  readonly #first: OutputLine[] = [];
  #firstShare = 0;
  /** The last lines, at least as many as could fit. The older half goes when the newer is full. */
  #last: [older: OutputLine[], newer: OutputLine[]] = [[], []];
  #newerChars = 0;

  /** `room` is the share of `budget` to fill. */
  constructor(budget: OutputBudget, room: number) {
    this.#budget = budget;
    this.#room = room;
  }

  add(line: OutputLine): void {
    if (this.#firstShare <= this.#room) {
      this.#first.push(line);
      this.#firstShare += this.#budget.share(line.text);
    }
    this.#highlights.add(line, this.#firstShare <= this.#room * HEAD_SHARE);
    if (this.#newerChars > this.#budget.maxChars) {
      this.#last = [this.#last[1], []];
      this.#newerChars = 0;
    }
    this.#last[1].push(line);
    this.#newerChars += line.text.length;
  }

  /** `isNumbered` says that the lines' numbers are those of the saved file. */
  text(isNumbered: boolean): { text: string; isCut: boolean } {
    if (this.#firstShare <= this.#room) return { text: join(this.#first), isCut: false };
    const head = this.#fill(this.#first, this.#room * HEAD_SHARE, "start");
    const last = this.#last.flat().reverse();
    const fillTail = (share: number) => this.#fill(last, this.#room * share, "end").reverse();
    const between = (lines: Highlight[], tail: OutputLine[]) =>
      lines.filter(({ number }) => number >= firstAfter(head) && number <= lastBefore(tail));

    const shortestTail = fillTail(1 - HEAD_SHARE - HIGHLIGHTS_SHARE);
    const candidates = between(this.#highlights.ranked(), shortestTail);
    let used = 0;
    const chosen = candidates.filter((line) => {
      const share = this.#budget.share(quote([line], isNumbered)) / this.#room;
      const fits = used + share <= HIGHLIGHTS_SHARE;
      if (fits) used += share;
      return fits;
    });
    const tail = fillTail(1 - HEAD_SHARE - used);
    const shown = between(chosen, tail).sort((a, b) => a.position - b.position);

    const gap = isNumbered ? describeGap(head, tail) : "The middle is left out";
    const isSome = chosen.length < candidates.length || this.#highlights.hasMore;
    const which = isSome ? "some lines" : "the lines";
    const middle =
      shown.length === 0
        ? `[${gap}.]\n`
        : `[${gap}, but for ${which} that stand out:]\n${quote(shown, isNumbered)}[The end:]\n`;
    return { text: endLine(join(head)) + middle + join(tail), isCut: true };
  }

  /** As many lines as fit. Rather than leave half of the room empty, it adds a part of the next. */
  #fill(lines: OutputLine[], room: number, side: "start" | "end"): ShownLine[] {
    const taken: ShownLine[] = [];
    let left = room;
    for (const line of lines) {
      const share = this.#budget.share(line.text);
      if (share > left) {
        if (left > room / 2) taken.push(this.#part(line, left, side));
        break;
      }
      taken.push(line);
      left -= share;
    }
    return taken;
  }

  #part({ text, number }: OutputLine, room: number, side: "start" | "end"): ShownLine {
    let part = text;
    for (let share = this.#budget.share(part); share > room; share = this.#budget.share(part)) {
      const length = Math.floor((part.length * room) / share);
      part = side === "start" ? part.slice(0, length) : part.slice(part.length - length);
    }
    return { text: wholeCharacters(part), number, isPart: true };
  }
}

type ShownLine = OutputLine & { isPart?: true };

const join = (lines: OutputLine[]) => lines.map(({ text }) => text).join("");
const endLine = (text: string) => (!text || text.endsWith("\n") ? text : `${text}\n`);

/** Each with its line's number. Parts of a line that follow each other are joined again. */
function quote(highlights: Highlight[], isNumbered: boolean): string {
  const quoted = highlights.map(({ text, number, position, startsLine }, at) => {
    const goesOn = !startsLine && highlights[at - 1]?.position === position - 1;
    const isCutOff = !text.endsWith("\n") && highlights[at + 1]?.position !== position + 1;
    const label = `${isNumbered ? `${number}: ` : ""}${startsLine ? "" : "…"}`;
    return `${goesOn ? "" : label}${text}${isCutOff ? "…\n" : ""}`;
  });
  return quoted.join("");
}

/** The first line that `head` does not show whole. */
function firstAfter(head: ShownLine[]): number {
  const { number = 1, text = "" } = head.at(-1) ?? {};
  return text.endsWith("\n") ? number + 1 : number;
}

function lastBefore([first]: ShownLine[]): number {
  if (!first) return Number.POSITIVE_INFINITY;
  return first.isPart || !first.text.endsWith("\n") ? first.number : first.number - 1;
}

function describeGap(head: ShownLine[], tail: ShownLine[]): string {
  const from = firstAfter(head);
  const to = Math.max(from, lastBefore(tail));
  if (from < to) return `Lines ${from} to ${to} are left out`;
  return `Text is left out at line ${from}`;
}
