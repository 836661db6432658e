import { printParseErrorCode, visit } from "jsonc-parser";

/** Why a text is not JSON. */
export interface JsonFault {
  offset: number;
  cause: string;
  /** The text is fine as far as it goes, and stops early. */
  isCutShort: boolean;
}

const CAUSES: Record<string, string> = {
  InvalidNumberFormat: "a malformed number",
  PropertyNameExpected: "expected a name in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: 'expected ":"',
  CommaExpected: 'expected ","',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: "more text follows the end of the value",
  InvalidCommentToken: "JSON has no comments",
  UnexpectedEndOfString: "a string is not closed on its line",
  UnexpectedEndOfNumber: "a malformed number",
  InvalidUnicode: "a string holds a malformed \\u escape",
  InvalidEscapeCharacter: "a string holds an unknown escape",
  InvalidCharacter: "a string holds a raw tab or control character",
};

/** Finds the first fault in a text that `JSON.parse` refused, which often does not say where. */
export function findJsonFault(source: string): JsonFault {
  const text = source.trimEnd();
  let fault: JsonFault = { offset: text.length, cause: "stray characters", isCutShort: false };
  const stop = new Error();
  const onError: Parameters<typeof visit>[1]["onError"] = (code, offset, length) => {
    const name = printParseErrorCode(code);
    const token = text.slice(offset, offset + Math.min(length, 24));
    const isCutShort =
      offset + length >= text.length &&
      (name.startsWith("UnexpectedEnd") ||
        ["true", "false", "null", "-"].some((word) => word.startsWith(token)));
    const cause = CAUSES[name] ?? `unexpected ${JSON.stringify(token)}`;
    fault = { offset, isCutShort, cause: isCutShort ? "it stops in the middle of a value" : cause };
    throw stop;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error !== stop) throw error;
  }
  return fault;
}
