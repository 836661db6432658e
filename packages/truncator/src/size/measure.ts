import type { FormatName } from "@elbowroom/messages";
import { type Conversation, readConversation, readSettings } from "@elbowroom/messages/entries";
import { asText, check } from "@elbowroom/messages/internal";
import { checkedCounter, checkTokens } from "./check-size.js";
import { type CountText, FRAMING_TOKENS, weighEntry, weighParts } from "./weigh-entry.js";

/** What the truncator needs of a budget. `createBudget` of `@elbowroom/token-budget` makes one. */
export interface SizeBudget<Request = unknown> {
  /** The most tokens that a request may have. */
  readonly limit: number;
  /** A request's size in tokens, and its own limit if that is lower. */
  measure(
    request: Request,
    options?: { format?: FormatName },
  ): { readonly used: number; readonly limit?: number | undefined };
}

/** How big a request may be: a budget, or a number of tokens and a way to count them. */
export type Size<Request = unknown> =
  | { readonly budget: SizeBudget<Request>; readonly maxTokens?: never; readonly countText?: never }
  | { readonly maxTokens: number; readonly countText: CountText; readonly budget?: never };

/** Either kind of `Size`, ready to use on one request and its cuts. */
export interface Measure<Request> {
  readonly limit: number;
  /** The size that counts. Results are held to it, so a second cut agrees with the first. */
  sizeOf(request: Request): number;
  /** Present where sizes can be estimated by adding up pieces. */
  readonly countText?: CountText;
}

/** Checks the size options. Nothing is counted until the function that it gives is called. */
export function prepareMeasure<Request>(
  size: Size<Request>,
): (conversation: Conversation<Request>) => Measure<Request> {
  const { budget, maxTokens } = size;
  if (budget === undefined) {
    const expected = "`maxTokens` with `countText`, or a `budget`";
    check(maxTokens !== undefined, "maxTokens", expected, maxTokens);
    checkTokens("maxTokens", maxTokens);
    const countText = checkedCounter(size.countText);
    return ({ format }) => ({
      limit: maxTokens,
      countText,
      sizeOf: (request) => countConversation(readConversation(request, { format }), countText),
    });
  }
  check(maxTokens === undefined, "maxTokens", "nothing, since `budget` sets the limit", maxTokens);
  check(typeof budget?.measure === "function", "budget", "`{ limit, measure }`", budget);
  checkTokens("budget.limit", budget.limit);
  return ({ request: original, format }) => {
    const whole = budget.measure(original, { format });
    const limit = whole?.limit ?? budget.limit;
    checkTokens("budget.measure().limit", limit);
    return {
      limit: Math.min(limit, budget.limit),
      sizeOf(request) {
        const used = (request === original ? whole : budget.measure(request, { format }))?.used;
        checkTokens("budget.measure().used", used);
        return used;
      },
    };
  };
}

/** The tokens outside the list of messages. */
export function weighSettings(conversation: Conversation, count: CountText) {
  const { system, tools, responseSchema } = readSettings(conversation);
  let schemas = responseSchema === undefined ? 0 : count(asText(responseSchema));
  for (const { name, description, parameters, builtIn, native } of tools) {
    // The wrapper stands for the text that a provider puts around each definition.
    const definition = { type: "function", function: { name, description, parameters } };
    schemas += FRAMING_TOKENS + count(asText(builtIn ? native : definition));
  }
  const prompt = system.length && FRAMING_TOKENS + count("system") + weighParts(system, count);
  // The reply's opening is part of the input too.
  return { schemas, prompt, total: schemas + prompt + FRAMING_TOKENS };
}

function countConversation(conversation: Conversation, countText: CountText): number {
  let tokens = weighSettings(conversation, countText).total;
  for (const entry of conversation.entries) tokens += weighEntry(entry, countText);
  return tokens;
}
