import type { BilledTokens, ModelCall, UsageContent } from "./log.js";

/** A summary's request is the history and some instructions, and may be tried twice. */
const MAX_TOKENS_PER_COMPACTED = 3;
const KINDS = ["input", "cacheRead", "cacheWrite", "cacheWrite1h", "output"] as const;

/**
 * The calls that wrote Claude Code's own summaries, which stand in no message. They are what its
 * running total has beyond the calls that were logged, where a compaction can account for that.
 */
export function findUnloggedCalls(
  log: UsageContent,
  subagents: readonly UsageContent[] = [],
): ModelCall[] {
  const all = [log, ...subagents].flatMap(({ calls }) => calls);
  const logged = [...new Map(all.map((call) => [call.id ?? call, call])).values()];
  const explained = new Map<string, BilledTokens>();
  return (log.ownTotals ?? []).flatMap(({ atMs, byModel, compacted }) =>
    Object.entries(byModel).flatMap(([model, total]): ModelCall[] => {
      const own = logged.filter((call) => call.model === model && (call.atMs ?? 0) <= atMs);
      const excess = own.reduce((left, { tokens }) => subtract(left, tokens), total);
      const tokens = subtract(excess, explained.get(model));
      explained.set(model, excess);
      const size = tokens.input + tokens.cacheRead + tokens.cacheWrite;
      const last = own.findLast(({ purpose }) => purpose === "reply");
      if (!last || !compacted || size === 0 || size > MAX_TOKENS_PER_COMPACTED * compacted.tokens)
        return [];
      const id = `summary ${model} ${compacted.atMs}`;
      return [{ ...last, id, purpose: "summary", atMs: compacted.atMs, tokens }];
    }),
  );
}

function subtract(from: BilledTokens, part: BilledTokens | undefined): BilledTokens {
  const left = { ...from, cacheWrite1h: 0 };
  for (const kind of KINDS) left[kind] = Math.max(0, (from[kind] ?? 0) - (part?.[kind] ?? 0));
  return { ...left, cacheWrite1h: Math.min(left.cacheWrite, left.cacheWrite1h) };
}
