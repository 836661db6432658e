import { resolveLimits } from "../budget/input-limit.js";
import type { ProviderError } from "../provider/parse-provider-error.js";
import type { RequestSize, SizeMeasure } from "./request-size.js";

/** What refusals have said of a provider's limits. */
export interface LearntLimit {
  /** The window that a refusal named. */
  readonly contextWindow?: number | undefined;
  /** The output that a request asks for counts against that window, written or not. */
  readonly includesReply?: boolean | undefined;
  /** What bears the window out: the provider's count beside it, or that it is a rate limit. */
  readonly basis?: "count" | "allowance" | undefined;
  readonly limits: Partial<RequestSize>;
  /** The least that was refused, in each measure that a refusal was about. */
  readonly refused: Partial<RequestSize>;
  /** What the last refusal was about. */
  readonly about: keyof RequestSize;
}

/** A refused request, and which retry of its call comes next. */
interface RefusedRequest {
  size: RequestSize;
  outputTokens?: number | undefined;
  retry: number;
}

export const NO_LIMIT: LearntLimit = { limits: {}, refused: {}, about: "tokens" };
/** No model's window is smaller. */
export const LEAST_TOKENS = 256;
/** Our count of text is not out by more than this factor. */
const COUNT_ERROR = 2;
/** A refusal that names no limit is taken to mean this share of what was refused, at first. */
const REFUSED_SHARE = { tokens: 0.8, media: 0.5 };
/** Twice what text takes. A request with more is mostly files. */
const FILE_BYTES_PER_TOKEN = 8;

/** `earlier`, narrowed so that the refused request no longer counts as fitting. */
export function narrowLimit(
  earlier: LearntLimit | undefined,
  refusal: ProviderError,
  { size, outputTokens = 0, retry }: RefusedRequest,
): LearntLimit {
  const about = measureAtFault(refusal, size);
  const learnt = { ...(earlier ?? NO_LIMIT), ...windowIn(refusal, size, outputTokens), about };
  if (refusal.kind === "output-reserve") return learnt;

  const { limits, refused, contextWindow = Infinity, includesReply } = learnt;
  const amount = size[about];
  const room = about === "tokens" ? contextWindow - (includesReply ? outputTokens : 0) : Infinity;
  const isExplained = amount > Math.min(room, limits[about] ?? Infinity);
  const named = refusal.media?.about === about ? (refusal.media.limit ?? amount) : amount;
  const limit = named < amount ? named : guessBelow(amount, about, retry);
  // An input that fits by itself says nothing of how much input is too much.
  if (isExplained && includesReply && about === "tokens" && amount <= contextWindow) return learnt;
  return {
    ...learnt,
    limits: isExplained ? limits : { ...limits, [about]: limit },
    refused: { ...refused, [about]: Math.min(amount, refused[about] ?? amount) },
  };
}

/** The most input that a learnt limit allows beside this much output. */
export function inputLimitOf(learnt: LearntLimit, model?: string, outputTokens?: number): number {
  const { contextWindow } = learnt;
  const { tokens = Infinity } = learnt.limits;
  if (contextWindow === undefined) return tokens;
  // A reply that would take most of the window has to give way instead.
  const maxOutputTokens = outputTokens && Math.floor(Math.min(outputTokens, contextWindow / 2));
  const { limitFor } = resolveLimits({ model, contextWindow, maxOutputTokens });
  return Math.min(tokens, limitFor(undefined));
}

/** The window that a refusal names, if it could be the reason. */
function windowIn(refusal: ProviderError, { tokens }: RequestSize, outputTokens: number) {
  const { kind, limit = 0, used = 0, isAllowance } = refusal;
  if (limit < LEAST_TOKENS || limit > tokens * COUNT_ERROR + outputTokens) return undefined;
  const isCounted = used > 0 && used <= tokens && used + outputTokens > limit;
  return {
    contextWindow: limit,
    basis: isAllowance ? "allowance" : isCounted ? "count" : undefined,
    ...((isAllowance || kind === "output-reserve") && { includesReply: true }),
  } as const;
}

function measureAtFault({ kind, media }: ProviderError, size: RequestSize): SizeMeasure {
  if (kind !== "payload") return "tokens";
  // We cannot see the size of an image that is given by its URL.
  if (media && size.pages > 0) return size[media.about] > 0 ? media.about : "pages";
  return size.bytes > size.tokens * FILE_BYTES_PER_TOKEN ? "bytes" : "tokens";
}

function guessBelow(amount: number, about: SizeMeasure, retry: number): number {
  if (about === "tokens") return Math.max(1, Math.floor(amount * REFUSED_SHARE.tokens ** retry));
  const isTotal = about === "bytes" || about === "images" || about === "pages";
  return isTotal ? Math.floor(amount * REFUSED_SHARE.media) : amount - 1;
}
