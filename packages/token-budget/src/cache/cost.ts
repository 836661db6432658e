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
