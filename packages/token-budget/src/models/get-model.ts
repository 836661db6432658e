import { CATALOG } from "./catalog.js";
import { spellings } from "./spellings.js";
import { type TokenizerName, tokenizerName } from "./tokenizer-name.js";

/** A model's limits, in tokens. */
export interface ModelInfo {
  /** The catalog's name for it, in lower case and with dots as dashes. */
  readonly name: string;
  /** The most that input and output may take together. */
  readonly contextWindow: number;
  /** The most that the input may take, where that is less than the window. */
  readonly maxInputTokens?: number;
  /** The longest reply, where it is known. */
  readonly maxOutputTokens?: number;
  readonly tokenizer: TokenizerName;
}

/** Longer than any cloud's resource name. */
export const MAX_MODEL_NAME_CHARS = 512;

/** Looks a model up by any of its spellings: dated, prefixed, a cloud's or a fine-tune's. */
export function getModel(name: string): ModelInfo | undefined {
  if (typeof name !== "string" || name.length > MAX_MODEL_NAME_CHARS) return undefined;
  const known = spellings(name).find((spelling) => Object.hasOwn(CATALOG, spelling));
  const limits = known === undefined ? undefined : CATALOG[known];
  if (known === undefined || !limits) return undefined;
  const [contextWindow, maxOutputTokens, maxInputTokens] = limits;
  return {
    name: known,
    contextWindow,
    ...(maxInputTokens ? { maxInputTokens } : {}),
    ...(maxOutputTokens ? { maxOutputTokens } : {}),
    tokenizer: tokenizerName(known),
  };
}
