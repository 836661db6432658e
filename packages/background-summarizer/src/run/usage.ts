import { readSettings } from "@elbowroom/messages/entries";
import { type LearntLimits, readUsage, type UsageVerdict } from "@elbowroom/token-budget";
import type { ReadRequest } from "../call.js";
import type { Report } from "../report.js";

/** More than a gateway's own prompt, so worth a warning. */
const ODD_SURPLUS_TOKENS = 8_000;

/** Acts on what the budget made of the usage that a provider reported. */
export function actOnUsage(
  verdict: UsageVerdict,
  usage: unknown,
  report: Report,
  learnt: LearntLimits,
  { conversation, budgetKey, warnOnce }: ReadRequest,
): void {
  const reported = readUsage(usage)?.inputTokens ?? 0;
  if (verdict.kind === "believed") learnt.noteRead(budgetKey, verdict.inputTokens);
  else if (verdict.kind === "cut") {
    learnt.noteCut(budgetKey, verdict.contextWindow);
    const message = `The server cuts each prompt to ${verdict.contextWindow} tokens, and reports no error. Requests are kept within that from now on. To have more, raise its context length and restart this program.`;
    warnOnce("PROMPT_CUT", message);
  } else if (reported > Math.min(report.limit, report.used + ODD_SURPLUS_TOKENS)) {
    // What a provider's own tools read is added to the input.
    if (readSettings(conversation).tools.some(({ builtIn }) => builtIn)) return;
    const message = `The provider reported ${reported} input tokens for a request of about ${report.used}. That was ignored.`;
    warnOnce("USAGE_IGNORED", message);
  }
}
