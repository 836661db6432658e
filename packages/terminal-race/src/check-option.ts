import { inspect } from "node:util";
import { MAX_TEXT_CHARS } from "./defaults.js";
import { invalidInput, TerminalError } from "./errors.js";

export function unexpected(path: string, expected: string, value: unknown): TerminalError {
  const shown = inspect(value, { depth: 0, maxStringLength: 80, maxArrayLength: 3 });
  return invalidInput(path, `expected ${expected}, got ${shown}.`);
}

export function checkObject(path: string, value: unknown): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw unexpected(path, "an object", value);
  }
}

export function checkDuration(path: string, value: unknown): void {
  if (value !== undefined && !(typeof value === "number" && value >= 0)) {
    throw unexpected(path, "a number of milliseconds, 0 or more", value);
  }
}

export function checkCount(path: string, value: unknown, least: number): void {
  if (value !== undefined && !(Number.isSafeInteger(value) && Number(value) >= least)) {
    throw unexpected(path, `a whole number, ${least} or more`, value);
  }
}

export function checkBoolean(path: string, value: unknown): void {
  if (value !== undefined && typeof value !== "boolean") {
    throw unexpected(path, "true or false", value);
  }
}

export function checkSignal(path: string, value: unknown): void {
  if (value !== undefined && !(value instanceof AbortSignal)) {
    throw unexpected(path, "an AbortSignal", value);
  }
}

/** The error names only the type of a wrong value, since the value may be a password. */
export function checkText(path: string, value: unknown): asserts value is string {
  if (typeof value !== "string") {
    throw invalidInput(path, `expected a string, got ${value === null ? "null" : typeof value}.`);
  }
  if (value.length > MAX_TEXT_CHARS) {
    throw new TerminalError(
      "LIMIT_EXCEEDED",
      `${path}: ${value.length} characters is over the limit of ${MAX_TEXT_CHARS}. Put the text in a file.`,
    );
  }
}

export function checkShellText(path: string, value: unknown): asserts value is string {
  checkText(path, value);
  const at = value.indexOf("\0");
  if (at >= 0) throw invalidInput(path, `has a NUL at position ${at}, which no shell can hold.`);
}

export function checkList(path: string, value: unknown): asserts value is string[] {
  if (!Array.isArray(value)) throw unexpected(path, "a list of strings", value);
  for (const [index, item] of value.entries()) checkText(`${path}[${index}]`, item);
}
