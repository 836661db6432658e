/** An object of unknown shape, as a provider or a caller gave it. */
export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = Object.freeze({});

/** `value` if it is an object, and otherwise one with no fields, so that reads can be chained. */
export function fields(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : NO_FIELDS;
}

/** `value` if it is an array, and otherwise an empty one. */
export function items(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The value that `text` spells in JSON, or undefined if it spells none. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A string as it is, and anything else as compact JSON. */
export function asText(value: unknown): string {
  if (typeof value === "string") return value;
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part)) ?? "";
}

/** JSON with a space after each colon and comma, as Python writes it into prompts. */
export function spacedJson(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return asText(value).replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[:,]/g, (token) =>
    token.length === 1 ? `${token} ` : token,
  );
}
