// How some messages read depends on what follows them, or on the model.
import type { Entry, Part } from "../entry.js";
import { fields } from "../fields.js";
import type { Format } from "../formats/format.js";
import { makerOf } from "../models.js";

/** Empties the reminders that a later turn has cleared. */
export function expireReminders(
  entries: Entry[],
  messages: readonly unknown[],
  { isReminder }: Format,
): void {
  if (!isReminder) return;
  const lastTurn = entries.findLastIndex(({ role }) => role !== "system" && role !== "assistant");
  for (let at = 0; at < lastTurn; at++) {
    const { role, index, parts } = entries[at] as Entry;
    if (role !== "system" || !isReminder(fields(messages[index]))) continue;
    if (parts.every(({ kind }) => kind === "text")) {
      entries[at] = { role, index, parts: [], unread: "expired" };
    }
  }
}

const isBound = (part: Part) => part.kind === "reasoning" && part.boundToPrefix;

/** Only Claude ties thinking to its prefix. Others that copy its format need theirs back. */
export function unbindThinking(entries: Entry[], model: string | undefined): void {
  const maker = makerOf(model);
  if (maker !== "other" && maker !== "openai") return;
  entries.forEach((entry, at) => {
    if (!entry.parts.some(isBound)) return;
    const parts = entry.parts.map((part) =>
      isBound(part) ? { ...part, boundToPrefix: false } : part,
    );
    entries[at] = { ...entry, parts };
  });
}
