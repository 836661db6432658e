import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { Shapes } from "./provider.js";

export const openAiShapes: Shapes = {
  format: "openai-chat",

  emptyRequest: ({ model, system, tools }) => ({
    model,
    tools: tools.map(({ name, description, inputSchema }) => ({
      type: "function",
      function: { name, description, parameters: inputSchema },
    })),
    messages: [{ role: "system", content: system }],
  }),

  toolResult: (call, result) => ({ role: "tool", tool_call_id: call.id, content: result.text }),

  unansweredCalls(history) {
    const messages = history as readonly ChatCompletionMessageParam[];
    const at = messages.findLastIndex((message) => message.role !== "tool");
    const reply = messages[at];
    if (reply?.role !== "assistant") return [];
    const answered = messages
      .slice(at + 1)
      .map((result) => result.role === "tool" && result.tool_call_id);
    return (reply.tool_calls ?? []).map((call) => call.id).filter((id) => !answered.includes(id));
  },
};
