import { stripVTControlCharacters } from "node:util";

/** Text from a conversation, with nothing left in it that could drive or reorder a terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(
    /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    "",
  );
}

/** The start of a text, on one line. */
export function excerpt(text: string, maxChars: number): string {
  const start = text.trimStart().slice(0, maxChars * 8);
  const characters = [...start.replace(/\s+/g, " ").trimEnd()];
  if (characters.length <= maxChars) return characters.join("");
  return `${characters.slice(0, maxChars - 1).join("")}…`;
}

/** An excerpt that is safe to print. */
export function oneLine(text: string, maxChars: number): string {
  return excerpt(printable(text), maxChars);
}

/** Prints one JSON value. What could drive or reorder a terminal is escaped, not lost. */
export function printJson(value: unknown): void {
  const toEscape = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(value, null, 2);
  console.log(json.replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, toEscape));
}
