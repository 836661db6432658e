import { inspect, types } from "node:util";
import { MAX_TEXT_CHARS } from "./defaults.js";
import { invalidInput, TerminalError } from "./errors.js";

/** Throws if `value`, which stands at `path`, is not as it should be. */
type ValueCheck = (path: string, value: unknown) => void;

export function unexpected(path: string, expected: string, value: unknown): TerminalError {
  const shown = inspect(value, { depth: 0, maxStringLength: 80, maxArrayLength: 3 });
  return invalidInput(path, `expected ${expected}, got ${shown}.`);
}

function expecting(expected: string, isRight: (value: unknown) => boolean): ValueCheck {
  return (path, value) => {
    if (!isRight(value)) throw unexpected(path, expected, value);
  };
}

export const checkObject = expecting(
  "an object",
  (it) => typeof it === "object" && it !== null && !Array.isArray(it),
);
export const checkDuration = expecting(
  "a number of milliseconds, 0 or more",
  (it) => typeof it === "number" && it >= 0,
);
export const checkBoolean = expecting("true or false", (it) => typeof it === "boolean");
const checkCount = expecting(
  "a whole number, 1 or more",
  (it) => Number.isSafeInteger(it) && Number(it) >= 1,
);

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
  for (const [index, item] of value.entries()) checkShellText(`${path}[${index}]`, item);
}

function checkNames(path: string, names: unknown): void {
  checkList(path, names);
  const wrong = names.find((name) => !/^[\w.*-]+$/.test(name));
  if (wrong !== undefined) throw unexpected(path, "a variable's name, with * for any text", wrong);
}

function checkVariables(path: string, variables: unknown): void {
  checkObject(path, variables);
  for (const [name, value] of Object.entries(variables as object)) {
    if (!/^[^=\0]+$/.test(name)) throw unexpected(path, "a variable's name", name);
    if (value !== undefined) checkShellText(`${path}.${name}`, value);
  }
}

/** An option's name means the same wherever this package takes it. */
const OPTIONS = Object.entries<ValueCheck>({
  background: checkBoolean,
  commandEnv: checkVariables,
  env: checkVariables,
  idleSilenceMs: checkDuration,
  inheritEnv: checkBoolean,
  linkTimeoutMs: checkDuration,
  loginEnv: checkBoolean,
  maxCommands: checkCount,
  maxOutputChars: checkCount,
  maxOutputTokens: checkCount,
  maxWaitMs: checkDuration,
  reveal: checkNames,
  shell: checkShellText,
  signal: expecting("an AbortSignal", (it) => it instanceof AbortSignal),
  timeoutMs: checkDuration,
  until: expecting("a RegExp or a string", (it) => typeof it === "string" || types.isRegExp(it)),
  untilExit: checkBoolean,
  useProc: checkBoolean,
  waitMs: checkDuration,
  withhold: checkNames,
});

export function checkOptions(options: object): void {
  checkObject("options", options);
  for (const [name, check] of OPTIONS) {
    const value = Reflect.get(options, name);
    if (value !== undefined) check(`options.${name}`, value);
  }
}
