import { type Line, wholeCharacters } from "./lines.js";

/** How programs mark a failure. */
const MARKED =
  /\b(?:ERROR|ERR!?|FAIL(?:ED|URES?)?|FATAL|PANIC|CRIT(?:ICAL)?|SEVERE|Traceback)(?!\w)|[a-z](?:Error|Exception)(?::|$)|(?<![\w/-])(?:[Ee]rror|[Ff]atal|[Pp]anic|Exception)(?: ?[:[]| [A-Z]+\d)|^\s*(?:not ok\b|E {2,}\S|[✗✘✖✕×❌●] )|: \*\*\* |(?:level|severity)"?[=:] ?"?(?:error|fatal)|\[(?:error|fatal|crit|emerg)\]|panicked at|Segmentation fault|core dumped|undefined reference/m;
/** Words that often tell of one, when they are no part of a name or a path. */
const WORDED =
  /(?<![\w/.-])(?:errors?|fail(?:s|ed|ing|ures?)?|fatal|exception|assertion|aborted|crash(?:ed)?|killed|denied|refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|no space left|out of memory|unexpected|E(?:NOENT|ACCES|PERM|ADDRINUSE|CONN[A-Z]+|TIMEDOUT))(?![\w/-]|\.\w)/i;
const PASSED = /^\s*(?:[✓✔√]|ok\b|PASS\b)|\bPASSED\b|\.\.\. ok$/m;
const NONE =
  /\b(?:0|no|without) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)"?[=:] ?(?:0|null|false|none)\b/gi;

/** A failure's own lines, such as a stack trace, follow it indented. */
const MAX_DETAIL_LINES = 8;
/** Of failures that differ only in their numbers, later ones wait until every other has a place. */
const MAX_ALIKE = { marked: 10, worded: 3 };
const MAX_KEPT = 500;
const MAX_SHAPES = 10_000;
const EXCERPT_REACH = 200;

/** Collects the lines that look like failures. It knows no particular command. */
export class Failures {
  readonly #marked: Line[] = [];
  readonly #worded: Line[] = [];
  readonly #details: Line[] = [];
  readonly #alike: Line[] = [];
  readonly #countsByShape = new Map<string, number>();
  #detailsLeft = 0;

  /** The most telling first. */
  get ranked(): Line[] {
    return [...this.#marked, ...this.#worded, ...this.#details, ...this.#alike];
  }

  add(line: Line): void {
    const found = line.isNote ? undefined : findFailure(line.text);
    if (found) {
      const shape = line.text.slice(0, 200).replace(/\d+/g, "0");
      const count = (this.#countsByShape.get(shape) ?? 0) + 1;
      if (this.#countsByShape.size < MAX_SHAPES) this.#countsByShape.set(shape, count);
      const list = found.kind === "marked" ? this.#marked : this.#worded;
      if (count <= MAX_ALIKE[found.kind]) keep(list, line, found.at);
      else if (found.kind === "marked") keep(this.#alike, line, found.at);
      if (found.kind === "marked") this.#detailsLeft = count === 1 ? MAX_DETAIL_LINES : 0;
    } else if (this.#detailsLeft > 0 && /^\s/.test(line.text)) {
      this.#detailsLeft--;
      if (line.text.trim()) keep(this.#details, line, 0);
    } else this.#detailsLeft = 0;
  }
}

function findFailure(text: string): { kind: "marked" | "worded"; at: number } | undefined {
  if (!(MARKED.test(text) || WORDED.test(text)) || PASSED.test(text)) return undefined;
  const rest = text.replace(NONE, (none) => " ".repeat(none.length));
  const marked = rest.search(MARKED);
  if (marked >= 0) return { kind: "marked", at: marked };
  const worded = rest.search(WORDED);
  return worded >= 0 ? { kind: "worded", at: worded } : undefined;
}

/** Of a long line, only the part around `at` is kept. */
function keep(list: Line[], { text, number }: Line, at: number): void {
  if (list.length >= MAX_KEPT) return;
  const line = text.trimEnd();
  const start = Math.max(0, Math.min(at - EXCERPT_REACH, line.length - 2 * EXCERPT_REACH));
  const end = start + 2 * EXCERPT_REACH;
  const excerpt = wholeCharacters(line.slice(start, end));
  list.push({ text: `${start > 0 ? "…" : ""}${excerpt}${end < line.length ? "…" : ""}\n`, number });
}
