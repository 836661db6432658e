import { InvalidInputError } from "@elbowroom/messages";

export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Refuses an option that is given and is not a number from `min` to `max`. */
export function checkNumber(name: string, value: unknown, min: number, max = Infinity): void {
  if (value === undefined || (typeof value === "number" && value >= min && value <= max)) return;
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new InvalidInputError(name, `expected a number ${range}, got ${show(value)}.`);
}

/** Refuses an option that is given and is of none of these types. */
export function checkType(name: string, value: unknown, ...types: string[]): void {
  if (value === undefined || types.includes(typeof value)) return;
  throw new InvalidInputError(name, `expected a ${types.join(" or a ")}, got ${show(value)}.`);
}
