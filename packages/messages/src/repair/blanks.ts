import { editParts } from "../edit-parts.js";
import type { Entry, Part } from "../entry.js";
import type { Note } from "../finding.js";
import type { Format } from "../formats/format.js";
import { textPart } from "../formats/parts.js";

const isEmpty = (part: Part) => part.kind === "text" && part.text === "";

function isBlank(part: Part): boolean {
  return part.kind === "text" && !(part.text.charCodeAt(0) > 32) && part.text.trim() === "";
}

// A result may be an empty string, but not an empty block.
const isBlankBlock = (part: Part) => Boolean(part.native) && isBlank(part);
const holdsBlank = (part: Part) =>
  part.kind === "result" ? part.content.some(isBlankBlock) : isBlank(part);

/** Removes the empty messages and texts that the format's providers refuse. */
export function mendBlanks(
  entries: readonly Entry[],
  { refusesBlank }: Format,
  note: Note,
): readonly Entry[] {
  let all = entries;
  if (refusesBlank === "text" && entries.some((entry) => entry.parts.some(holdsBlank))) {
    all = editParts(entries, (part, entry) => {
      if (!(entry.role === "tool" ? isBlankBlock : isBlank)(part)) return part;
      if (!entry.parts.every(isBlank)) note("empty-text", entry.index);
      return undefined;
    });
  }

  const isRefused = ({ role, parts, unread }: Entry, at: number) => {
    if (unread) return false;
    if (refusesBlank === "message") return parts.length === 0;
    if (!parts.every(isEmpty) || (role !== "assistant" && refusesBlank !== "text")) return false;
    return refusesBlank !== "reply" || (all[at - 1]?.role !== role && all[at + 1]?.role !== role);
  };
  if (!all.some(isRefused)) return all;

  const kept: Entry[] = [];
  const isUsers = (entry: Entry | undefined) =>
    entry && entry.role !== "assistant" && entry.role !== "system";
  all.forEach((entry, at) => {
    if (!isRefused(entry, at)) {
      kept.push(entry);
      return;
    }
    const next = all[at + 1];
    const sharesMessage = all[at - 1]?.index === entry.index || next?.index === entry.index;
    note(sharesMessage ? "empty-text" : "empty-message", entry.index);
    // Without its only message, the user's turn would vanish and two replies would meet.
    if (entry.role === "user" && !isUsers(kept.at(-1)) && !isUsers(next)) {
      kept.push({ ...entry, parts: [textPart("[empty]")] });
    }
  });
  return kept;
}
