import { ChunkCounts } from "./chunk-counts.js";
import { makeSteps } from "./cuts.js";
import type { Encoder } from "./encoder.js";
import { LongRuns } from "./long-runs.js";

/** A number of tokens, and whether it is certain. Estimates need not be whole. */
export interface TextCount {
  readonly tokens: number;
  readonly exact: boolean;
}

export type TextCounter = (text: string) => TextCount;

/** Chunks' tokens are remembered in hundredths, so that estimates lose little to rounding. */
const PARTS = 100;

/** Makes a counter of texts from a counter of chunks. Its memory is taken on first use. */
export function textCounter(method: {
  countChunks: Encoder;
  exact: boolean;
  splitsCamelCase?: boolean;
}): TextCounter {
  const { countChunks, exact, splitsCamelCase = false } = method;
  let remembered: ChunkCounts | undefined;
  return (text) => {
    remembered ??= new ChunkCounts(
      (chunks) => countChunks(chunks).map((tokens) => Math.round(tokens * PARTS)),
      makeSteps(splitsCamelCase),
    );
    const chunks = remembered;
    let longRuns: LongRuns | undefined;
    const parts = chunks.countAll(text, (run) => {
      longRuns ??= new LongRuns(chunks, text.length);
      longRuns.add(run);
    });
    return { tokens: parts / PARTS, exact: exact && (longRuns?.exact ?? true) };
  };
}
