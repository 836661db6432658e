/** How far a count can be trusted. */
export const Certainty = {
  exact: 0,
  /** Visible text, under rules that are close to the provider's. */
  estimated: 1,
  /** Media or hidden content, which says nothing about how the provider counts text. */
  guessed: 2,
} as const;
export type Certainty = (typeof Certainty)[keyof typeof Certainty];

/** What one entry, tool or text costs. */
export interface Cost {
  /** Identifies the content and the rules it was counted by. */
  readonly hash: number;
  readonly tokens: number;
  /** Further tokens, charged only while the provider re-reads this entry's reasoning. */
  readonly reasoningTokens: number;
  readonly certainty: Certainty;
}

const WAYS = 8;
const SLOTS = 1 << 19;

/** Costs by hash, in fixed memory. A full set of slots gives one up at random. */
export class CostTable {
  private readonly hashes = new Float64Array(SLOTS);
  private readonly tokens = new Uint32Array(SLOTS);
  /** Reasoning tokens, with the certainty in the two lowest bits. */
  private readonly details = new Uint32Array(SLOTS);

  get(hash: number): Cost | undefined {
    const slot = this.find(hash, hash);
    if (slot < 0) return undefined;
    const details = this.details[slot] as number;
    return {
      hash,
      tokens: this.tokens[slot] as number,
      reasoningTokens: details >>> 2,
      certainty: (details & 3) as Certainty,
    };
  }

  add(cost: Cost): void {
    const free = this.find(cost.hash, 0);
    const slot = free >= 0 ? free : firstSlot(cost.hash) + Math.floor(Math.random() * WAYS);
    this.hashes[slot] = cost.hash;
    this.tokens[slot] = cost.tokens;
    this.details[slot] = (cost.reasoningTokens << 2) | cost.certainty;
  }

  private find(hash: number, held: number): number {
    const first = firstSlot(hash);
    for (let slot = first; slot < first + WAYS; slot++) if (this.hashes[slot] === held) return slot;
    return -1;
  }
}

function firstSlot(hash: number): number {
  return hash & (SLOTS - WAYS);
}
