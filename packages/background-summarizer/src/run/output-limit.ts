import { readConversation, withOutputLimit } from "@elbowroom/messages/entries";
import type { ProviderError } from "@elbowroom/token-budget";
import { isUnbounded, leastReserve } from "../limits/sizing.js";
import type { RunContext, Try } from "./try.js";

/** An output limit lowered to the very token would fail on any change in the input. */
const SLACK_SHARE = 0.95;

/** Makes a request's output limit, and its report, agree with what was given up for its input. */
export function withRoomForInput<Request>(planned: Try<Request>, run: RunContext): Try<Request> {
  const { draft, report, tryOptions } = planned;
  if (isUnbounded(report.limit))
    return { ...planned, report: { ...report, limit: Infinity, ratio: 0 } };
  const { used } = report;
  const budgetKey = { ...run.budgetKey, tryOptions };
  if (draft?.meter.isStretched) {
    const meter = run.budgets.meterFor(budgetKey);
    const limit = Math.max(meter.measure(planned.request).limit, ...meter.looserLimits());
    if (used > limit) {
      const message = `What cannot shrink leaves no room within ${limit} tokens, so ${used} were sent. Shorten the system prompt or the tools, or raise the limit.`;
      run.warn("CANNOT_FIT", message);
      const overrun = { status: "passedThrough", reason: "cannotFit" } as const;
      return { ...planned, report: { ...report, ...overrun, limit, ratio: used / limit } };
    }
  } else if (!draft || !tryOptions.learnt?.includesReply) return planned;
  const { current: window = Infinity } = run.budgets.windowOf(budgetKey);
  const asked = budgetKey.maxOutputTokens ?? 0;
  if (used + asked <= window) return planned;
  // Half is what the input leaves at its fullest, so the figure holds from step to step.
  const spare = Math.floor(Math.min(window - used / SLACK_SHARE, window / 2));
  return withOutput(planned, Math.max(spare, leastReserve(window, asked)), run);
}

/** The refused request with a shorter reply, if the refusal's figures leave room for one. */
export function withLessOutput<Request>(
  refused: Try<Request>,
  { kind, limit, used = 0, isAllowance }: ProviderError,
  retry: number,
  run: RunContext,
): Try<Request> | undefined {
  if ((kind !== "output-reserve" && !isAllowance) || !limit) return undefined;
  const input = (!isAllowance && used) || refused.report.used;
  const room = Math.floor((limit - input) * SLACK_SHARE ** retry);
  const asked = refused.outputTokens ?? run.budgetKey.maxOutputTokens ?? 0;
  return room >= 1 && room < asked ? withOutput(refused, room, run) : undefined;
}

function withOutput<Request>(given: Try<Request>, outputTokens: number, run: RunContext) {
  const { format, maxOutputTokens } = run.budgetKey;
  const message = `The input leaves no room for a reply of ${maxOutputTokens} tokens, so ${outputTokens} were asked for.`;
  run.warn("OUTPUT_LOWERED", message);
  const request = withOutputLimit(readConversation(given.request, { format }), outputTokens);
  return { ...given, request, outputTokens };
}
