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
  readonly tokenizer: TokenizerName;
  /** Set if the model is not in the catalog: the listed relative whose figures these are. */
  readonly guessedFrom?: string;
}

/** The least that each maker's guide to caching promises. Google's states none. */
const CACHE_MINUTES: readonly [models: RegExp, minutes: number][] = [
  [/^claude/, 5],
  [/^gpt-(?:5-[6-9]|[6-9])(?!\d)/, 30],
  [/^(?:gpt-(?!oss)|chatgpt|codex|o\d)/, 5],
  [/^deepseek/, 60],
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
  const cacheMinutes = CACHE_MINUTES.find(([models]) => models.test(ownName))?.[1];
  return {
    name: ownName,
    contextWindow,
    ...(maxInputTokens ? { maxInputTokens } : {}),
    ...(maxOutputTokens ? { maxOutputTokens } : {}),
    ...(longContextTokens ? { longContextTokens } : {}),
    ...(cacheMinutes ? { cacheTtlMs: cacheMinutes * 60_000 } : {}),
    tokenizer: tokenizerName(ownName),
    ...(listed ? {} : { guessedFrom: source }),
  };
}
