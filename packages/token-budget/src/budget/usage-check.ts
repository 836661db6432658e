import { asText, fields } from "@elbowroom/messages/internal";
import { Hash } from "../content/hash.js";
import type { Tally } from "../count/tally.js";
import type { Usage } from "../provider/read-usage.js";
import { remembered } from "./calibration.js";
import { openingMark } from "./conversation-marks.js";

/** What a budget made of a provider's count. `inputTokens` is the figure that it learnt from. */
export type UsageVerdict =
  | { readonly kind: "believed"; readonly inputTokens: number }
  /** Far above the estimate, as when a gateway counts everything twice. */
  | { readonly kind: "inflated"; readonly inputTokens?: number }
  /** The count has stopped growing with the request: the server cuts each prompt, and says nothing. */
  | { readonly kind: "cut"; readonly contextWindow: number; readonly inputTokens?: undefined };

interface Expectation {
  /** The estimate, corrected by earlier reports. */
  expected: number;
  limit: number;
  contextWindow: number | undefined;
}

/** A request's size, as the provider and as we count it. */
interface Figures {
  reported: number;
  estimated: number;
  /** The estimate without media and reasoning, which a server may rightly leave out. */
  text: number;
}

/** The last count that grew with its request, and how many since have not. */
interface Growth {
  grown: Figures;
  stalls: number;
}

interface LastReport extends Figures, Growth {
  isInflated: boolean;
  /** A refusal, or a surplus that holds steady, has shown that high counts are true. */
  isProven: boolean;
}

/** Tokenizers seldom differ by more than the first. Up to the second, it is a count made twice. */
const DOUBLED = { from: 1.5, to: 2.5 };
/** A corrected estimate is within this factor of the truth. */
const TOLERANCE = 1.1;
/** No server's default window is smaller, and smaller figures are often placeholders. */
const LEAST_WINDOW = 2_048;
/** Less growth than this may be lost in the framing. */
const LEAST_GROWTH_TOKENS = 50;
/** A count that grows by less than this share of the text has stalled. */
const STALLED_SHARE = 0.25;
/** A figure below this share of another is well short of it. */
const SHORT_SHARE = 0.7;
/** A server that cuts to the token reports its window, or half of it, give or take these. */
const MARKER_TOKENS = 4;

/** Judges one scope's usage figures, each beside the last of its conversation. */
export class UsageCheck {
  readonly #last = remembered<LastReport>();
  /** The highest figure for each model. */
  readonly #mostRead = remembered<number>();

  get size(): number {
    return this.#last.size;
  }

  /** Takes a figure as true. */
  confirm(tally: Tally, { inputTokens }: Usage): UsageVerdict {
    const count = figuresOf(tally, inputTokens);
    const isProven = inputTokens > count.estimated * DOUBLED.from;
    this.#last.set(keyOf(tally), {
      ...count,
      isInflated: false,
      isProven,
      grown: count,
      stalls: 0,
    });
    return { kind: "believed", inputTokens };
  }

  judge(tally: Tally, usage: Usage, expectation: Expectation): UsageVerdict {
    const count = figuresOf(tally, withCacheOnce(usage, expectation.expected));
    const { reported, estimated } = count;
    const last = this.#last.get(keyOf(tally));
    const isHigh = reported > estimated * DOUBLED.from;
    const isProven = isHigh && !!last && isProvenBy(last, count, expectation);
    const isConstant = last?.reported === reported && last.estimated !== estimated;
    const isInflated =
      reported > (expectation.contextWindow ?? Infinity) ||
      (isHigh && !isProven) ||
      (isConstant && last.isInflated);
    const growth =
      last && !last.isInflated ? growthSince(last, count) : { grown: count, stalls: 0 };
    const proof = isProven || (isInflated && !!last?.isProven);
    this.#last.set(keyOf(tally), { ...count, ...growth, isInflated, isProven: proof });

    if (isInflated) {
      const isDoubled = isHigh && reported <= estimated * DOUBLED.to;
      const inputTokens = Math.max(estimated, Math.round(reported / 2));
      return { kind: "inflated", ...(isDoubled && { inputTokens }) };
    }
    const mostRead = this.#mostRead.get(tally.rules.modelId) ?? 0;
    this.#mostRead.set(tally.rules.modelId, Math.max(mostRead, reported));
    const isFirst = !last || count.text < last.text;
    const contextWindow =
      isFirst && looksCutAlone(count, mostRead)
        ? exactWindow(reported)
        : cutWindow(reported, growth, isConstant);
    const isCut = contextWindow !== undefined && !asksForClearing(tally);
    return isCut ? { kind: "cut", contextWindow } : { kind: "believed", inputTokens: reported };
  }
}

