// What makes an entry the same entry: its content, but not cache marks, key order or native shape.
import type { Entry, Part } from "@elbowroom/messages/entries";
import type { Fields } from "@elbowroom/messages/internal";

/** A copy of an entry's content that later edits to the caller's objects cannot reach. */
export interface Identity {
  readonly role: Entry["role"];
  readonly parts: readonly PartIdentity[];
}

type PartIdentity = readonly [
  kind: Part["kind"],
  first: unknown,
  second?: unknown,
  third?: unknown,
];

export function identify(entry: Entry): Identity {
  return { role: entry.role, parts: entry.parts.map(identifyPart) };
}

/** The tool result that the entry is, if it is one. */
export function resultOf({ role, parts: [part] }: Identity) {
  if (role !== "tool" || part?.[0] !== "result") return undefined;
  return { id: part[1] as string, content: part[3] as readonly PartIdentity[] };
}

/** Comparing is many times cheaper than hashing, and allocates nothing. */
export function matches(entry: Entry, identity: Identity): boolean {
  return entry.role === identity.role && partsMatch(entry.parts, identity.parts);
}

function identifyPart(part: Part): PartIdentity {
  switch (part.kind) {
    case "text":
      return part.json === undefined ? ["text", part.text] : ["text", null, copy(part.json)];
    case "reasoning":
      return ["reasoning", part.text, part.signature];
    case "media":
      return ["media", part.medium, copy(part.data ?? part.reference ?? part.text)];
    case "call":
      return ["call", part.id, part.name, copy(part.input)];
    case "result":
      return ["result", part.id, part.isError, part.content.map(identifyPart)];
    case "opaque":
      return ["opaque", part.type, copy(part.value)];
  }
}

function partsMatch(parts: readonly Part[], identities: readonly PartIdentity[]): boolean {
  if (parts.length !== identities.length) return false;
  for (let at = 0; at < parts.length; at++) {
    if (!partMatches(parts[at] as Part, identities[at] as PartIdentity)) return false;
  }
  return true;
}

function partMatches(part: Part, known: PartIdentity): boolean {
  if (part.kind !== known[0]) return false;
  switch (part.kind) {
    case "text":
      return part.json === undefined ? part.text === known[1] : equal(part.json, known[2]);
    case "reasoning":
      return part.text === known[1] && part.signature === known[2];
    case "media":
      return part.medium === known[1] && equal(part.data ?? part.reference ?? part.text, known[2]);
    case "call":
      return part.id === known[1] && part.name === known[2] && equal(part.input, known[3]);
    case "result":
      return (
        part.id === known[1] &&
        part.isError === known[2] &&
        partsMatch(part.content, known[3] as PartIdentity[])
      );
    case "opaque":
      return part.type === known[1] && equal(part.value, known[2]);
  }
}

/** A deep copy as JSON would see it, with its keys sorted. Strings are shared, not copied. */
function copy(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Uint8Array) return new Uint8Array(value);
  if (Array.isArray(value)) return value.map(copy);
  const fields = value as Fields;
  if (typeof fields.toJSON === "function") return copy(fields.toJSON());
  const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
  return Object.fromEntries(keys.sort().map((key) => [key, copy(fields[key])]));
}

/** May say no of equal values, which costs a hash; never says yes of different ones. */
function equal(value: unknown, known: unknown): boolean {
  if (value === known) return true;
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) {
    return (
      Array.isArray(known) &&
      value.length === known.length &&
      value.every((item, at) => equal(item, known[at]))
    );
  }
  if (value instanceof Uint8Array) return known instanceof Uint8Array && sameBytes(value, known);
  const fields = value as Fields;
  if (typeof fields.toJSON === "function") return equal(fields.toJSON(), known);
  if (typeof known !== "object" || known === null || Array.isArray(known)) return false;
  let unmatched = 0;
  for (const key in fields) {
    if (fields[key] === undefined) continue;
    if (!equal(fields[key], (known as Fields)[key])) return false;
    unmatched++;
  }
  for (const _key in known) unmatched--;
  return unmatched === 0;
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
