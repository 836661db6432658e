import { checksum } from "../checksum.js";
import { editParts } from "../edit-parts.js";
import type { Entry, Part } from "../entry.js";
import type { Note } from "../finding.js";

// With the checksum, within the 40 characters that the strictest provider takes.
const KEPT_CHARS = 28;

/**
 * Renames calls, and their results, whose ids the provider refuses. The new id depends on the old
 * alone, so every request of a conversation has the same one and the cache holds.
 */
export function mendCallIds(
  entries: readonly Entry[],
  accepted: RegExp | undefined,
  note: Note,
): readonly Entry[] {
  if (!accepted) return entries;
  const refused = new Set<string | undefined>();
  const isRefused = (part: Part) => part.kind === "call" && part.id && !accepted.test(part.id);
  if (!entries.some((entry) => entry.parts.some(isRefused))) return entries;

  for (const part of entries.flatMap((entry) => entry.parts)) {
    if (part.kind === "call" && isRefused(part)) refused.add(part.id);
    // A block that is never edited, such as an approval, would lose its call.
    else if (part.kind === "opaque") refused.delete(part.id ?? part.answers);
  }
  return editParts(entries, (part, { index }) => {
    if ((part.kind !== "call" && part.kind !== "result") || !refused.has(part.id)) return part;
    if (part.kind === "call") note("invalid-call-id", index, part.id.slice(0, 60));
    const start = part.id.slice(0, KEPT_CHARS).replace(/[^\w-]/g, "_");
    return { ...part, id: `${start}_${checksum(part.id)}` };
  });
}
