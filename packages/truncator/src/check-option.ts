import { InvalidInputError } from "@elbowroom/messages";
import type { CountText } from "./size/weigh-entry.js";

/** Throws `INVALID_INPUT` unless `ok`, showing the value that was given. */
export function check(ok: boolean, name: string, expected: string, value: unknown): asserts ok {
  if (!ok) throw new InvalidInputError(name, `expected ${expected}, got ${show(value)}.`);
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  return typeof value === "object" && value ? "an object" : String(value);
}

/** A number of turns or results. `Infinity` means all of them. */
export function checkCount(name: string, value: number): void {
  check(isSize(value) && Math.floor(value) === value, name, "a whole number, 0 or more", value);
}

/** A number of tokens. */
export function checkTokens(name: string, value: unknown): asserts value is number {
  check(isSize(value), name, "a number of tokens, 0 or more", value);
}

function isSize(value: unknown): boolean {
  return typeof value === "number" && value >= 0;
}

/** An options argument. */
export function checkOptions(options: unknown): void {
  check(typeof options === "object" && options !== null, "options", "an object", options);
}

/** An option that may be left out. */
export function checkOptional(name: string, type: "function" | "boolean", value: unknown): void {
  check(value === undefined || typeof value === type, name, `a ${type}`, value);
}

/** The caller's counter, checked on each call: a NaN or a promise would pass for a fit. */
export function checkedCounter(countText: CountText | undefined): CountText {
  check(typeof countText === "function", "countText", "a function", countText);
  return (text) => {
    const tokens = countText(text);
    checkTokens("countText()", tokens);
    return tokens;
  };
}
