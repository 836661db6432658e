import { promptTokens } from "../../../cost/charge.js";
import { addUpCalls, type Totals } from "../../../cost/totals.js";
import { formatCount, formatUsd, plural } from "../../../format.js";
import { printable } from "../../../printable.js";
import { estimateCompacted } from "./estimate.js";
import type { Meter } from "./meter.js";

/** What is printed once the command has ended. */
export function describeRun(
  meter: Meter,
  { observe = false }: { observe?: boolean },
  logPath: string | undefined,
): string[] {
  const { requests, events, warnings } = meter;
  const compactions = plural(events.compactions, "compaction");
  const counts = [
    plural(requests, "request") + (observe ? ", all sent as they came" : ""),
    observe ? `it would have made ${compactions}` : compactions,
    ...(events.lookUps && !observe ? [plural(events.lookUps, "look-up")] : []),
    ...(events.cacheBreaks
      ? [`the agent broke its own cache ${plural(events.cacheBreaks, "time")}`]
      : []),
  ];
  const details = [
    ...describeBill(meter, observe),
    ...[...warnings.values()].map((warning) => `Warning: ${printable(warning)}`),
    ...(logPath ? [`Log: ${logPath}`] : []),
  ];
  return [`elbowroom: ${counts.join("; ")}.`, ...details.map((line) => `  ${line}`)];
}

/** There is no estimate "without": it would be of the agent's own compaction, which we do not see. */
function describeBill(meter: Meter, observe: boolean): string[] {
  const { steps, summaries, requests, usedSubscription } = meter;
  if (steps.length === 0) return ["Billed: not known, since no reply gave its usage."];
  const real = addUpCalls([...steps, ...summaries]);
  const remarks = [
    ...(real.usd === null ? [] : ["at list prices"]),
    ...real.guessed.map(({ model, pricedAs }) => `${printable(model)} priced as ${pricedAs}`),
    ...real.unpriced.map((model) => `no price for ${printable(model)}`),
    ...(usedSubscription ? ["which a subscription does not pay"] : []),
    ...(summaries.length ? [`${plural(summaries.length, "summary", "summaries")} included`] : []),
    ...(steps.length < requests ? [`${formatCount(requests - steps.length)} gave no usage`] : []),
  ];
  const billed = `Billed: ${describeTotals(real)} (${remarks.join(", ")})`;
  if (!observe || steps.every(({ compactedShare }) => compactedShare === 1)) return [billed];
  const estimate = describeTotals(addUpCalls(estimateCompacted(steps)));
  return [billed, `With Elbowroom: about ${estimate} (an estimate, before summaries and rereads)`];
}

function describeTotals({ usd, tokens }: Totals): string {
  const input = Math.round(promptTokens(tokens));
  const share = Math.round((100 * tokens.cacheRead) / input);
  const counts = `${formatCount(input)} tokens in, ${share}% cached, and ${formatCount(tokens.output)} out`;
  return usd === null ? counts : `${formatUsd(usd)} for ${counts}`;
}
