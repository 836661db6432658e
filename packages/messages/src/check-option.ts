// Every package words a bad value the same way: where it is, what was expected, and what came.
import { InvalidInputError } from "./errors.js";
import { isFields } from "./fields.js";

/** A value as an error shows it. Never an object's content, which may be a user's text. */
function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : value instanceof Promise ? "a promise" : "an object";
}

/** Throws `INVALID_INPUT` for the value at `path`. */
export function refuse(path: string, expected: string, value: unknown): never {
  throw new InvalidInputError(path, `expected ${expected}, got ${show(value)}.`);
}

/** Refuses the value unless `isValid`. */
export function check(
  isValid: boolean,
  path: string,
  expected: string,
  value: unknown,
): asserts isValid {
  if (!isValid) refuse(path, expected, value);
}

/** Refuses an options argument that is no object. */
export function checkOptions(options: unknown): void {
  check(isFields(options), "options", "an object", options);
}

/** Refuses an option that is given and is of none of these types. */
export function checkType(name: string, value: unknown, ...types: string[]): void {
  if (value === undefined || types.includes(typeof value)) return;
  refuse(name, `a ${types.join(" or a ")}`, value);
}

/** Refuses an option that is given and is not a number from `min` to `max`. */
export function checkNumber(name: string, value: unknown, min = 0, max = Infinity): void {
  if (value === undefined || (typeof value === "number" && value >= min && value <= max)) return;
  refuse(
    name,
    `a number ${max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`}`,
    value,
  );
}

/** Refuses an option that is given and is not a whole number of at least `min`. */
export function checkWhole(name: string, value: unknown, min = 0): void {
  if (value === undefined || (Number.isSafeInteger(value) && Number(value) >= min)) return;
  refuse(name, `a whole number, ${min} or more`, value);
}
