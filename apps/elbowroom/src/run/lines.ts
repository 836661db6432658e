import { promptTokens } from "../cost/charge.js";
import type { PricedCall } from "../cost/prices.js";
import { formatCount, formatUsd, percent } from "../format.js";
import { printable } from "../printable.js";

/** Prints a line of ours, and any details under it. Standard output is the command's. */
export function say(...lines: string[]): void {
  console.error(`elbowroom: ${printable(lines.join("\n  "))}`);
}

/** What calls were billed, and the remarks on their prices. */
export async function describeCalls(calls: PricedCall[]) {
  // The list of prices is slow to load, and the command must not wait for it.
  const { addUpCalls } = await import("../cost/totals.js");
  const { usd, tokens, guessed, unpriced } = addUpCalls(calls);
  const input = promptTokens(tokens);
  const cached = percent(tokens.cacheRead / (input || 1));
  const used = `${formatCount(input)} tokens in, ${cached} cached, and ${formatCount(tokens.output)} out`;
  return {
    amount: usd === null ? used : `${formatUsd(usd)} for ${used}`,
    remarks: [
      ...(usd === null ? [] : ["at list prices"]),
      ...guessed.map(({ model, pricedAs }) => `${model} priced as ${pricedAs}`),
      ...unpriced.map((model) => `no price for ${model}`),
    ],
  };
}
