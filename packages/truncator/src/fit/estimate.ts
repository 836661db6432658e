import type { History } from "../history.js";
import { withoutBoundReasoning } from "../shrink/stale-reasoning.js";
import { weighSettings } from "../size/measure.js";
import { type CountText, weighEntry } from "../size/weigh-entry.js";
import { type Cut, keptOf } from "./cut.js";
import type { Fits } from "./plan.js";

/**
 * Judges cuts by adding up their spans, with no request written. Spans are counted on first use,
 * newest first, so the part of a long history that must go is never tokenized.
 */
export function estimateBySpans(history: History<unknown>, countText: CountText): Fits {
  const fixed = weighSettings(history.conversation, countText).total;
  const count = history.spans.length;
  // A span has four forms: with and without its media, with and without its reasoning.
  const weights = new Float64Array(count * 4);

  function weigh(cut: Cut, position: number): number {
    const stale = position < cut.madeAt && cut.from > cut.before.length;
    const bare = position < cut.mediaFrom && position !== cut.latestUser;
    const slot = position + count * ((stale ? 2 : 0) + (bare ? 1 : 0));
    let tokens = weights[slot] as number;
    if (tokens === 0) {
      for (const entry of keptOf(history, cut, position)) {
        tokens += weighEntry(stale ? withoutBoundReasoning(entry) : entry, countText);
      }
      weights[slot] = tokens;
    }
    return tokens;
  }

  return (cut, end, maxTokens) => {
    let tokens = fixed;
    for (const position of cut.before) tokens += weigh(cut, position);
    for (let position = end - 1; position >= cut.from && tokens <= maxTokens; position--) {
      tokens += weigh(cut, position);
    }
    return tokens <= maxTokens;
  };
}
