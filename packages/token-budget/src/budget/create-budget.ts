import type { FormatName } from "@elbowroom/messages";
import { type Conversation, readConversation } from "@elbowroom/messages/entries";
import { LRUCache } from "lru-cache";
import { forgetCopies } from "../count/cost-cache.js";
import { type CountOptions, checkCountOptions } from "../count/count-options.js";
import { countTextBy } from "../count/count-text.js";
import { Tally, type TokenCount } from "../count/tally.js";
import { includesServerWork, readUsage } from "../provider/read-usage.js";
import { chooseRules } from "../rules/choose-rules.js";
import { forgetPieces } from "../text/text-counter.js";
import { Calibration, MAX_REMEMBERED } from "./calibration.js";
import { type LimitOptions, resolveLimits } from "./input-limit.js";
import { UsageCheck, type UsageVerdict } from "./usage-check.js";

/** A known `model`, a `contextWindow` or `maxInputTokens` is needed; the rest is optional. */
export interface BudgetOptions extends LimitOptions, Omit<CountOptions, "model"> {}

/** How full the input is. */
export interface Measurement {
  /** The request's tokens, tool schemas included. */
  readonly used: number;
  /** The most that this request may take, given its own output limit. */
  readonly limit: number;
  /** `used` over `limit`. The request fits if it is at most 1. */
  readonly ratio: number;
}

interface RequestOptions {
  readonly format?: FormatName | undefined;
  /** A tenant. What is observed in one scope corrects no count in another. */
  readonly scope?: string | undefined;
  /** What `readConversation` has just made of this request, which spares reading it again. */
  readonly conversation?: Conversation | undefined;
}

/** Says how big requests are and may be. One budget serves any number of conversations. */
export interface Budget {
  /** The input limit of a request that sets no output limit of its own. */
  readonly limit: number;
  /** Undefined where only `maxInputTokens` is known. */
  readonly contextWindow: number | undefined;
  /** Measures a request against its limit. It is cheap enough to call on every step. */
  measure(request: unknown, options?: RequestOptions): Measurement;
  /** As `countTokens`, corrected by the usage observed so far. */
  count(request: unknown, options?: RequestOptions): TokenCount;
  /** As `countText`, scaled by the ratio learnt for the model. A text beyond any window is sampled. */
  countText(text: string, options?: Pick<RequestOptions, "scope">): number;
  /**
   * Learns from the usage that a provider reported for `request`, exactly as it was sent. It takes
   * what `readUsage` takes, and ignores usage that is missing, too low or includes server-side work.
   */
  observe(request: unknown, usage: unknown, options?: RequestOptions): void;
  /**
   * Gives what takes the usage of `request`, as it is about to be sent, for a caller that retries
   * an overflow. A count that is too low then costs only a refusal, so odd figures are doubted.
   */
  observerFor(
    request: unknown,
    options?: RequestOptions,
  ): (usage: unknown) => UsageVerdict | undefined;
  /** Forgets all that was observed in a scope, and the text that counting has remembered. */
  forget(scope: string): void;
}

/** OpenAI adds what its hosted tools read to the input tokens, and the usage does not say so. */
const HOSTED_TOOL = /search|code_interpreter|image_generation|mcp/;
const HOSTED_TOOL_TOLERANCE = 1.1;
/** A scope's empty tables take about as much memory as this many reports. */
const SCOPE_WEIGHT = 5;

