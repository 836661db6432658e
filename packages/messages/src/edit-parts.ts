import type { Entry, Part, ResultPart } from "./entry.js";
import { sameItems } from "./fields.js";

/** Edits every part, those inside results first. `undefined` removes one. What is unchanged stays the same object. */
export function editParts(
  entries: readonly Entry[],
  edit: (part: Part, entry: Entry) => Part | undefined,
): Entry[] {
  const editAll = (parts: readonly Part[], entry: Entry): readonly Part[] => {
    const edited = parts.flatMap((part) => {
      if (part.kind !== "result") return edit(part, entry) ?? [];
      const content = editAll(part.content, entry) as ResultPart["content"];
      return edit(content === part.content ? part : { ...part, content }, entry) ?? [];
    });
    return sameItems(edited, parts) ? parts : edited;
  };
  return entries.map((entry) => {
    const parts = editAll(entry.parts, entry);
    return parts === entry.parts ? entry : { ...entry, parts };
  });
}
