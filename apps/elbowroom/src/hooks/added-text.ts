// What we add stands between two plain lines: some agents escape tags.
const END = "[End of Elbowroom's text]";
const ADDED = /\[Elbowroom's (?:notes|look-up)\].{0,100000}?\[End of Elbowroom's text\]/gs;

export const asNotes = (notes: string): string => `[Elbowroom's notes]\n${notes}\n${END}`;

export const hasNotes = (text: string): boolean =>
  text.match(ADDED)?.some((added) => added.startsWith("[Elbowroom's notes]")) ?? false;

export const asLookUp = (quotes: string): string => `[Elbowroom's look-up]\n${quotes}\n${END}`;

/** Takes what we added out of parsed messages, in place, so that we never quote ourselves. */
export function removeAddedText(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  const fields = value as Record<string, unknown>;
  for (const key in fields) {
    const field = fields[key];
    if (typeof field !== "string") removeAddedText(field);
    else if (field.includes(END)) fields[key] = field.replace(ADDED, "");
  }
}
