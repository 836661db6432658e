import { InvalidArgumentError } from "commander";
import type { OwnPrice } from "../cost/prices.js";
import { parseTarget } from "../flags.js";

export const GROUPINGS = ["day", "project", "model", "agent"] as const;
export type Grouping = (typeof GROUPINGS)[number];
export type Target = number | "auto";

export interface BillFlags {
  by?: Grouping;
  price?: Map<string, OwnPrice>;
  since?: number;
  target?: readonly Target[];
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
export function collectTarget(text: string, earlier: readonly Target[] = []): Target[] {
  const size = (target: Target) => (target === "auto" ? Number.MAX_VALUE : target);
  return [...new Set([...earlier, parseTarget(text)])].sort((a, b) => size(a) - size(b));
}

/** Adds one more `--price`. */
export function collectPrice(text: string, earlier: BillFlags["price"]): Map<string, OwnPrice> {
  const [, model, list = ""] = /^(.+)=([^=]*)$/.exec(text) ?? [];
  const amounts = list.split(",").map((amount) => /^\s*\$?(\d+\.?\d*|\.\d+)\s*$/.exec(amount)?.[1]);
  if (!model || amounts.length !== 4 || amounts.includes(undefined)) {
    throw new InvalidArgumentError(
      "Give MODEL=IN,WRITE,READ,OUT in dollars for a million tokens, such as my-model=4,5,0.2,20.",
    );
  }
  const [input = 0, cacheWrite = 0, cacheRead = 0, output = 0] = amounts.map(Number);
  return new Map(earlier).set(model.trim(), { input, cacheWrite, cacheRead, output });
}

export function parseForecasts(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, or 0 for no forecast.");
}
