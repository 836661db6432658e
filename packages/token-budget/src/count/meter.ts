import { Certainty, type Cost } from "../cache/cost.js";
import { CostCache } from "../cache/cost-cache.js";
import { FlatContent } from "../cache/flat-content.js";
import type { ChosenRules } from "../rules/choose-rules.js";
import type { Count } from "../rules/rules.js";
import { sampleIfHuge } from "../text/sample.js";

/** Adds up the cost of one piece of content, and notes how certain it is. */
export class Meter {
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
}

/** One kind of content: how to tell whether it has changed, and how to count it if it has. */
export interface Countable<Content> {
  /** Writes everything that the count depends on, starting with a mark of the kind. */
  record(content: Content, flat: FlatContent): void;
  count(content: Content, meter: Meter): void;
}

const flat = new FlatContent();
let cache: CostCache | undefined;

/** The cost of `content`, counted only if it is new. `owner` is the caller's object that holds it. */
export function costOf<Content>(
  kind: Countable<Content>,
  content: Content,
  owner: unknown,
  rules: ChosenRules,
): Cost {
  cache ??= new CostCache();
  try {
    flat.add(rules.id);
    kind.record(content, flat);
    return cache.find(flat, typeof owner === "object" && owner ? owner : undefined, (hash) => {
      const meter = new Meter(rules);
      kind.count(content, meter);
      return {
        hash,
        tokens: Math.round(meter.tokens),
        reasoningTokens: Math.round(meter.reasoningTokens),
        certainty: meter.certainty,
      };
    });
  } finally {
    flat.clear();
  }
}
