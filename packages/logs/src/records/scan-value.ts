import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { UnreadableError } from "../unreadable-error.js";

/** Far past any real tool schema, and well short of overflowing a caller's stack. */
export const MAX_DEPTH = 200;
/** Tiny values take many times their size in memory, so bytes alone do not bound it. */
export const MAX_VALUES = 20_000_000;
export const LINE_BREAK = /\r\n?|\n/;

const TOO_MANY = `holds more than ${MAX_VALUES / 1e6} million JSON values.`;
const WORDS = ["true", "false", "null", "-"];
const CAUSES: Record<string, string> = {
  InvalidNumberFormat: "a malformed number",
  PropertyNameExpected: "expected a name in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: 'expected ":"',
  CommaExpected: 'expected ","',
  InvalidCommentToken: "JSON has no comments",
  UnexpectedEndOfString: "a string is not closed on its line",
  UnexpectedEndOfNumber: "a malformed number",
  InvalidUnicode: "a string holds a malformed \\u escape",
  InvalidEscapeCharacter: "a string holds an unknown escape",
  InvalidCharacter: "a string holds a raw tab or control character",
};

/** Why a text is not JSON. */
export interface JsonFault {
  /** The place and the cause. */
  message: string;
  /** It is sound until the file ends. */
  isCutShort: boolean;
}

/**
 * The length of the value that opens some bytes, which are given as Latin-1, or its first fault.
 * `JSON.parse` can neither stop at a value's end or at a limit, nor always say what is wrong.
 */
export function scanValue(text: string, line: number, maxValues: number): number | JsonFault {
  let [depth, values] = [0, 0];
  const decode = (from: number, to: number) =>
    Buffer.from(text.slice(from, to), "latin1").toString();
  const place = (offset: number) => {
    const lines = decode(0, offset).split(LINE_BREAK);
    return `line ${line + lines.length - 1}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  };
  const fault = (offset: number, cause?: string): JsonFault => ({
    message: `${place(offset)}: not valid JSON: ${cause ?? "it stops in the middle of a value"}.`,
    isCutShort: !cause,
  });
  // Only a throw ends a visit, so the result is thrown.
  const onBegin = (offset: number) => {
    if (++depth <= MAX_DEPTH) return;
    throw new UnreadableError(`${place(offset)}: nested deeper than ${MAX_DEPTH} levels.`);
  };
  const onEnd = (offset: number, length: number, closed = 0) => {
    if (++values > maxValues) throw new UnreadableError(TOO_MANY);
    depth -= closed;
    if (depth === 0 && length > 0) throw offset + length;
  };
  const visitor: JSONVisitor = {
    onObjectBegin: onBegin,
    onArrayBegin: onBegin,
    onObjectEnd: (offset, length) => onEnd(offset, length, 1),
    onArrayEnd: (offset, length) => onEnd(offset, length, 1),
    onLiteralValue: (_, offset, length) => onEnd(offset, length),
    onError(code, offset, length) {
      const name = printParseErrorCode(code);
      const token = decode(offset, offset + Math.min(length, 24));
      const isStart =
        name.startsWith("UnexpectedEnd") || WORDS.some((one) => one.startsWith(token));
      const end = text.trimEnd().length;
      if (isStart && offset + length >= end) throw fault(Math.min(offset, end));
      throw fault(offset, CAUSES[name] ?? `unexpected ${JSON.stringify(token)}`);
    },
  };
  try {
    visit(text, visitor, { disallowComments: true });
    return fault(text.length);
  } catch (result) {
    if (result instanceof Error) throw result;
    return result as number | JsonFault;
  }
}
