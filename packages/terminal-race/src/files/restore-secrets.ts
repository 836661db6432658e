import { invalidInput } from "../errors.js";
import { ANY_PLACEHOLDER, PASSWORD_PLACEHOLDER } from "../secrets/placeholders.js";
import type { Secrets } from "../secrets/secrets.js";

/** Puts the secrets of a file's `before` back into the `edited` text of someone who never saw them. */
export function restoreSecrets(edited: string, before: string, secrets: Secrets): string {
  if (edited.search(ANY_PLACEHOLDER) < 0) return edited;
  // A placeholder that the file really holds stands for itself.
  const literal = Array.from(before.matchAll(ANY_PLACEHOLDER), ({ 0: placeholder, index }) => ({
    start: index,
    end: index + placeholder.length,
    placeholder,
  }));
  const spans = [...secrets.find(before), ...literal].sort((a, b) => a.start - b.start);
  const shown = secrets.hide(before);

  const valuesFor = (placeholder: string): (() => string) => {
    const values = spans
      .filter((span) => span.placeholder === placeholder)
      .map(({ start, end }) => before.slice(start, end));
    const [first = placeholder] = values;
    // "[hidden]" is also CSS.
    const isPlain = values.length === 0 && placeholder === PASSWORD_PLACEHOLDER;
    if (isPlain || new Set(values).size === 1) return () => first;
    const linesOf = (text: string) =>
      text.split(/\r?\n/).filter((line) => line.includes(placeholder));
    if (String(linesOf(edited)) === String(linesOf(shown))) return () => values.shift() ?? first;
    const problem =
      values.length === 0
        ? "a secret that this file does not hold. Copy it with a command instead"
        : "several secrets in this file. Leave those lines as they are, or change them with a command";
    throw invalidInput("text", `nothing was written, since ${placeholder} stands for ${problem}.`);
  };
  const next = new Map(
    [...new Set(edited.match(ANY_PLACEHOLDER))].map((it) => [it, valuesFor(it)]),
  );
  return edited.replace(ANY_PLACEHOLDER, (placeholder) => next.get(placeholder)?.() ?? placeholder);
}
