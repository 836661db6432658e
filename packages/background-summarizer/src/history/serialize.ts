// The text that is hashed. It is part of the stored format: a change orphans every checkpoint.
import type { Identity } from "./identity.js";
import { createHasher } from "./sha256.js";
import { SLICE_CHARS } from "./yielder.js";

// Random, so that no conversation holds it.
const HOLE = `hole-${Math.random()}-${Math.random()}`;

/**
 * The JSON of `[role, parts]`, with bytes as their digest. It comes in pieces, since escaping or
 * hashing a large value whole would hold up the event loop. A number is work that gave no text.
 */
export function* serialize({ role, parts }: Identity): Generator<string | number> {
  const large: (string | Uint8Array)[] = [];
  const json = JSON.stringify([role, parts], (_key, value) => {
    const isLong = typeof value === "string" && value.length > SLICE_CHARS;
    if (!isLong && !(value instanceof Uint8Array)) return value;
    large.push(value);
    return HOLE;
  });
  for (const [at, text] of json.split(HOLE).entries()) {
    yield* slicesOf(text);
    const value = large[at] ?? "";
    if (typeof value !== "string") yield* digestOf(value);
    else for (const slice of slicesOf(value)) yield JSON.stringify(slice).slice(1, -1);
  }
}

function* slicesOf(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + SLICE_CHARS;
    // Half of a surrogate pair would be escaped, or replaced.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield text.slice(start, end);
  }
}

function* digestOf(bytes: Uint8Array): Generator<string | number> {
  const hasher = createHasher();
  for (let start = 0; start < bytes.length; start += SLICE_CHARS) {
    const slice = bytes.subarray(start, start + SLICE_CHARS);
    hasher.update(slice);
    yield slice.length;
  }
  yield hasher.digest("hex");
}
