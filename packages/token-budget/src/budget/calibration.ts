import { LRUCache } from "lru-cache";
import type { Tally } from "../count/tally.js";
import { exchangeMark, openingMark, prefixHashes } from "./conversation-marks.js";

/** Reported and estimated tokens over the stretches of a conversation that were plain text. */
interface TokenRatio {
  readonly reported: number;
  readonly estimated: number;
}

/** What the provider reported for one request, beside our own figures for it. */
interface Anchor {
  readonly reported: number;
  readonly estimated: number;
  readonly guessed: number;
  readonly evidence: TokenRatio;
  /** How many reports came before it. */
  readonly serial: number;
}

const NO_EVIDENCE: TokenRatio = { reported: 0, estimated: 0 };
/** Several steps of each of a thousand live conversations. */
export const MAX_REMEMBERED = 10_000;
/** A file given by its URL can hide this many tokens from us. No request hides more. */
const MOST_HIDDEN_TOKENS = 2_000_000;
/** A report this far below the last, and not for a shorter request, shows that one was wrong. */
const CONTRADICTING_SHARE = 0.85;
/** Tokenizers differ by less than this. Beyond it, input was cut off or hidden from us. */
const RATIOS = { least: 0.6, most: 2 };
/** Framing is a large share of a small count, so a ratio from this many tokens gets half weight. */
const HALF_WEIGHT_TOKENS = 500;
const FRAMING_SLACK_TOKENS = 30;
/** A ratio passes to new conversations once this many show it; their median is taken. */
const CONVERSATIONS = { least: 3, most: 9 };

function ratioOf({ reported, estimated }: TokenRatio): number {
  if (estimated <= 0) return 1;
  const prior = HALF_WEIGHT_TOKENS ** 2 / estimated;
  return (reported + prior) / (estimated + prior);
}

/** Bounded by size, since `max` would set aside all its memory at once. */
export function remembered<Value extends object | number>(): LRUCache<number, Value> {
  return new LRUCache({ maxSize: MAX_REMEMBERED, sizeCalculation: () => 1 });
}

/**
 * Corrects estimates by what providers reported. A report anchors only requests that begin with the
 * very request it was for. Its ratio also follows that conversation through edits and compactions.
 */
export class Calibration {
  private readonly anchors = remembered<Anchor>();
  /** By the marks that a conversation can be recognised by once its prefix has changed. */
  private readonly evidence = remembered<TokenRatio>();
  /** For each model, the ratios of its latest conversations. */
  private readonly ratios = remembered<Map<number, number>>();
  /** Each conversation's last report, and the last one that showed earlier ones to be too high. */
  private readonly latest = remembered<{ anchor: Anchor; contradictedAt: number }>();
  private reports = 0;

  /** How many reports it holds. */
  get size(): number {
    return this.anchors.size;
  }

  /** The request's size, in the light of all that was observed. */
  correct(tally: Tally): number {
    const { total } = tally.count;
    if (this.reports === 0) return total;
    const anchor = this.findAnchor(tally);
    const evidence = anchor?.evidence ?? this.findEvidence(tally);
    const ratio = evidence?.estimated
      ? ratioOf(evidence)
      : this.modelRatio(tally.rules.modelId, CONVERSATIONS.least);
    const guessed = tally.guessedTokens - (anchor?.guessed ?? 0);
    const text = total - (anchor?.estimated ?? 0) - guessed;
    return Math.max(0, Math.ceil((anchor?.reported ?? 0) + guessed + text * ratio));
  }

  /** Reported over estimated tokens for a model, if at least this many conversations show one. */
  modelRatio(modelId: number, leastConversations: number): number {
    const known = this.ratios.get(modelId);
    const ratios = [...(known?.values() ?? [])].sort((a, b) => a - b);
    return ratios.length < leastConversations ? 1 : (ratios[ratios.length >> 1] ?? 1);
  }

