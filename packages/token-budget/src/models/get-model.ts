import { CACHE_PRICES } from "./cache-prices.js";
import { CATALOG } from "./catalog.js";
import { nearestRelative } from "./nearest-relative.js";
import { spellings } from "./spellings.js";
import { type TokenizerName, tokenizerName } from "./tokenizer-name.js";

/** A model's limits. Sizes are in tokens. */
export interface ModelInfo {
  /** The catalog's name for it, in lower case and with dots as dashes. */
  readonly name: string;
  /** The most that input and output may take together. */
  readonly contextWindow: number;
  /** The most that the input may take, where that is less than the window. */
  readonly maxInputTokens?: number;
  /** The longest reply, where it is known. */
  readonly maxOutputTokens?: number;
  /** A request with more input than this pays a higher price for all of it. */
  readonly longContextTokens?: number;
  /** How long its maker keeps an unused prompt cache by default, where that is published. */
  readonly cacheTtlMs?: number;
  /** The longest that its maker may keep one, whatever the request asks. After that it is surely gone. */
  readonly longestCacheMs?: number;
  /** Its maker's prices for a cached token, or its nearest relative's, as multiples of plain input. */
  readonly cachePrices?: {
    readonly read: number;
    readonly write: number;
    /** A write that lasts an hour, where that costs more. */
    readonly hourWrite?: number;
  };
  readonly tokenizer: TokenizerName;
  /** Set if the model is not in the catalog: the listed relative whose figures these are. */
  readonly guessedFrom?: string;
}

const DAY_MINUTES = 24 * 60;
/** From each maker's guide to caching. Google's states none, and DeepSeek's "hours to days". */
const CACHE_MINUTES: readonly [models: RegExp, least: number, most: number][] = [
  [/^claude/, 5, 60],
  [/^gpt-(?:5-[6-9]|[6-9])(?!\d)/, 30, DAY_MINUTES],
  [/^gpt-(?:5|4-1(?!\d))/, 5, DAY_MINUTES],
  [/^(?:gpt-(?!oss)|chatgpt|codex|o\d)/, 5, 60],
  [/^deepseek/, 60, 7 * DAY_MINUTES],
];

/** Longer than any cloud's resource name. */
export const MAX_MODEL_NAME_CHARS = 512;

/**
 * Looks a model up by any of its spellings: dated, prefixed, a cloud's or a fine-tune's. A new model
 * of a known family gets its nearest relative's figures, and `guessedFrom` says so.
 */
export function getModel(name: string): ModelInfo | undefined {
  if (typeof name !== "string" || name.length > MAX_MODEL_NAME_CHARS) return undefined;
  const names = spellings(name);
  const listed = names.find((spelling) => Object.hasOwn(CATALOG, spelling));
  const ownName = listed ?? (names.at(-1) as string);
  const source = listed ?? nearestRelative(ownName);
  const limits = source === undefined ? undefined : CATALOG[source];
  if (source === undefined || !limits) return undefined;
  const [contextWindow, maxOutputTokens, maxInputTokens, longContextTokens] = limits;
  const [, least, most] = CACHE_MINUTES.find(([models]) => models.test(ownName)) ?? [];
  const priced = names.find((spelling) => Object.hasOwn(CACHE_PRICES, spelling));
  const [read, write = 1, hourWrite] =
    CACHE_PRICES[priced ?? nearestRelative(ownName, CACHE_PRICES) ?? ""] ?? [];
  return {
    name: ownName,
    contextWindow,
    ...(maxInputTokens ? { maxInputTokens } : {}),
    ...(maxOutputTokens ? { maxOutputTokens } : {}),
    ...(longContextTokens ? { longContextTokens } : {}),
    ...(least && most ? { cacheTtlMs: least * 60_000, longestCacheMs: most * 60_000 } : {}),
    ...(read ? { cachePrices: { read, write, ...(hourWrite ? { hourWrite } : {}) } } : {}),
    tokenizer: tokenizerName(ownName),
    ...(listed ? {} : { guessedFrom: source }),
  };
}
