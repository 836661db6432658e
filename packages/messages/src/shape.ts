import { refuse } from "./check-option.js";
import { InvalidInputError } from "./errors.js";
import { type Fields, isFields } from "./fields.js";

/** Real requests nest a few dozen levels at most, and much deeper ones exhaust a stack. */
const MAX_DEPTH = 200;
// Below this, values are remembered, so one that is shared many times over is walked once.
const REMEMBER_FROM_DEPTH = 12;

/** The error, with its path put under `parent`. A path starts from what is being read. */
export function within(parent: string, error: unknown): unknown {
  if (!(error instanceof InvalidInputError)) return error;
  return new InvalidInputError(parent + error.path, error.message.slice(error.path.length + 2));
}

export function needString(value: unknown, path: string): string {
  return typeof value === "string" ? value : refuse(path, "a string", value);
}

export function needFields(value: unknown, path: string): Fields {
  return isFields(value) ? value : refuse(path, "an object", value);
}

/** Reads each object of a list. */
export function readEach<T>(list: unknown, path: string, read: (item: Fields) => T): T[] {
  if (!Array.isArray(list)) refuse(path, "an array", list);
  const all = new Array<T>(list.length);
  let at = 0;
  try {
    for (; at < list.length; at++) all[at] = read(needFields(list[at], ""));
  } catch (error) {
    throw within(`${path}[${at}]`, error);
  }
  return all;
}

/** Gives the value back, unless it holds a cycle or nests too deeply. */
export function bounded<T>(value: T, path: string): T {
  if (typeof value === "object" && value !== null && isTooDeep(value, 0)) {
    throw new InvalidInputError(path, `holds a cycle, or nests deeper than ${MAX_DEPTH} levels.`);
  }
  return value;
}

function isTooDeep(value: object, depth: number, passed?: Map<object, number>): boolean {
  if (depth > MAX_DEPTH) return true;
  if (ArrayBuffer.isView(value) || (passed?.get(value) ?? -1) >= depth) return false;
  const known = depth === REMEMBER_FROM_DEPTH ? new Map<object, number>() : passed;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof child === "object" && child && isTooDeep(child, depth + 1, known)) return true;
  }
  passed?.set(value, depth);
  return false;
}
