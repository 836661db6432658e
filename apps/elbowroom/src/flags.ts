import { InvalidArgumentError } from "commander";

const MULTIPLIERS: Record<string, number> = { "": 1, k: 1_000, m: 1_000_000 };

/** Reads `32000`, `32,000`, `32k` or `1.5m`. */
export function parseTokenCount(text: string): number {
  const match = /^(\d{1,3}(?:[,_]\d{3})+|\d+(?:\.\d+(?=[km]))?)([km]?)$/.exec(
    text.trim().toLowerCase(),
  );
  const [, digits = "", unit = ""] = match ?? [];
  const count = Math.round(Number(digits.replace(/[,_]/g, "")) * (MULTIPLIERS[unit] ?? 1));
  if (!Number.isSafeInteger(count) || count < 1) {
    throw new InvalidArgumentError("Give a number of tokens, such as 32000 or 32k.");
  }
  return count;
}
