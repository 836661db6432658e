/** How programs mark a failure. */
const MARKED =
  /\b(?:ERROR|ERR!?|FAIL(?:ED|URES?)?|FATAL|PANIC|CRIT(?:ICAL)?|SEVERE|Traceback)(?!\w)|[a-z](?:Error|Exception)(?:: \S)|^[\w.]+(?:Error|Exception)$|(?<![\w/-])(?:[Ee]rror|[Ff]atal|[Pp]anic|Exception)(?: ?[:[]| [A-Z]+\d)|^\s*(?:not ok\b|E {2,}\S|[✗✘✖✕×❌●] )|: \*\*\* |(?:level|severity)"?[=:] ?"?(?:error|fatal)|\[(?:error|fatal|crit|emerg)\]|panicked at|Segmentation fault|core dumped|undefined reference/m;
/** Words that often tell of one, when they are no part of a name or a path. */
const WORDED =
  /(?<![\w/.-])(?:errors?|fail(?:s|ed|ing|ures?)?|fatal|exception|assertion|aborted|crash(?:ed)?|killed|denied|refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|no space left|out of memory|unexpected|E(?:NOENT|ACCES|PERM|ADDRINUSE|CONN[A-Z]+|TIMEDOUT))(?![\w/-]|\.\w)/i;
const PASSED = /^\s*(?:[✓✔√]|ok\b|PASS\b)|\bPASSED\b|\.\.\. ok$/m;
const NONE =
  /\b(?:0|no|without) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)"?[=:] ?(?:0|null|false|none)\b/gi;

/** Whether a line looks like a failure. It knows no particular command. */
export function findFailure(text: string): { kind: "marked" | "worded"; word: string } | undefined {
  if (!(MARKED.test(text) || WORDED.test(text)) || PASSED.test(text)) return undefined;
  const rest = text.replace(NONE, " ");
  const marked = MARKED.exec(rest);
  const word = (marked ?? WORDED.exec(rest))?.[0].toLowerCase();
  return word ? { kind: marked ? "marked" : "worded", word } : undefined;
}
