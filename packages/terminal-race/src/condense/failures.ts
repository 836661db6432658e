import { type Line, wholeCharacters } from "./lines.js";

/** How programs mark a failure. */
const MARKED =
  /\b(?:ERROR|ERR!?|FAIL(?:ED|URES?)?|FATAL|PANIC|CRIT(?:ICAL)?|SEVERE|Traceback)(?!\w)|[a-z](?:Error|Exception)(?:: \S)|^[\w.]+(?:Error|Exception)$|(?<![\w/-])(?:[Ee]rror|[Ff]atal|[Pp]anic|Exception)(?: ?[:[]| [A-Z]+\d)|^\s*(?:not ok\b|E {2,}\S|[✗✘✖✕×❌●] )|: \*\*\* |(?:level|severity)"?[=:] ?"?(?:error|fatal)|\[(?:error|fatal|crit|emerg)\]|panicked at|Segmentation fault|core dumped|undefined reference/m;
/** Words that often tell of one, when they are no part of a name or a path. */
const WORDED =
  /(?<![\w/.-])(?:errors?|fail(?:s|ed|ing|ures?)?|fatal|exception|assertion|aborted|crash(?:ed)?|killed|denied|refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|no space left|out of memory|unexpected|E(?:NOENT|ACCES|PERM|ADDRINUSE|CONN[A-Z]+|TIMEDOUT))(?![\w/-]|\.\w)/i;
const PASSED = /^\s*(?:[✓✔√]|ok\b|PASS\b)|\bPASSED\b|\.\.\. ok$/m;
const NONE =
  /\b(?:0|no|without) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)"?[=:] ?(?:0|null|false|none)\b/gi;

/** A failure's own lines, such as a stack trace, follow it indented. */
const MAX_DETAIL_LINES = 8;
/** Of lines that differ only in their numbers, or that only share a word, the first few do. */
const MAX_ALIKE = { marked: 10, worded: 3, sameWord: 10 };
/** More that are marked, and alike, come last. */
const MAX_SPARE = 40;
const MAX_KEPT = 500;
const MAX_COUNTED = 10_000;
const EXCERPT_CHARS = 400;
/** Short, so that an excerpt that has to be cut again still shows its failure. */
const EXCERPT_LEAD_CHARS = 30;

interface Finding {
  kind: "marked" | "worded";
  word: string;
  at: number;
}

/** Collects the lines that look like failures. It knows no particular command. */
export class Failures {
  /** Some were too many, or too much alike, to keep. */
  hasMore = false;
  readonly #marked: Line[] = [];
  readonly #worded: Line[] = [];
  readonly #details: Line[] = [];
  readonly #spare: Line[] = [];
  readonly #counts = new Map<string, number>();
  #detailsLeft = 0;

  /** The most telling first. */
  get ranked(): Line[] {
    return [...this.#marked, ...this.#worded, ...this.#details, ...this.#spare];
  }

  add(line: Line): void {
    const found = line.isNote ? undefined : findFailure(line.text);
    const isDetail = this.#detailsLeft > 0 && /^\s/.test(line.text);
    this.#detailsLeft = isDetail ? this.#detailsLeft - 1 : 0;
    if (found?.kind === "marked") {
      const count = this.#count(shapeOf(line));
      if (count <= MAX_ALIKE.marked) this.#keep(this.#marked, line, found.at);
      else this.#keep(this.#spare, line, found.at, MAX_SPARE);
      this.#detailsLeft = count === 1 ? MAX_DETAIL_LINES : 0;
    } else if (isDetail) {
      if (line.text.trim()) this.#keep(this.#details, line, 0);
    } else if (found) {
      const isNovel =
        this.#count(shapeOf(line)) <= MAX_ALIKE.worded &&
        this.#count(found.word.toLowerCase()) <= MAX_ALIKE.sameWord;
      this.#keep(this.#worded, line, found.at, isNovel ? MAX_KEPT : 0);
    }
  }

  #count(key: string): number {
    const count = (this.#counts.get(key) ?? 0) + 1;
    if (count > 1 || this.#counts.size < MAX_COUNTED) this.#counts.set(key, count);
    return count;
  }

  #keep(list: Line[], { text, number }: Line, at: number, most = MAX_KEPT): void {
    if (list.length < most) list.push({ text: `${excerpt(text.trimEnd(), at)}\n`, number });
    else this.hasMore = true;
  }
}

const shapeOf = ({ text }: Line) => text.slice(0, 200).replace(/\d+/g, "0");

function findFailure(text: string): Finding | undefined {
  if (!(MARKED.test(text) || WORDED.test(text)) || PASSED.test(text)) return undefined;
  const rest = text.replace(NONE, (none) => " ".repeat(none.length));
  const marked = MARKED.exec(rest);
  const match = marked ?? WORDED.exec(rest);
  return match
    ? { kind: marked ? "marked" : "worded", word: match[0], at: match.index }
    : undefined;
}

/** Of a long line, the part from a little before `at`. */
function excerpt(line: string, at: number): string {
  const start =
    at < EXCERPT_CHARS / 2 || line.length <= EXCERPT_CHARS ? 0 : at - EXCERPT_LEAD_CHARS;
  const end = start + EXCERPT_CHARS;
  const part = wholeCharacters(line.slice(start, end));
  return `${start > 0 ? "…" : ""}${part}${end < line.length ? "…" : ""}`;
}
