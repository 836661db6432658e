import { InvalidArgumentError } from "commander";
import { parseTokenCount } from "../flags.js";

export interface BillFlags {
  since?: number;
  target?: number[];
  forecasts?: number;
  html?: string;
  json?: boolean;
}

const HOURS: Record<string, number> = { h: 1, d: 24, w: 168 };

/** Reads `7d`, `12h`, `2w`, a date, which starts at local midnight, or a date and a time. */
export function parseSince(text: string): number {
  const [, count, unit = ""] = /^(\d{1,5})([hdw])$/.exec(text) ?? [];
  if (count) return Date.now() - Number(count) * (HOURS[unit] ?? 0) * 3_600_000;
  const [, year, month, day, time = "T00:00"] =
    /^(\d{4})-?(\d\d)-?(\d\d)([T ]\d\d:.+)?$/.exec(text) ?? [];
  const date = `${year}-${month}-${day}`;
  const since = Date.parse(date + time.replace(" ", "T"));
  // `Date` takes the 31st of February for a day in March.
  if (!Number.isNaN(since) && new Date(date).getUTCDate() === Number(day)) return since;
  throw new InvalidArgumentError("Give a date such as 2026-03-31, or an age such as 7d or 12h.");
}

/** Adds one more `--target`. */
export function collectTarget(text: string, earlier: readonly number[] = []): number[] {
  return [...new Set([...earlier, parseTokenCount(text)])].sort((a, b) => a - b);
}

export function parseForecasts(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, or 0 for no forecast.");
}
