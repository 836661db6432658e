import type { ProviderError } from "@elbowroom/token-budget";
import { DEFAULTS } from "../defaults.js";
import { BYTES_PER_TOKEN, type Limits, type Load, type Measure } from "./load.js";
import { limitIn } from "./sizing.js";

const { leastTokens, countError, refusedShare, refusedMediaShare } = DEFAULTS.learning;

/** What refusals have said of a provider's limits. */
export interface Lesson {
  /** The window that a refusal named. */
  contextWindow?: number | undefined;
  limits: Limits;
  /** The least that was refused, in each measure that a refusal was about. */
  refused: Limits;
  /** The provider gave its count of the request beside the window, and that agrees with ours. */
  isCorroborated?: boolean;
}

export const NO_LESSON: Lesson = { limits: {}, refused: {} };

/** A refused request's size, and which retry of its call comes next. */
interface Refused {
  load: Load;
  outputTokens: number | undefined;
  retry: number;
}

/** `earlier`, narrowed so that the refused request no longer counts as fitting. */
export function narrowed(earlier: Lesson, refusal: ProviderError, refused: Refused): Lesson {
  const { load, outputTokens = 0, retry } = refused;
  const measure = measureAtFault(refusal, load);
  const size = load[measure];
  const stated = refusal.limit ?? 0;
  const isPlausible = stated >= leastTokens && stated <= load.tokens * countError + outputTokens;
  const { used = 0 } = refusal;
  const isCorroborated = used + outputTokens > stated && used > 0 && used <= load.tokens;
  const lesson = isPlausible ? { ...earlier, contextWindow: stated, isCorroborated } : earlier;
  if (refusal.kind === "output-reserve") return lesson;

  const window = (measure === "tokens" && lesson.contextWindow) || Infinity;
  const isExplained = size > Math.min(window, lesson.limits[measure] ?? Infinity);
  const named = refusal.media?.about === measure ? (refusal.media.limit ?? size) : size;
  const limit = named < size ? named : guessBelow(size, measure, retry);
  return {
    ...lesson,
    limits: isExplained ? lesson.limits : { ...lesson.limits, [measure]: limit },
    refused: { ...lesson.refused, [measure]: Math.min(size, lesson.refused[measure] ?? size) },
  };
}

export function measureAtFault({ kind, media }: ProviderError, load: Load): Measure {
  if (kind !== "payload") return "tokens";
  // We cannot see the size of an image that is given by its URL.
  if (media && load.pages > 0) return load[media.about] > 0 ? media.about : "pages";
  return load.bytes > 2 * load.tokens * BYTES_PER_TOKEN ? "bytes" : "tokens";
}

function guessBelow(size: number, measure: Measure, retry: number): number {
  if (measure === "tokens") return Math.max(1, Math.floor(size * refusedShare ** retry));
  const isTotal = measure === "bytes" || measure === "images" || measure === "pages";
  return isTotal ? Math.floor(size * refusedMediaShare) : size - 1;
}

/** The input limit that a lesson gives. */
export function learntLimit(lesson: Lesson, model?: string, outputTokens?: number): number {
  const { contextWindow } = lesson;
  const { tokens = Infinity } = lesson.limits;
  if (contextWindow === undefined) return tokens;
  // A reply that would take most of the window gives way instead; see `run`.
  const reserve = outputTokens && Math.min(outputTokens, Math.floor(contextWindow / 2));
  return Math.min(tokens, limitIn({ model, contextWindow }, reserve));
}
