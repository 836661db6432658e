import type Anthropic from "@anthropic-ai/sdk";
import { repair } from "@elbowroom/messages";
import type { GenerateContentParameters } from "@google/genai";
import type { BaseMessage } from "@langchain/core/messages";
import type { ModelMessage } from "ai";
import type OpenAI from "openai";
import { expectTypeOf } from "vitest";

declare const anthropic: Anthropic.MessageParam[];
declare const chat: OpenAI.ChatCompletionCreateParams;
declare const responses: OpenAI.Responses.ResponseCreateParams;
declare const gemini: GenerateContentParameters;
declare const aiSdk: ModelMessage[];
declare const langchain: BaseMessage[];

expectTypeOf(repair(anthropic).request).toEqualTypeOf(anthropic);
expectTypeOf(repair(chat).request).toEqualTypeOf(chat);
expectTypeOf(repair(responses).request).toEqualTypeOf(responses);
expectTypeOf(repair(gemini).request).toEqualTypeOf(gemini);
expectTypeOf(repair(aiSdk).request).toEqualTypeOf(aiSdk);
expectTypeOf(repair(langchain).request).toEqualTypeOf(langchain);

// @ts-expect-error no such format
repair(chat, { format: "openai" });
