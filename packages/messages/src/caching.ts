import type { Conversation } from "./conversation.js";
import { type Fields, fields, isFields } from "./fields.js";
import { lastMark, MAX_CACHE_MARKS, markEnd } from "./formats/cache-marks.js";
import { formatNamed } from "./formats/registry.js";

/** What a request asks of its provider's prompt cache. */
export interface Caching {
  /**
   * How far its marks reach: `prompt` is the tools and the system prompt. Claude and Bedrock cache
   * only what is marked; other providers cache without being asked.
   */
  readonly marked: "nothing" | "prompt" | "messages";
  /** The lifetime that it sets, by its last mark or by a setting. */
  readonly ttlMs: number | undefined;
}

/** Of a mark that names none. */
const DEFAULT_TTL_MS = 5 * 60_000;
const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000 };

/** Reads a request's cache marks, in any format's or framework's spelling. */
export function readCaching({ request, format, messages, entries }: Conversation): Caching {
  const { marking } = formatNamed(format);
  const settings = fields(request);
  const firstTurn = entries.find(({ role, index }) => role !== "system" && index >= 0);
  const promptEnd = firstTurn?.index ?? messages.length;
  const onMessages =
    marking && (marking.automatic?.(settings) || lastMark(messages.slice(promptEnd), marking));
  const onPrompt =
    marking &&
    (lastMark(messages.slice(0, promptEnd), marking) ?? marking.outside(settings).at(-1));
  const mark = onMessages || onPrompt;
  return {
    marked: onMessages ? "messages" : onPrompt ? "prompt" : "nothing",
    ttlMs: mark ? (ttlIn(mark) ?? DEFAULT_TTL_MS) : openaiTtl(settings),
  };
}

function openaiTtl(request: Fields): number | undefined {
  const set = {
    ...request,
    ...fields(request.modelSettings ?? fields(request.providerOptions).openai),
  };
  return (
    parseTtl(set.prompt_cache_retention ?? set.promptCacheRetention) ??
    parseTtl(fields(set.prompt_cache_options ?? set.promptCacheOptions).ttl)
  );
}

/** A mark is wrapped in up to two objects, which name its kind and its provider. */
function ttlIn(mark: unknown): number | undefined {
  const unwrap = (outer: unknown) => Object.values(fields(outer)).find(isFields) ?? outer;
  return parseTtl(fields(unwrap(unwrap(mark))).ttl);
}

function parseTtl(ttl: unknown): number | undefined {
  const [, count, unit = ""] = /^(\d+)([smh])$/.exec(`${ttl}`) ?? [];
  return Number(count) * (UNIT_MS[unit] ?? 0) || undefined;
}

/**
 * A list that ends in a mark, if the conversation uses any. A provider looks for a cached prefix
 * only a few blocks back from a mark, so one far from the end leaves the rest to be paid in full.
 */
export function withMarkAtEnd(
  list: readonly unknown[],
  { request, format, messages }: Conversation,
): readonly unknown[] {
  const { marking } = formatNamed(format);
  const settings = fields(request);
  if (!marking || marking.automatic?.(settings)) return list;
  const outside = marking.outside(settings);
  // A longer lifetime may not follow a shorter one, so the last mark is the one to repeat.
  const mark = lastMark(messages, marking) ?? outside.at(-1);
  if (!mark || marking.on(fields(list.at(-1))).length > 0) return list;

  let spare = MAX_CACHE_MARKS - outside.length - 1;
  if (spare < 0) return list;
  const marked = list.map((message) => {
    const count = marking.on(fields(message)).length;
    if (count > spare) return marking.clear(fields(message));
    spare -= count;
    return message;
  });
  markEnd(marked, mark, marking);
  return marked;
}
