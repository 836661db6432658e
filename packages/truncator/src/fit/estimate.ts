import type { Entry } from "@elbowroom/messages/entries";
import { type DividedHistory, entriesOf, keptForLateResults } from "../history.js";
import { hasMedia } from "../shrink/clip-entry.js";
import { hasBoundReasoning, withoutBoundReasoning } from "../shrink/stale-reasoning.js";
import { weighSettings } from "../size/measure.js";
import { type CountText, weighEntry } from "../size/weigh-entry.js";
import { type Cut, keptOf, withoutMedia } from "./cut.js";
import type { Fits } from "./plan.js";

// What a span can lose and still stay. It is counted once for each form that it really has.
const MEDIA = 1;
const REASONING = 2;
const SEEN = 4;

/**
 * Judges cuts by adding up their spans, with no request written. Spans are counted on first use,
 * newest first, so the part of a long history that must go is never tokenized.
 */
export function estimateBySpans(history: DividedHistory<unknown>, countText: CountText): Fits {
  const fixed = weighSettings(history.conversation, countText).total;
  const count = history.spans.length;
  const weights = new Float64Array(count * 4);
  const { entries } = history.conversation;
  const tiedWeights: Record<number, number> = {};
  const traits = new Uint8Array(count);

  function traitsOf(position: number): number {
    const own = entriesOf(history, position);
    return SEEN | (own.some(hasMedia) ? MEDIA : 0) | (own.some(hasBoundReasoning) ? REASONING : 0);
  }

  function weigh(cut: Cut, position: number): number {
    const stale = position < cut.madeAt && cut.from > cut.before.length;
    const bare = position < cut.mediaFrom && position !== cut.latestUser;
    traits[position] ||= traitsOf(position);
    const lost = (traits[position] as number) & ((stale ? REASONING : 0) | (bare ? MEDIA : 0));
    const slot = position + count * lost;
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
    for (const at of keptForLateResults(history, cut.from, cut.before)) {
      tiedWeights[at] ??= weighEntry(withoutMedia(entries[at] as Entry), countText);
      tokens += tiedWeights[at];
    }
    for (let position = end - 1; position >= cut.from && tokens <= maxTokens; position--) {
      tokens += weigh(cut, position);
    }
    return tokens <= maxTokens;
  };
}
