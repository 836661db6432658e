import type Anthropic from "@anthropic-ai/sdk";
import { createBudget } from "@elbowroom/token-budget";
import {
  dropOldestTurns,
  halve,
  keepLastTurns,
  maskToolResults,
  truncateToFit,
} from "@elbowroom/truncator";
import type { BaseMessage } from "@langchain/core/messages";
import type { ModelMessage } from "ai";
import type OpenAI from "openai";
import { expectTypeOf } from "vitest";

const size = { maxTokens: 100, countText: (text: string) => text.length };
const budget = createBudget({ model: "gpt-5" });

declare const anthropic: Anthropic.MessageParam[];
declare const chat: OpenAI.ChatCompletionCreateParams;
declare const responses: OpenAI.Responses.ResponseCreateParams;
declare const aiSdk: readonly ModelMessage[];
declare const langchain: BaseMessage[];

expectTypeOf(truncateToFit(anthropic, size)).toEqualTypeOf(anthropic);
expectTypeOf(truncateToFit(chat, { budget })).toEqualTypeOf(chat);
expectTypeOf(keepLastTurns(responses, 2)).toEqualTypeOf(responses);
expectTypeOf(dropOldestTurns(aiSdk, 2)).toEqualTypeOf(aiSdk);
expectTypeOf(halve(maskToolResults(langchain, { keepLast: 1 }))).toEqualTypeOf(langchain);

// `pin` gets the request's own kind of message.
halve(anthropic, {
  pin: (message) => expectTypeOf(message).toEqualTypeOf<Anthropic.MessageParam>(),
});
halve(chat, {
  pin: (message) => expectTypeOf(message).toEqualTypeOf<OpenAI.ChatCompletionMessageParam>(),
});
halve(responses, {
  pin: (item) => expectTypeOf(item).toEqualTypeOf<OpenAI.Responses.ResponseInputItem>(),
});
truncateToFit(langchain, { budget, pin: (message) => message.id === "rules" });

// @ts-expect-error a limit needs a way to count
truncateToFit(chat, { maxTokens: 100 });
// @ts-expect-error one size, not two
truncateToFit(chat, { ...size, budget });
