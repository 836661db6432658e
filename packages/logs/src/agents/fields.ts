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

/** A call's counts, as a log has them. */
interface RawUsage extends Partial<Record<keyof BilledTokens, unknown>> {
  /** In the place of `input`, where the count includes the cached tokens, as OpenAI's and Google's do. */
  prompt?: unknown;
  /** It is added to the output, unless the call's `total` shows that it is there already. */
  reasoning?: unknown;
  total?: unknown;
}

export function readTokens(usage: RawUsage, line: number): BilledTokens {
  const count = (name: keyof RawUsage) => countOf(usage[name], line);
  const [cacheRead, cacheWrite, said] = [count("cacheRead"), count("cacheWrite"), count("output")];
  const input = count("input") || Math.max(0, count("prompt") - cacheRead - cacheWrite);
  const cacheWrite1h = Math.min(cacheWrite, count("cacheWrite1h"));
  const hasReasoning = usage.total === input + cacheRead + cacheWrite + said;
  const output = hasReasoning ? said : said + count("reasoning");
  return { input, cacheRead, cacheWrite, cacheWrite1h, output };
}

/** Agents also log usage for a call that failed before it was billed. */
export function isUnbilled({ input, cacheRead, cacheWrite, output }: BilledTokens): boolean {
  return input + cacheRead + cacheWrite + output === 0;
}
