import { FORMAT_NAMES } from "@elbowroom/messages/entries";
import { InvalidArgumentError, Option } from "commander";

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

/** Makes a reader of `30`, `0.5` or `30s`, from `least` to `most`. */
export function parseSeconds(least = 0, most = 999_999): (text: string) => number {
  return (text) => {
    const seconds = /^(\d+\.?\d*|\.\d+)s?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
    if (seconds >= least && seconds <= most) return seconds;
    throw new InvalidArgumentError(
      `Give a number of seconds from ${least} to ${most}, such as 30.`,
    );
  };
}

/** Reads a target size: a number of tokens, or `auto`. */
export function parseTarget(text: string): number | "auto" {
  return text === "auto" ? text : parseTokenCount(text);
}

/** `--format`, for a file whose messages would fit more than one. */
export function formatOption(): Option {
  const description = "the message format, instead of detecting it";
  return new Option("--format <name>", description).choices(FORMAT_NAMES);
}
