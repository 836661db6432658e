import { InvalidInputError } from "@elbowroom/messages";
import { check, checkWhole } from "@elbowroom/messages/internal";
import { getModel } from "../models/get-model.js";
import { tokenizerName } from "../models/tokenizer-name.js";
import { UnknownModelError } from "../models/unknown-model-error.js";

/** What decides how large a request may be. */
export interface LimitOptions {
  /** Gives the window and the tokenizer. Without it, each request's own model gives the tokenizer. */
  readonly model?: string | undefined;
  /** The most that input and output may take together. It overrides the catalog. */
  readonly contextWindow?: number | undefined;
  /** Room kept for the reply. Defaults to the request's own output limit, or else a modest share. */
  readonly maxOutputTokens?: number | undefined;
  /** The limit is never above this. */
  readonly maxInputTokens?: number | undefined;
  /**
   * Room kept for counting error: a share of the input below 1, or else a whole number of tokens.
   * Defaults to 0.01 for OpenAI's models and to 0.05 for those whose text is estimated.
   */
  readonly margin?: number | undefined;
}

const DEFAULTS = {
  /** Enough for a long reply, and an eighth of a small window so that the history keeps its room. */
  reserveTokens: 8_192,
  reserveShare: 1 / 8,
  /** Exact text leaves only the framing of tools and calls in doubt. */
  exactMargin: 0.01,
  estimatedMargin: 0.05,
};
/** A request's output limit above this share of the window would swallow it, and is taken as half. */
const MAX_RESERVE_SHARE = 3 / 4;

export interface InputLimits {
  readonly contextWindow: number | undefined;
  /** The input limit of a request with this output limit of its own. */
  limitFor(requestedOutputTokens: number | undefined): number;
}

export function resolveLimits(options: LimitOptions): InputLimits {
  checkLimitOptions(options);
  const { model, maxOutputTokens, maxInputTokens = Infinity } = options;
  const listed = model === undefined ? undefined : getModel(model);
  const contextWindow = options.contextWindow ?? listed?.contextWindow;
  if (contextWindow === undefined && maxInputTokens === Infinity)
    throw new UnknownModelError(model);

  const margin = options.margin ?? defaultMargin(model);
  const lessMargin = (room: number) => room - (margin < 1 ? Math.ceil(room * margin) : margin);
  const checkRoom = (limit: number) =>
    options.margin === undefined
      ? check(limit > 0, "contextWindow", "a window that leaves room for input", contextWindow)
      : check(limit > 0, "margin", "a margin that leaves room for input", margin);
  if (contextWindow === undefined) {
    const limit = options.margin === undefined ? maxInputTokens : lessMargin(maxInputTokens);
    checkRoom(limit);
    return { contextWindow, limitFor: () => limit };
  }
  if (maxOutputTokens !== undefined && maxOutputTokens >= contextWindow) {
    const problem = `${maxOutputTokens} leaves no room for input in a window of ${contextWindow}.`;
    throw new InvalidInputError("maxOutputTokens", `${problem} Lower it, or leave it out.`);
  }

  // A window larger than the listed one is another deployment, whose input limit is not known.
  const listedInput = listed && contextWindow <= listed.contextWindow && listed.maxInputTokens;
  const defaultReserve = Math.min(
    DEFAULTS.reserveTokens,
    Math.floor(contextWindow * DEFAULTS.reserveShare),
    listed?.maxOutputTokens ?? Infinity,
  );
  const reserveFor = (requested: number | undefined) => {
    if (requested === undefined || !(requested > 0)) return defaultReserve;
    return Math.ceil(requested > contextWindow * MAX_RESERVE_SHARE ? contextWindow / 2 : requested);
  };
  const limitFor = (requested: number | undefined) => {
    const room = contextWindow - (maxOutputTokens ?? reserveFor(requested));
    return Math.min(lessMargin(Math.min(room, listedInput || room)), maxInputTokens);
  };
  checkRoom(limitFor(undefined));
  return { contextWindow, limitFor: (requested) => Math.max(1, limitFor(requested)) };
}

function defaultMargin(model: string | undefined): number {
  const isExact = model !== undefined && tokenizerName(model).endsWith("_base");
  return isExact ? DEFAULTS.exactMargin : DEFAULTS.estimatedMargin;
}

function checkLimitOptions(options: LimitOptions): void {
  const { contextWindow, maxInputTokens, maxOutputTokens, margin = 0 } = options;
  checkWhole("contextWindow", contextWindow, 1);
  checkWhole("maxInputTokens", maxInputTokens, 1);
  checkWhole("maxOutputTokens", maxOutputTokens);
  const isShare = typeof margin === "number" && margin >= 0 && margin < 1;
  const expected = "a share from 0 to below 1, or a whole number of tokens above 1";
  check(isShare || (Number.isSafeInteger(margin) && margin > 1), "margin", expected, margin);
}
