import { homedir } from "node:os";
import { sep } from "node:path";
import { AGENTS } from "@elbowroom/logs";
import { formatUsd } from "../cost/format-usd.js";
import { excerpt } from "../input/entry-text.js";
import { plural } from "../plural.js";
import { printable } from "../printable.js";
import { percent, ratio } from "../replay/wording.js";
import { formatCount } from "../style.js";
import { sum } from "../sum.js";
import type { Cause } from "./cache-misses.js";
import type { Forecast, Prospect } from "./forecast.js";
import type { BilledConversation, Statement } from "./statement.js";

// The terminal and the page say the same things, in the words that stand here.

export const LIST_PRICES = "These are list prices, which a subscription does not pay.";

export const CAUSES: Record<Cause, string> = {
  pause: "A pause",
  model: "A changed model",
  compaction: "The agent's compaction",
  unknown: "Unknown",
};

export function usd(amount: number | null): string {
  return amount === null ? "n/a" : formatUsd(amount);
}

/** `950`, `12.3k`, `4.56M`. */
export function shortCount(count: number): string {
  const options = { notation: "compact", maximumSignificantDigits: 3 } as const;
  return count.toLocaleString("en-US", options).replace("K", "k");
}

export function oneLine(text: string, maxChars: number): string {
  return excerpt(printable(text), maxChars);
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
  const home = homedir() + sep;
  return {
    usd: usd(conversation.usd),
    steps: formatCount(steps),
    agent: AGENTS[agent].label,
    model: oneLine(model ?? "", 40),
    date: lastCallAt ? localDate(lastCallAt) : "",
    file: oneLine(file.startsWith(home) ? `~${sep}${file.slice(home.length)}` : file, 1000),
  };
}

export function describeForecastScope({ total }: Statement, forecast: Forecast): string {
  const count = forecast.conversations;
  if (count === total.conversations) return count === 1 ? "this conversation" : `all ${count}`;
  return `the dearest ${count === 1 ? "" : `${count} `}of ${formatCount(total.conversations)}`;
}

/** Bill, saving, misses and quoted lines. */
export function describeProspect(prospect: Prospect): [string, string, string, string] {
  const { savedUsd, savedShare, misses, quotedLinesVisible } = prospect;
  // Less than a cent either way is the model's rounding.
  const amount = savedUsd === null ? "" : `${formatUsd(Math.round(savedUsd * 100) / 100)}, `;
  const saving = `${amount}${percent(savedShare)}`;
  return [usd(prospect.usd), saving, formatCount(misses), ratio(quotedLinesVisible)];
}

export function explainForecast({ quotingSteps, modelError }: Forecast): string[] {
  return [
    "Quoted lines: of those that a reply repeats from the history, the share in view.",
    `Misses: of ${plural(quotingSteps, "step")} that quote, those that see under 75%, and must reread.`,
    `A replay is not a live run. With no target, it is ${(100 * Math.abs(modelError)).toFixed(1)}% off the real input bill.`,
  ];
}

/** What limits the figures. */
export function listCaveats({ total, conversations, skipped, notes }: Statement): string[] {
  const repeated = sum(conversations, ({ repeatedCalls }) => repeatedCalls);
  const bare = conversations.filter(
    ({ tokens, repeatedCalls }) => sum(Object.values(tokens), Number) + repeatedCalls === 0,
  );
  return [
    total.tierUsd > 0 &&
      `${formatUsd(total.tierUsd)} of the bill is due to long-context price tiers.`,
    total.unpriced.length > 0 &&
      `Left out of the dollars, for want of a price: ${oneLine(total.unpriced.join(", "), 200)}.`,
    bare.length > 0 && `No usage was logged for ${plural(bare.length, "conversation")}.`,
    repeated > 0 && `Counted once: ${plural(repeated, "call")} that another log repeats.`,
    skipped.length > 0 && `Skipped ${plural(skipped.length, "unreadable file")}.`,
    ...notes,
  ].filter((caveat) => caveat !== false);
}

function localDate(iso: string): string {
  const date = new Date(iso);
  return new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
