import type { FlatContent } from "../content/flat-content.js";
import type { ChosenRules } from "../rules/choose-rules.js";
import type { Count } from "../rules/rules.js";
import { sampleIfHuge } from "../text/sample.js";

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

/** One kind of content: how to tell whether it has changed, and how to count it if it has. */
export interface Countable<Content> {
  /** Writes everything that the count depends on, starting with a mark of the kind. */
  record(content: Content, flat: FlatContent): void;
  count(content: Content, sum: CostSum): void;
}

/** Adds up the cost of one piece of content, and notes how certain it is. */
export class CostSum {
  tokens = 0;
  reasoningTokens = 0;
  certainty: Certainty = Certainty.exact;

  constructor(readonly rules: ChosenRules) {}

  readonly count: Count = (text) => {
    if (text === "") return 0;
    const { countText } = this.rules;
    const { tokens, exact } = sampleIfHuge(text, countText) ?? countText(text);
    if (!exact) this.doubt(Certainty.estimated);
    return tokens;
  };

  doubt(certainty: Certainty): void {
    if (certainty > this.certainty) this.certainty = certainty;
  }

  toCost(hash: number): Cost {
    const [tokens, reasoningTokens] = [Math.round(this.tokens), Math.round(this.reasoningTokens)];
    return { hash, tokens, reasoningTokens, certainty: this.certainty };
  }
}
