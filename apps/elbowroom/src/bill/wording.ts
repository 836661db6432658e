import { homedir } from "node:os";
import { sep } from "node:path";
import { AGENTS, type AgentName } from "@elbowroom/logs";
import type { Totals } from "../cost/totals.js";
import {
  formatCount,
  formatUsd,
  localDate,
  percent,
  plural,
  ratio,
  shortCount,
} from "../format.js";
import { oneLine } from "../printable.js";
import { sum } from "../sum.js";
import type { Cause } from "./cache-misses.js";
import type { Target } from "./flags.js";
import type { Forecast, Projection } from "./forecast/forecast.js";
import type { BilledConversation, Statement } from "./statement.js";

// The terminal and the page say the same things, in the words that stand here.

export const PRICES_NOTE = "These are list prices, which a subscription does not pay.";

export const CAUSES: Record<Cause, string> = {
  pause: "A pause",
  model: "A changed model",
  compaction: "The agent's compaction",
  unknown: "Unknown",
};

/** Dollars, marked where they rest on a guess or leave out a model that has no price. */
export function markedUsd({ usd, guessed, unpriced }: Totals): string {
  if (usd === null) return formatUsd(usd);
  return `${guessed.length > 0 ? "~" : ""}${formatUsd(usd)}${unpriced.length > 0 ? "+" : ""}`;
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

export function describeTotal({ total, since }: Statement): string {
  const cost = total.usd === null ? "" : `${markedUsd(total)} for `;
  const period = since ? ` since ${localDate(since)}` : "";
  return `${cost}${plural(total.conversations, "conversation")} of ${plural(total.steps, "step")}${period}`;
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
    .map(([label, count, usd]) => {
      const share = total.usd ? usd / total.usd : count / allTokens;
      const cost = formatUsd(total.usd === null ? null : usd);
      return { cells: [label, cost, percent(share), `${shortCount(count)} tokens`], share };
    });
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

export function describeForecast({ total, conversations }: Statement): string {
  const count = total.forecast?.conversations ?? 0;
  if (count === total.conversations)
    return `Forecast for ${count === 1 ? "this conversation" : `all ${count}`}`;
  const isDearest = conversations.slice(0, count).every(({ forecast }) => forecast);
  const which = isDearest ? `the dearest${count === 1 ? "" : ` ${count}`}` : count;
  return `Forecast for ${which} of ${formatCount(total.conversations)}`;
}

export const PROJECTION_TITLES = ["", "Bill", "Net saving", "Misses", "Quoted lines"];

/** The cells under those titles. */
export function describeProjection(projection: Projection): [string, string, string, string] {
  const { savedUsd, savedShare, misses, quotedLinesVisible } = projection;
  // Less than a cent either way is the model's rounding.
  const amount = savedUsd === null ? "" : `${formatUsd(Math.round(savedUsd * 100) / 100)}, `;
  const saving = `${amount}${percent(savedShare)}`;
  return [formatUsd(projection.usd), saving, formatCount(misses), ratio(quotedLinesVisible)];
}

export function describeActual({ actual }: Forecast): string[] {
  return ["As it ran", ...describeProjection(actual).with(1, "")];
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
