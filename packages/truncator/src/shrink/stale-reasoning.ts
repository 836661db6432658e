import type { Entry, Part } from "@elbowroom/messages/entries";

const isBound = (part: Part) => part.kind === "reasoning" && part.boundToPrefix;

/** Whether the entry holds reasoning that is signed for the prefix before it. */
export function hasBoundReasoning(entry: Entry): boolean {
  return entry.parts.some(isBound);
}

/** The entry without such reasoning. */
export function withoutBoundReasoning(entry: Entry): Entry {
  if (!hasBoundReasoning(entry)) return entry;
  return { ...entry, parts: entry.parts.filter((part) => !isBound(part)) };
}

/**
 * Providers refuse reasoning that was signed for another prefix, so it goes from everything after
 * the first change. Entries from `until` on were made under the changed prefix, and keep theirs.
 */
export function dropStaleReasoning(
  original: readonly Entry[],
  kept: readonly Entry[],
  until = kept.length,
): Entry[] {
  let changed = false;
  return kept.map((entry, position) => {
    changed ||= entry !== original[position];
    return changed && position < until ? withoutBoundReasoning(entry) : entry;
  });
}