  learn(tally: Tally, reported: number): void {
    const estimated = tally.count.total;
    const guessed = tally.guessedTokens;
    if (reported > estimated * RATIOS.most + MOST_HIDDEN_TOKENS) return;
    // A server that cuts the input silently reports too little, or stops growing with the request.
    if (reported + FRAMING_SLACK_TOKENS < (estimated - guessed) * RATIOS.least) return;
    const opening = openingMark(tally);
    const latest = this.latest.get(opening);
    const hasFallen = !!latest && this.contradicts(latest.anchor, tally, reported);
    const contradictedAt = hasFallen ? this.reports : (latest?.contradictedAt ?? 0);
    if (hasFallen) {
      this.latest.set(opening, { ...latest, contradictedAt });
      this.evidence.delete(opening);
    }

    const previous = this.findAnchor(tally);
    const growth = {
      reported: reported - (previous?.reported ?? 0),
      estimated: estimated - (previous?.estimated ?? 0),
    };
    const guessedGrowth = guessed - (previous?.guessed ?? 0);
    const textGrowth = growth.estimated - guessedGrowth;
    const hasStalled = growth.reported + FRAMING_SLACK_TOKENS < textGrowth * 0.25;
    if (previous && guessed === 0 && textGrowth > 0 && hasStalled) return;

    let evidence = previous?.evidence ?? this.findEvidence(tally) ?? NO_EVIDENCE;
    const ratio = growth.reported / growth.estimated;
    const isText = growth.estimated > 0 && Math.abs(guessedGrowth) <= growth.estimated / 4;
    if (isText && ratio >= RATIOS.least && ratio <= RATIOS.most) {
      // A whole request speaks for itself; only growth adds to what came before.
      const base = previous ? evidence : NO_EVIDENCE;
      evidence = {
        reported: base.reported + growth.reported,
        estimated: base.estimated + growth.estimated,
      };
    }

    const anchor = { reported, estimated, guessed, evidence, serial: this.reports++ };
    const prefix = prefixHashes(tally).at(-1);
    if (prefix !== undefined) this.anchors.set(prefix, anchor);
    this.latest.set(opening, { anchor, contradictedAt });
    this.evidence.set(opening, evidence);
    const last = tally.entryHashes.length - 1;
    if (last >= 1) this.evidence.set(exchangeMark(tally, last), evidence);
    if (evidence.estimated > 0) this.noteRatio(tally.rules.modelId, opening, ratioOf(evidence));
  }

  /** A longer request's ratio may fall honestly, as a fixed overhead thins out. Its total may not. */
  private contradicts(last: Anchor, tally: Tally, reported: number): boolean {
    const scale = this.findAnchor(tally) === last ? 1 : tally.count.total / last.estimated;
    return reported < last.reported * scale * CONTRADICTING_SHARE;
  }

  private noteRatio(model: number, conversation: number, ratio: number): void {
    const ratios = this.ratios.get(model) ?? new Map<number, number>();
    ratios.delete(conversation);
    ratios.set(conversation, ratio);
    if (ratios.size > CONVERSATIONS.most) ratios.delete(ratios.keys().next().value as number);
    this.ratios.set(model, ratios);
  }

  /** The anchor of the longest observed request that this one begins with, unless it is disproved. */
  private findAnchor(tally: Tally): Anchor | undefined {
    const contradictedAt = this.latest.get(openingMark(tally))?.contradictedAt ?? 0;
    const prefixes = prefixHashes(tally);
    for (let at = prefixes.length - 1; at >= 0; at--) {
      const anchor = this.anchors.get(prefixes[at] as number);
      if (!anchor) continue;
      const isHigh = anchor.reported * CONTRADICTING_SHARE > anchor.estimated;
      if (anchor.serial >= contradictedAt || !isHigh) return anchor;
    }
    return undefined;
  }

  private findEvidence(tally: Tally): TokenRatio | undefined {
    const opening = openingMark(tally);
    // What is filed under an exchange may come from the report that was wrong.
    if (this.latest.get(opening)?.contradictedAt) return this.evidence.get(opening);
    for (let at = tally.entryHashes.length - 1; at >= 1; at--) {
      const evidence = this.evidence.get(exchangeMark(tally, at));
      if (evidence) return evidence;
    }
    return this.evidence.get(opening);
  }
}
