/** An object of the caller's, before its shape is known. */
export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};
const NO_ITEMS: readonly never[] = [];

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value if it is an object, else an empty one. */
export function fields(value: unknown): Fields {
  return isFields(value) ? value : NO_FIELDS;
}

/** The value if it is an array, else an empty one. */
export function items(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : NO_ITEMS;
}

export function asString(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a === b || (a.length === b.length && a.every((item, at) => item === b[at]));
}

/** A copy with `changes`, of which `undefined` removes a key. Gives `base` if none is a change. */
export function patch(base: unknown, changes: Fields): Fields {
  const original = fields(base);
  let copy: Record<string, unknown> | undefined;
  for (const key in changes) {
    const old = original[key];
    const value = changes[key];
    if (old === value || (Array.isArray(old) && Array.isArray(value) && sameItems(old, value))) {
      continue;
    }
    copy ??= { ...original };
    if (value === undefined) delete copy[key];
    else copy[key] = value;
  }
  return copy ?? original;
}

/** A copy without `keys`, or `base` if it has none of them. */
export function omit(base: unknown, ...keys: string[]): Fields {
  return patch(base, Object.fromEntries(keys.map((key) => [key, undefined])));
}

/** Compact JSON, in which a bigint is a string. Empty for `undefined`. */
export function printJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "";
  } catch {
    return JSON.stringify(value, (_key, inner) => (typeof inner === "bigint" ? `${inner}` : inner));
  }
}

/** A string as it is, and anything else as compact JSON. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : printJson(value);
}
