import { editParts } from "../edit-parts.js";
import type { Entry, Part } from "../entry.js";
import type { Note } from "../finding.js";
import { jsonPart } from "../formats/parts.js";

// ES2024, which every supported runtime has.
type Text = string & { isWellFormed(): boolean; toWellFormed(): string };

/** Replaces each half of a surrogate pair that stands alone: providers refuse the whole body. */
export function mendSurrogates(entries: readonly Entry[], note: Note): readonly Entry[] {
  if (!entries.some((entry) => entry.parts.some(isBrokenPart))) return entries;
  return editParts(entries, (part, { index }) => {
    if (!isBrokenPart(part)) return part;
    note("lone-surrogate", index);
    if (part.kind === "call") return { ...part, input: mend(part.input) };
    if (part.kind !== "text") return part;
    return part.json === undefined
      ? { ...part, text: mend(part.text) as string }
      : jsonPart(mend(part.json));
  });
}

function isBrokenPart(part: Part): boolean {
  if (part.kind === "text") return isBroken(part.json === undefined ? part.text : part.json);
  return part.kind === "call"
    ? isBroken(part.input)
    : part.kind === "result" && part.content.some(isBrokenPart);
}

function isBroken(value: unknown): boolean {
  if (typeof value === "string") return !(value as Text).isWellFormed();
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return (Array.isArray(value) ? value : Object.values(value)).some(isBroken);
}

function mend(value: unknown): unknown {
  if (!isBroken(value)) return value;
  if (typeof value === "string") return (value as Text).toWellFormed();
  if (Array.isArray(value)) return value.map(mend);
  return Object.fromEntries(
    Object.entries(value as object).map(([key, field]) => [key, mend(field)]),
  );
}
