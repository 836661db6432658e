import type { BilledTokens } from "../log.js";
import { UnreadableError } from "../unreadable-error.js";

export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value's fields, or none. */
export function fieldsOf(value: unknown): Fields {
  return isObject(value) ? value : {};
}

/** The objects in a list, or none. */
export function objectsIn(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value ? value : undefined;
}

/** A time in milliseconds, from a number of them or a date. */
export function timeOf(value: unknown): number | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  return new Date(value).getTime() || undefined;
}

/** A count of tokens. One that is left out is 0; anything else would falsify a bill. */
export function countOf(value: unknown, line: number): number {
  if (value === undefined || value === null) return 0;
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  const shown = JSON.stringify(value).slice(0, 40);
  throw new UnreadableError(`line ${line}: the usage holds ${shown}, which is no count of tokens.`);
}

/** Usage as OpenAI and Google report it, where `prompt` includes the cached tokens. */
export function splitPrompt(
  usage: Partial<Record<"prompt" | "cacheRead" | "cacheWrite" | "output", unknown>>,
  line: number,
): BilledTokens {
  const [cacheRead, cacheWrite] = [countOf(usage.cacheRead, line), countOf(usage.cacheWrite, line)];
  const input = Math.max(0, countOf(usage.prompt, line) - cacheRead - cacheWrite);
  return { input, cacheRead, cacheWrite, output: countOf(usage.output, line) };
}

/** Adds reasoning to the output, unless the call's total shows that it is there already. */
export function withReasoning(tokens: BilledTokens, reasoning: number, total: unknown) {
  const { input, cacheRead, cacheWrite, output } = tokens;
  const isIncluded = total === input + cacheRead + cacheWrite + output;
  return isIncluded ? tokens : { ...tokens, output: output + reasoning };
}
