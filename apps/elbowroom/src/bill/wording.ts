import { homedir } from "node:os";
import { sep } from "node:path";
import { AGENTS, type AgentName } from "@elbowroom/logs";
import type { Totals } from "../cost/totals.js";
import { formatCount, formatUsd, percent, plural, ratio, shortCount } from "../format.js";
import { oneLine } from "../printable.js";
import { sum } from "../sum.js";
import type { Cause } from "./cache-misses.js";
import type { Target } from "./flags.js";
import type { Forecast, Projection } from "./forecast/forecast.js";
import { localDate } from "./groups.js";
import type { BilledConversation, Statement } from "./statement.js";

// The terminal and the page say the same things, in the words that stand here.

export const PRICES_NOTE = "These are list prices, which a subscription does not pay.";

export const CAUSES: Record<Cause, string> = {
  pause: "A pause",
  model: "A changed model",
  compaction: "The agent's compaction",
  unknown: "Unknown",
};

export function usd(amount: number | null): string {
  return amount === null ? "n/a" : formatUsd(amount);
}

/** Dollars, marked where they rest on a guess or leave out a model that has no price. */
export function markedUsd({ usd: amount, guessed, unpriced }: Totals): string {
  if (amount === null) return usd(amount);
  return `${guessed.length > 0 ? "~" : ""}${usd(amount)}${unpriced.length > 0 ? "+" : ""}`;
}

export function describeTarget(target: Target): string {
  return target === "auto" ? target : shortCount(target);
}

function shortPath(path: string): string {
  const home = homedir() + sep;
  return oneLine(path.startsWith(home) ? `~${sep}${path.slice(home.length)}` : path, 1000);
}

/** The table for `--by`: its titles, and for each group its cells and its share of the largest. */
export function listGroups({ by, groups, total }: Statement) {
  const size = ({ usd, tokens }: Totals) =>
    total.usd ? (usd ?? 0) : sum(Object.values(tokens), Number);
  const largest = Math.max(...groups.map(size));
  const rows = groups.map((group) => {
    const { key, steps, tokens } = group;
    const name = by === "agent" ? AGENTS[key as AgentName].label : shortPath(key);
    const counts = [tokens.input + tokens.cacheWrite, tokens.cacheRead, tokens.output];
    const cells = [name, markedUsd(group), formatCount(steps), ...counts.map(shortCount)];
    return { cells, share: size(group) / largest };
  });
  const title = (by ?? "").replace(/^./, (first) => first.toUpperCase());
  return { titles: [title, "Cost", "Steps", "New input", "Cached", "Output"], rows };
}

/** Each conversation whose forecast is withheld, and why. */
export function listWithheld({ conversations }: Statement): string[] {
  return conversations.flatMap(({ file, forecastWithheld: reason }) =>
    reason ? `No forecast for ${shortPath(file)}: ${reason}` : [],
  );
}

export function describeScope({ total, since }: Statement): string {
  const period = since ? ` since ${localDate(since)}` : "";
  return `${plural(total.conversations, "conversation")} of ${plural(total.steps, "step")}${period}`;
}

/** The bill by kind of token, without the kinds that it has none of. */
export function listKinds({ total }: Statement) {
  const { tokens, cacheWrite1hTokens, usdByKind } = total;
  const kinds = [
    ["Cache reads", tokens.cacheRead, usdByKind.cacheRead],
    ["Cache writes, 5 min", tokens.cacheWrite - cacheWrite1hTokens, usdByKind.cacheWrite5m],
    ["Cache writes, 1 hour", cacheWrite1hTokens, usdByKind.cacheWrite1h],
    ["Uncached input", tokens.input, usdByKind.input],
    ["Output", tokens.output, usdByKind.output],
  ] as const;
  const allTokens = sum(kinds, ([, count]) => count);
  return kinds
    .filter(([, count]) => count > 0)
    .map(([label, count, amount]) => ({
      label,
      tokens: shortCount(count),
      usd: usd(total.usd === null ? null : amount),
      share: total.usd ? amount / total.usd : count / allTokens,
    }));
}

export function describeConversation(conversation: BilledConversation) {
  const { agent, model, steps, lastCallAt, file } = conversation;
  return {
    usd: markedUsd(conversation),
    steps: formatCount(steps),
    agent: AGENTS[agent].label,
    model: oneLine(model ?? "", 40),
    date: lastCallAt ? localDate(lastCallAt) : "",
    file: shortPath(file),
  };
}

export function describeForecastScope(
  { total, conversations }: Statement,
  forecast: Forecast,
): string {
  const count = forecast.conversations;
  if (count === total.conversations) return count === 1 ? "this conversation" : `all ${count}`;
  if (conversations.slice(0, count).some((one) => !one.forecast))
    return `${count} of ${formatCount(total.conversations)}`;
  return `the dearest ${count === 1 ? "" : `${count} `}of ${formatCount(total.conversations)}`;
}

/** Bill, saving, misses and quoted lines. */
export function describeProjection(projection: Projection): [string, string, string, string] {
  const { savedUsd, savedShare, misses, quotedLinesVisible } = projection;
  // Less than a cent either way is the model's rounding.
  const amount = savedUsd === null ? "" : `${formatUsd(Math.round(savedUsd * 100) / 100)}, `;
  const saving = `${amount}${percent(savedShare)}`;
  return [usd(projection.usd), saving, formatCount(misses), ratio(quotedLinesVisible)];
}

export function explainForecast({ quotingSteps, largestModelError }: Forecast): string[] {
  return [
    "Quoted lines: of those that a reply repeats from the history, the share in view.",
    `Misses: of ${plural(quotingSteps, "step")} that quote, those that see under 75%, and must reread.`,
    `A replay is not a live run. With no target, it is within ${Math.ceil(100 * largestModelError)}% of each input bill.`,
  ];
}

/** What limits the figures. */
export function listCaveats({ total, conversations, skipped, notes }: Statement): string[] {
  const repeated = sum(conversations, ({ repeatedCalls }) => repeatedCalls);
  const bare = conversations.filter(
    ({ tokens, repeatedCalls }) => sum(Object.values(tokens), Number) + repeatedCalls === 0,
  );
  return [
    ...total.guessed.map(
      ({ model, pricedAs }) => `~ A guess: ${oneLine(model, 60)} is priced as ${pricedAs}.`,
    ),
    total.unpriced.length > 0 &&
      `+ Left out of the dollars, for want of a price: ${oneLine(total.unpriced.join(", "), 200)}.`,
    total.guessed.length + total.unpriced.length > 0 &&
      "To set a price: --price MODEL=IN,WRITE,READ,OUT, in dollars a million.",
    total.surchargeUsd > 0 &&
      `${formatUsd(total.surchargeUsd)} of the bill is due to fast, priority or regional service.`,
    total.tierUsd > 0 &&
      `${formatUsd(total.tierUsd)} of the bill is due to long-context price tiers.`,
    bare.length > 0 && `No usage was logged for ${plural(bare.length, "conversation")}.`,
    repeated > 0 && `Counted once: ${plural(repeated, "call")} that another log repeats.`,
    skipped.length > 0 && `Skipped ${plural(skipped.length, "unreadable file")}.`,
    ...notes,
  ].filter((caveat) => caveat !== false);
}