/** Makes a budget. Throws UNKNOWN_MODEL if nothing gives a size, and INVALID_INPUT for bad options. */
export function createBudget(options: BudgetOptions = {}): Budget {
  checkCountOptions(options);
  const { model, format, tokenizer } = options;
  const { contextWindow, limitFor } = resolveLimits(options);
  const scopes = new LRUCache<string, { calibration: Calibration; check: UsageCheck }>({
    maxSize: 3 * MAX_REMEMBERED,
    sizeCalculation: ({ calibration, check }) =>
      SCOPE_WEIGHT + Math.max(calibration.size, check.size),
  });
  const correct = (tally: Tally, given: RequestOptions | undefined) =>
    scopes.get(given?.scope ?? "")?.calibration.correct(tally) ?? tally.count.total;
  // Only the latest: the young generation's collector keeps whatever a WeakMap's values hold.
  let measured = new WeakMap<object, Tally>();
  // A text names no model, so it is taken to be for that of the latest request.
  let textRules = chooseRules(model, format, tokenizer);

  function tallyOf(request: unknown, given: RequestOptions | undefined): Tally {
    const read = given?.conversation;
    // A repair leaves entries that point into the request as it was before.
    const isUsable = read && read.request === request && read.entries === read.originalEntries;
    const tally = new Tally(
      isUsable ? read : readConversation(request, { format: given?.format ?? format }),
      { model, tokenizer },
    );
    if (model === undefined) textRules = tally.rules;
    return tally;
  }

  function learn(tally: Tally, usage: unknown, given: RequestOptions | undefined, doubts: boolean) {
    const read = readUsage(usage);
    if (!read?.inputTokens || includesServerWork(usage)) return undefined;
    const { conversation, settings } = tally;
    const mayHideWork =
      conversation.format !== "anthropic" &&
      conversation.format !== "gemini" &&
      settings.tools.some((tool) => tool.builtIn && HOSTED_TOOL.test(tool.builtIn));
    const expected = correct(tally, given);
    if (mayHideWork && read.inputTokens > expected * HOSTED_TOOL_TOLERANCE) return undefined;

    const scope = given?.scope ?? "";
    const { calibration = new Calibration(), check = new UsageCheck() } = scopes.get(scope) ?? {};
    const expectation = { expected, limit: limitFor(settings.maxOutputTokens), contextWindow };
    const verdict = doubts ? check.judge(tally, read, expectation) : check.confirm(tally, read);
    if (verdict.inputTokens) calibration.learn(tally, verdict.inputTokens);
    // Set anew, so that its size is taken again.
    scopes.set(scope, { calibration, check });
    return verdict;
  }

  return {
    limit: limitFor(undefined),
    contextWindow,

    measure(request, given) {
      const tally = tallyOf(request, given);
      measured = new WeakMap([[Object(request), tally]]);
      const used = correct(tally, given);
      const limit = limitFor(tally.settings.maxOutputTokens);
      return { used, limit, ratio: used / limit };
    },

    count(request, given) {
      const tally = tallyOf(request, given);
      return scaleTo(tally.count, correct(tally, given));
    },

    countText: (text, given) =>
      Math.ceil(
        countTextBy(text, textRules, true) *
          (scopes.get(given?.scope ?? "")?.calibration.modelRatio(textRules.modelId, 1) ?? 1),
      ),

    observe(request, usage, given) {
      if (readUsage(usage)) learn(tallyOf(request, given), usage, given, false);
    },

    observerFor(request, given) {
      const tally = measured.get(Object(request)) ?? tallyOf(request, given);
      return (usage) => learn(tally, usage, given, !tally.conversation.heldByProvider);
    },

    forget(scope) {
      scopes.delete(scope);
      // These are not filed by scope, so all go. Other tenants lose a little time, and no count.
      forgetCopies();
      forgetPieces();
    },
  };
}

/** Spreads a corrected total over the parts, so that they still add up. */
function scaleTo(count: TokenCount, total: number): TokenCount {
  if (total === count.total || count.total === 0) return count;
  let before = 0;
  let after = 0;
  const scale = (tokens: number) => {
    before += tokens;
    const share = Math.round((before * total) / count.total) - after;
    after += share;
    return share;
  };
  const [system, tools] = [scale(count.system), scale(count.tools)];
  return { total, exact: false, system, tools, messages: count.messages.map(scale) };
}
