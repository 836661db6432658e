import { formatUsd } from "../../../cost/format-usd.js";
import { LIST_PRICES } from "../../../cost/prices.js";
import { plural } from "../../../plural.js";
import { printable } from "../../../printable.js";
import { formatCount } from "../../../style.js";
import { estimateOther } from "./estimate.js";
import type { Charge, Ledger } from "./ledger.js";

/** What is printed once the command has ended. */
export function describeRun(
  ledger: Ledger,
  { observe = false }: { observe?: boolean },
  logPath: string | undefined,
): string[] {
  const { requests, events, warnings } = ledger;
  const compactions = plural(events.compactions, "compaction");
  const counts = [
    plural(requests, "request") + (observe ? ", all sent as they came" : ""),
    observe ? `it would have made ${compactions}` : compactions,
    ...(events.cacheBreaks
      ? [`the agent broke its own cache ${plural(events.cacheBreaks, "time")}`]
      : []),
  ];
  const details = [
    ...describeBill(ledger, observe),
    ...[...warnings.values()].map((warning) => `Warning: ${printable(warning)}`),
    ...(logPath ? [`Log: ${logPath}`] : []),
  ];
  return [`elbowroom: ${counts.join("; ")}.`, ...details.map((line) => `  ${line}`)];
}

function describeBill(ledger: Ledger, observe: boolean): string[] {
  const { steps, summaries, requests, usedSubscription } = ledger;
  if (steps.length === 0) return ["Billed: not known, since no reply gave its usage."];
  const real = total([...steps, ...summaries]);
  const other = total(estimateOther(steps, observe));
  const remarks = [
    ...(real.usd === null ? ["price unknown"] : ["at list prices"]),
    ...(usedSubscription ? ["which a subscription does not pay"] : []),
    ...(summaries.length ? [`${plural(summaries.length, "summary", "summaries")} included`] : []),
    ...(steps.length < requests ? [`${formatCount(requests - steps.length)} gave no usage`] : []),
  ];
  const billed = `Billed: ${describeTotal(real)} (${remarks.join(", ")})`;
  if (summaries.length === 0 && steps.every(({ otherSize }) => otherSize === 1)) {
    return [billed, `${observe ? "With" : "Without"} Elbowroom: the same.`];
  }
  const estimate = observe
    ? `With Elbowroom: about ${describeTotal(other)} (an estimate, before summaries and rereads)`
    : `Without Elbowroom: about ${describeTotal(other)} (an estimate, had the agent never compacted)`;
  return [billed, estimate];
}

function describeTotal({ usd, input, cached, output }: ReturnType<typeof total>): string {
  const share = Math.round((100 * cached) / input);
  const tokens = `${formatCount(input)} tokens in, ${share}% cached, and ${formatCount(output)} out`;
  return usd === null ? tokens : `${formatUsd(usd)} for ${tokens}`;
}

function total(charges: readonly Charge[]) {
  const sum = { usd: 0 as number | null, input: 0, cached: 0, output: 0 };
  for (const { model, usage, atMs } of charges) {
    const { inputTokens, cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite } = usage;
    const tokens = {
      input: Math.max(0, inputTokens - cacheRead - cacheWrite),
      cacheRead,
      cacheWrite,
      cacheWrite1h: usage.hourWriteTokens,
      output: usage.outputTokens,
    };
    const usd = LIST_PRICES.of({ model, tokens, atMs });
    sum.usd = usd === null || sum.usd === null ? null : sum.usd + usd;
    sum.input += inputTokens;
    sum.cached += cacheRead;
    sum.output += tokens.output;
  }
  return sum;
}
