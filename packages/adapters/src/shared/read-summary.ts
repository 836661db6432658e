import type { SummaryReply } from "@elbowroom/background-summarizer";
import type { FormatName } from "@elbowroom/messages";
import { readReply } from "@elbowroom/messages/entries";

/** A model's reply as the compactor judges it. Gemini and Responses end a tool call as any reply. */
export function readSummary(format: FormatName, reply: unknown): SummaryReply {
  const { text, usage, finishReason, calledTool } = readReply(format, reply);
  return { text, usage, finishReason: calledTool ? "tool_calls" : finishReason };
}
