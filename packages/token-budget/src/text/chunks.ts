import { CUT_BEHIND, KINDS, type Steps } from "./cuts.js";

/** Three numbers for each chunk of a text: where it ends, and the halves of its hash. */
export type Chunks = Int32Array;

// Random, so that no prepared text makes chunks collide.
const SEED = (Math.random() * 2 ** 30) | 0;

// Bundling makes a module's constants variables, which a loop must load anew on each turn. So the
// hot loop and what it calls use literals and locals.
function mixLow(low: number, code: number): number {
  const product = Math.imul(low ^ code, 0x9e3779b1 | 0);
  return product ^ (product >>> 15);
}

function mixHigh(high: number, low: number): number {
  return Math.imul(high ^ low, 0x85ebca77 | 0);
}

/**
 * Cuts and hashes a text from `start`, until it ends or `chunks` is full, and returns how many
 * numbers were written. Most of a count's time is spent here, so the loop is kept small and plain.
 */
export function cutChunks(text: string, start: number, steps: Steps, chunks: Chunks): number {
  const { length } = text;
  const kinds = KINDS;
  let filled = 0;
  for (let at = start; at < length && filled < chunks.length; ) {
    // The hash of the chunk so far, and of that less its last character.
    let low = SEED;
    let high = SEED;
    let lowBehind = SEED;
    let highBehind = SEED;
    let step = 0;
    for (; at < length; at++) {
      const code = text.charCodeAt(at);
      step = steps[(step >> 2) + (kinds[code] as number)] as number;
      if (step & 3) break;
      lowBehind = low;
      highBehind = high;
      low = mixLow(low, code);
      high = mixHigh(high, low);
    }
    const isBehind = (step & 3) === CUT_BEHIND;
    if (isBehind) at--;
    chunks[filled++] = at;
    chunks[filled++] = isBehind ? lowBehind : low;
    chunks[filled++] = isBehind ? highBehind : high;
  }
  return filled;
}

/** Hashes a whole text as one chunk. */
export function oneChunk(text: string, chunks: Chunks): void {
  let low = SEED;
  let high = SEED;
  for (let at = 0; at < text.length; at++) {
    low = mixLow(low, text.charCodeAt(at));
    high = mixHigh(high, low);
  }
  chunks[0] = text.length;
  chunks[1] = low;
  chunks[2] = high;
}
