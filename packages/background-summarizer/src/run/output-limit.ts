import { readConversation, withOutputLimit } from "@elbowroom/messages/entries";
import type { ProviderError } from "@elbowroom/token-budget";
import type { ReadRequest } from "../call.js";
import { isUnbounded, leastReserve, type RequestMeter } from "../limits/meter.js";
import type { Try } from "./try.js";

/** An output limit lowered to the very token would fail on any change in the input. */
const SLACK_SHARE = 0.95;

/** Makes a request's output limit, and its report, agree with what was given up for its input. */
export function withRoomForInput<Request>(
  planned: Try<Request>,
  meter: RequestMeter,
  read: ReadRequest,
): Try<Request> {
  const { draft, report, tryOptions } = planned;
  if (isUnbounded(report.limit))
    return { ...planned, report: { ...report, limit: Infinity, ratio: 0 } };
  const { used } = report;
  if (draft?.meter.isStretched) {
    const limit = Math.max(meter.measure(planned.request).limit, ...meter.looserLimits());
    if (used > limit) {
      const message = `What cannot shrink leaves no room within ${limit} tokens, so ${used} were sent. Shorten the system prompt or the tools, or raise the limit.`;
      read.warnOnce("CANNOT_FIT", message);
      const overrun = { status: "passedThrough", reason: "cannotFit" } as const;
      return { ...planned, report: { ...report, ...overrun, limit, ratio: used / limit } };
    }
  } else if (!draft || !tryOptions.learnt?.includesReply) return planned;
  const window = meter.window.current;
  const asked = read.budgetKey.maxOutputTokens ?? 0;
  if (used + asked <= window) return planned;
  // Half is what the input leaves at its fullest, so the figure holds from step to step.
  const spare = Math.floor(Math.min(window - used / SLACK_SHARE, window / 2));
  return withOutput(planned, Math.max(spare, leastReserve(window, asked)), read);
}

/** The refused request with a shorter reply, if the refusal's figures leave room for one. */
export function withLessOutput<Request>(
  refused: Try<Request>,
  { kind, limit, used = 0, isAllowance }: ProviderError,
  retry: number,
  read: ReadRequest,
): Try<Request> | undefined {
  if ((kind !== "output-reserve" && !isAllowance) || !limit) return undefined;
  const input = (!isAllowance && used) || refused.report.used;
  const room = Math.floor((limit - input) * SLACK_SHARE ** retry);
  const asked = refused.outputTokens ?? read.budgetKey.maxOutputTokens ?? 0;
  return room >= 1 && room < asked ? withOutput(refused, room, read) : undefined;
}

function withOutput<Request>(given: Try<Request>, outputTokens: number, read: ReadRequest) {
  const { format, maxOutputTokens } = read.budgetKey;
  const message = `The input leaves no room for a reply of ${maxOutputTokens} tokens, so ${outputTokens} were asked for.`;
  read.warnOnce("OUTPUT_LOWERED", message);
  const request = withOutputLimit(readConversation(given.request, { format }), outputTokens);
  return { ...given, request, outputTokens };
}
