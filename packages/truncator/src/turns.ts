import { type Span, writeConversation } from "@elbowroom/messages/entries";
import { checkOptions } from "@elbowroom/messages/internal";
import {
  type CutOptions,
  type DividedHistory,
  keptBefore,
  olderEntries,
  readHistory,
  userBefore,
} from "./history.js";
import { dropStaleReasoning } from "./shrink/stale-reasoning.js";
import { checkCount } from "./size/check-size.js";

/** Options of `keepLastTurns`. */
export interface KeepLastTurnsOptions<Request = unknown> extends CutOptions<Request> {
  /** When any turn must go, drop at least this many, so that cuts are rarer. The last one stays. */
  readonly dropAtLeast?: number | undefined;
}

/**
 * Keeps the last `turns` turns. A turn is a user's message and all that follows, up to the next.
 * System messages, pins and the latest user message always stay.
 */
export function keepLastTurns<Request>(
  request: Request,
  turns: number,
  options: KeepLastTurnsOptions<NoInfer<Request>> = {},
): Request {
  checkCount("turns", turns);
  checkOptions(options);
  const { dropAtLeast = 0 } = options;
  checkCount("dropAtLeast", dropAtLeast);
  return dropTurns(request, options, (total) =>
    total > turns ? Math.max(total - turns, Math.min(dropAtLeast, total - 1)) : 0,
  );
}

/** Drops the first `turns` turns. System messages, pins and the latest user message always stay. */
export function dropOldestTurns<Request>(
  request: Request,
  turns: number,
  options: CutOptions<NoInfer<Request>> = {},
): Request {
  checkCount("turns", turns);
  return dropTurns(request, options, (total) => Math.min(turns, total));
}

/**
 * Drops the older half of the messages: up to the start of a turn if one is near, else between
 * two rounds of a long turn, whose user's message then stays. So do system messages and pins.
 */
export function halve<Request>(
  request: Request,
  options: CutOptions<NoInfer<Request>> = {},
): Request {
  const history = readHistory(request, options);
  if (!history) return request;
  const { spans } = history;
  const sizeOf = (span: Span) => (span.kind === "system" ? 0 : span.end - span.start);
  const total = spans.reduce((sum, span) => sum + sizeOf(span), 0);
  const last = spans.findLastIndex((span) => span.kind !== "system");

  let middle: number | undefined;
  let older = 0;
  for (let position = 0; position <= last; position++) {
    const span = spans[position] as Span;
    if (older >= total / 2 && span.kind !== "system") {
      if (middle !== undefined && older > total * 0.75) break;
      if (span.kind === "user") return cutAt(history, position);
      middle ??= position;
    }
    older += sizeOf(span);
  }
  middle ??= Math.max(0, last);
  return cutAt(history, middle, userBefore(history, middle + 1));
}

function dropTurns<Request>(
  request: Request,
  options: CutOptions<Request>,
  howMany: (total: number) => number,
): Request {
  const history = readHistory(request, options);
  if (!history) return request;
  const starts = history.userSpans;
  const dropped = howMany(starts.length);
  return cutAt(history, dropped && (starts[dropped] ?? history.spans.length));
}

function cutAt<Request>(history: DividedHistory<Request>, from: number, opener?: number): Request {
  const { conversation, spans } = history;
  const kept = olderEntries(history, from, keptBefore(history, from, opener)).concat(
    conversation.entries.slice(spans[from]?.start ?? conversation.entries.length),
  );
  return writeConversation(conversation, dropStaleReasoning(conversation.entries, kept));
}
