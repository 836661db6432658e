// Every kind of block and item that the SDKs let a request hold.
import type Anthropic from "@anthropic-ai/sdk";
import type { ContentBlock, ToolResultContentBlock } from "@aws-sdk/client-bedrock-runtime";
import type { Part } from "@google/genai";
import type { ModelMessage, ToolResultPart } from "ai";
import type OpenAI from "openai";

type ItemOf<List> = List extends readonly (infer Item)[] ? Item : never;
type OneKeyOf<Owner> = { [Key in keyof Owner]-?: Required<Pick<Owner, Key>> }[keyof Owner];
type Output = ToolResultPart["output"];

export type AnthropicBlock = Anthropic.ContentBlockParam | Anthropic.Beta.BetaContentBlockParam;
export type AnthropicResultBlock = ItemOf<Anthropic.Beta.BetaToolResultBlockParam["content"]>;
export type ChatBlock = ItemOf<OpenAI.ChatCompletionMessageParam["content"]>;
export type ResponsesItem = OpenAI.Responses.ResponseInputItem;
export type ResponsesBlock = ItemOf<
  Extract<ResponsesItem, { content: unknown; type?: "message" | "agent_message" }>["content"]
>;
export type GeminiPart = OneKeyOf<Part>;
export type ConverseBlock = ContentBlock;
export type ConverseResultBlock = ToolResultContentBlock;
export type AiSdkPart = ItemOf<ModelMessage["content"]>;
export type AiSdkResultPart = ItemOf<Extract<Output, { type: "content" }>["value"]>;
