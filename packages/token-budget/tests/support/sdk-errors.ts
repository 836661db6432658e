// What each SDK throws when a provider answers with this status and body.
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { generateText } from "ai";
import OpenAI from "openai";

const clientOptions = (status: number, body: unknown) => ({
  apiKey: "none",
  maxRetries: 0,
  fetch: async () =>
    Response.json(typeof body === "string" ? { error: { message: body } } : body, {
      status: Math.max(400, status),
    }),
});
// Errors carry their request, and its words must not be taken for the provider's.
const messages = [
  { role: "user" as const, content: "Why do I see 'prompt is too long: 9 tokens > 8'?" },
];
const request = { model: "house-model", max_tokens: 10, messages };

export const THROWERS = [
  (options) => new OpenAI(options).chat.completions.create(request),
  (options) => new Anthropic(options).messages.create(request),
  (options) =>
    generateText({ model: createOpenAI(options).chat("gpt-4o"), messages, maxRetries: 0 }),
].map(
  (call) => (status: number, body: unknown) =>
    call(clientOptions(status, body)).catch((error) => error),
);
