import { readSettings } from "@elbowroom/messages/entries";
import { readUsage, type UsageVerdict } from "@elbowroom/token-budget";
import { isPreview } from "../options.js";
import type { Prepared, Report } from "../report.js";
import type { RunContext } from "./try.js";

/** More than a gateway's own prompt, so worth a warning. */
const ODD_SURPLUS_TOKENS = 8_000;

/** The provider's own count of a request that it refused. */
export interface RefusedCount {
  request: unknown;
  inputTokens: number;
}

/** What takes the usage of a request, now or when its stream ends. `refused` is learnt with it. */
export function usageObserver(
  { request, report }: Prepared<unknown>,
  refused: RefusedCount | undefined,
  run: RunContext,
): (usage: unknown) => void {
  if (isPreview(run.options)) return () => {};
  const { format, scope } = run.budgetKey;
  const budget = run.budgets.budgetFor(run.budgetKey);
  const observe = unlessUnreadable(() => budget.observerFor(request, { format, scope }));
  let unlearnt = refused;
  return (usage) =>
    unlessUnreadable(() => {
      if (unlearnt) budget.observe(unlearnt.request, unlearnt, { format, scope });
      unlearnt = undefined;
      const verdict = observe?.(usage);
      if (verdict) actOn(verdict, readUsage(usage)?.inputTokens ?? 0, report, run);
    });
}

function actOn(verdict: UsageVerdict, reported: number, report: Report, run: RunContext): void {
  const { conversation, budgetKey, budgets, warn } = run;
  if (verdict.kind === "believed") budgets.learnt.noteRead(budgetKey, verdict.inputTokens);
  else if (verdict.kind === "cut") {
    budgets.learnt.noteCut(budgetKey, verdict.contextWindow);
    const message = `The server cuts each prompt to ${verdict.contextWindow} tokens, and reports no error. Requests are kept within that from now on. To have more, raise its context length and restart this program.`;
    warn("PROMPT_CUT", message);
  } else if (reported > Math.min(report.limit, report.used + ODD_SURPLUS_TOKENS)) {
    // What a provider's own tools read is added to the input.
    if (readSettings(conversation).tools.some(({ builtIn }) => builtIn)) return;
    const message = `The provider reported ${reported} input tokens for a request of about ${report.used}. That was ignored.`;
    warn("USAGE_IGNORED", message);
  }
}

/** A request or usage that cannot be read teaches nothing, and the reply is still good. */
function unlessUnreadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
