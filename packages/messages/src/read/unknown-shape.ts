// Unknown blocks inside a known format are kept whole. A whole message or request in some other
// shape is refused, since a repair or a cut that misreads it would lose what it holds.
import type { Entry } from "../entry.js";
import { InvalidInputError } from "../errors.js";
import { type Fields, fields, isFields } from "../fields.js";
import type { Format } from "../formats/format.js";

const PAYLOAD_KEYS = ["content", "contents", "parts", "blocks", "items", "text", "message", "body"];

function unknownShape(path: string, sign: string): InvalidInputError {
  return new InvalidInputError(path, `${sign}, so it is in no format that Elbowroom reads.`);
}

/** Checks a message against the last entry that was read from it. */
export function checkUnderstood(message: Fields, { parts, role }: Entry, format: Format): void {
  const [first] = parts;
  if (first?.kind === "opaque" && format.typesBlocks && role !== "tool") {
    const blocks = Array.isArray(message.content) ? message.content : [];
    if (blocks.length > 0 && blocks.every((block) => fields(block).type === undefined)) {
      throw unknownShape(".content", "none of its blocks has a type");
    }
  }
  if (first) return;
  const key = PAYLOAD_KEYS.find((one) => isFilled(message[one]));
  // LangChain's `text` is derived from its content.
  if (key && Object.hasOwn(message, key)) throw unknownShape(`.${key}`, "it holds the content");
}

function isFilled(value: unknown): boolean {
  if (typeof value === "string" || Array.isArray(value)) return value.length > 0;
  return isFields(value);
}

/** Checks that a list whose format was guessed has something in it that we understand. */
export function checkSomeUnderstood(entries: readonly Entry[], listPath: string): void {
  const isForeign = ({ role, parts: [first] }: Entry) =>
    role === "assistant" &&
    first?.kind === "opaque" &&
    !first.keep &&
    first.type !== "item_reference";
  if (entries.length > 0 && entries.every(isForeign)) {
    throw unknownShape(listPath || "request", "none of its items is a message, a call or a result");
  }
}
