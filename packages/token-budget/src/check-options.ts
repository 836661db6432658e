import { InvalidInputError } from "@elbowroom/messages";
import type { CountOptions } from "./count/tally.js";

/** A value as an error message shows it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

/** Throws INVALID_INPUT, naming the option and its value, unless it is left out or is valid. */
export function checkOption(name: string, value: unknown, isValid: boolean, wanted: string): void {
  if (value === undefined || isValid) return;
  throw new InvalidInputError(name, `must be ${wanted}, but is ${describe(value)}.`);
}

export function checkCountOptions(options: CountOptions): void {
  const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
  checkOption("options", options, isObject, 'an object such as { model: "gpt-5" }');
  const { model, tokenizer } = options;
  checkOption("model", model, typeof model === "string", "a model's name");
  checkOption("tokenizer", tokenizer, typeof tokenizer === "function", "a function of a text");
}
