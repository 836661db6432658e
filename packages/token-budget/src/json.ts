import { asText } from "@elbowroom/messages/internal";

/** The value that `text` spells in JSON, or undefined if it spells none. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON with a space after each colon and comma, as Python writes it into prompts. */
export function spacedJson(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return asText(value).replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[:,]/g, (token) =>
    token.length === 1 ? `${token} ` : token,
  );
}