function keyOf(tally: Tally): number {
  return new Hash().number(tally.rules.modelId).number(openingMark(tally)).value;
}

function figuresOf({ count, guessedTokens }: Tally, reported: number): Figures {
  return { reported, estimated: count.total, text: count.total - guessedTokens };
}

/** Some gateways add the cached tokens to an input that holds them already. */
function withCacheOnce(usage: Usage, expected: number): number {
  const { inputTokens, cacheReadTokens, cacheWriteTokens } = usage;
  const cached = cacheReadTokens + cacheWriteTokens;
  const once = inputTokens - cached;
  const isNearer = inputTokens > expected * TOLERANCE && expected / once < inputTokens / expected;
  return once >= cached && isNearer ? once : inputTokens;
}

/** A gateway's own prompt, or a file given by URL, adds the same to every request. */
function isProvenBy(last: LastReport, count: Figures, { expected, limit }: Expectation): boolean {
  const { reported, estimated } = count;
  const most = Math.max(expected * TOLERANCE, estimated * DOUBLED.to);
  if (last.isProven && reported <= most) return true;
  const growth = estimated - last.estimated;
  const isSteady = Math.abs(reported - last.reported - growth) <= Math.abs(growth) / 2;
  return isSteady && reported > estimated * DOUBLED.to && reported <= limit;
}

function growthSince(last: LastReport, count: Figures): Growth {
  const { grown, stalls } = last;
  const added = count.text - grown.text;
  if (count.text < last.text) return { grown: count, stalls: 0 };
  if (added < LEAST_GROWTH_TOKENS || count.text === last.text) return { grown, stalls };
  if (count.reported - grown.reported >= added * STALLED_SHARE) {
    // A server that drops whole messages reports now more, now less.
    const isStillShort = stalls > 0 && count.reported - grown.reported < added / 2;
    return { grown: count, stalls: isStillShort ? stalls : 0 };
  }
  const step = count.text - last.text;
  // If it grew since the last report, an earlier one was too high.
  if (count.reported - last.reported >= step * STALLED_SHARE) return { grown, stalls };
  return { grown, stalls: stalls + Number(looksCut(count, last)) };
}

/** Whether a count that has stalled is that of a full window. */
function looksCut({ reported, text }: Figures, last: LastReport): boolean {
  const step = text - last.text;
  const isRepeated = reported === last.reported;
  // A server that leaves cached tokens out of its count reports only what is new.
  const isOnlyNew = reported > step * SHORT_SHARE && reported < step * DOUBLED.from;
  if (exactWindow(reported)) return isRepeated || !isOnlyNew;
  const leastShare = isRepeated ? 1 / DOUBLED.to : SHORT_SHARE;
  const isNearFull = reported > last.grown.reported * leastShare && reported < text;
  return isNearFull && reported >= step * DOUBLED.from;
}

/** A first figure has nothing to stall against, so it must be short, and no higher one seen. */
function looksCutAlone({ reported, text }: Figures, mostRead: number): boolean {
  const share = reported === mostRead ? 1 / TOLERANCE : SHORT_SHARE;
  return reported < text * share && mostRead <= (exactWindow(reported) ?? 0);
}

/** The window, once enough counts have stalled. The more they look like one, the fewer it takes. */
function cutWindow(reported: number, { grown, stalls }: Growth, isRepeated: boolean) {
  const exact = exactWindow(reported);
  const most = Math.max(exact ?? reported, grown.reported);
  // Windows are powers of two, and whole messages seldom fill one.
  const rounded = 2 ** Math.ceil(Math.log2(most));
  const contextWindow = most > rounded * (7 / 8) ? rounded : most;
  const leastStalls = exact ? 1 : isRepeated || contextWindow === rounded ? 2 : 5;
  return stalls >= leastStalls && contextWindow >= LEAST_WINDOW ? contextWindow : undefined;
}

function exactWindow(reported: number): number | undefined {
  const nearest = 2 ** Math.round(Math.log2(reported));
  // Ollama keeps half of its window, and two tokens.
  const contextWindow = reported === nearest + 2 ? 2 * nearest : nearest;
  const isExact = Math.abs(reported - nearest) <= MARKER_TOKENS && contextWindow >= LEAST_WINDOW;
  return isExact ? contextWindow : undefined;
}

/** Anthropic clears old results when asked to, and then counts what is left. */
function asksForClearing({ conversation }: Tally): boolean {
  const { context_management, providerOptions, modelSettings, additionalModelRequestFields } =
    fields(conversation.request);
  const settings = [
    context_management,
    providerOptions,
    modelSettings,
    additionalModelRequestFields,
  ];
  return asText(settings).includes("clear_tool_uses");
}
