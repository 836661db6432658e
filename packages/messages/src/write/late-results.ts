import type { Entry } from "../entry.js";
import { findLateCalls } from "../late-calls.js";
import { BRIDGE } from "./placeholders.js";

/** Finds a tool entry again in an edited copy. */
function keyOf({ index, parts: [part] }: Entry): string {
  return `${index} ${part?.kind === "result" ? part.id : part?.kind === "opaque" && part.answers}`;
}

/** Drops each late result whose call is gone, and puts a reply before one whose own round is. */
export function placeLateResults(kept: readonly Entry[], all: readonly Entry[]): readonly Entry[] {
  const lateCalls = findLateCalls(all);
  if (lateCalls.length === 0) return kept;
  const late = new Map<string, { callIndex: number; previousIndex: number }>();
  const indexAt = (position: number) => (all[position] as Entry).index;
  for (const { call, results } of lateCalls) {
    for (const { start } of results) {
      late.set(keyOf(all[start] as Entry), {
        callIndex: indexAt(call),
        previousIndex: indexAt(start - 1),
      });
    }
  }

  const placed: Entry[] = [];
  const written = new Set<number>();
  for (const entry of kept) {
    const origin = entry.role === "tool" ? late.get(keyOf(entry)) : undefined;
    const last = placed.at(-1);
    const hasOwnTurn = !origin || last?.role === "assistant" || written.has(origin.previousIndex);
    if (origin && !written.has(origin.callIndex)) {
      if (hasOwnTurn) written.add(entry.index);
      continue;
    }
    // Claude takes a further result only in a later turn, and ahead of any text.
    if (!hasOwnTurn && last?.index !== entry.index) placed.push(BRIDGE);
    placed.push(entry);
    if (entry.index >= 0) written.add(entry.index);
  }
  return placed;
}
