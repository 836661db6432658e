import {
  type Answer,
  dataEvent,
  halves,
  joinText,
  type Message,
  message,
  type Refusal,
  refuseIf,
  type Wire,
} from "./wire.js";

export const openaiChat: Wire = {
  name: "openai-chat",
  route: /\/chat\/completions$/,
  read(body) {
    refuseIf(!body.model, "you must provide a model parameter");
    refuseIf(!body.messages?.length, "Invalid 'messages': empty array.");
    refuseIf(
      body.stream_options && !body.stream,
      "The 'stream_options' parameter is only allowed when 'stream' is enabled.",
    );
    for (const name of ["tool_choice", "parallel_tool_calls"]) {
      refuseIf(
        body[name] !== undefined && !body.tools?.length,
        `Invalid value for '${name}': '${name}' is only allowed when 'tools' are specified.`,
      );
    }
    refuseIf(
      body.max_tokens && body.max_completion_tokens,
      "Setting 'max_tokens' and 'max_completion_tokens' at the same time is not supported.",
    );
    refuseIf(
      body.max_tokens && /^(gpt-5|o\d)/.test(body.model),
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    );
    refuseIf(
      (body.temperature ?? 1) !== 1 && /^(gpt-5(?!\.)|o\d)/.test(body.model),
      "Unsupported value: 'temperature' does not support that value with this model.",
    );
    const isSystem = ({ role }) => role === "system" || role === "developer";
    checkPairs(body.messages);
    return {
      model: body.model,
      stream: body.stream === true,
      system: body.messages
        .filter(isSystem)
        .map(({ content }) => joinText(content))
        .join("\n"),
      tools: body.tools ?? [],
      messages: body.messages.filter((native) => !isSystem(native)).map(readMessage),
      maxOutputTokens: body.max_completion_tokens ?? body.max_tokens,
    };
  },
  overflow: (used, limit) =>
    `This model's maximum context length is ${limit} tokens. However, your messages resulted in ${used} tokens. Please reduce the length of the messages.`,
  errorBody: openaiError,
  errorEvents: (refusal) => [dataEvent(openaiError(refusal))],
  answer: (answer) => ({
    ...envelope(answer, "chat.completion"),
    choices: [
      {
        index: 0,
        message: {
          role: "assistant",
          content: answer.text || (answer.calls.length > 0 ? null : ""),
          ...(answer.calls.length > 0 && { tool_calls: answer.calls.map(writeCall) }),
        },
        finish_reason: finishReason(answer),
      },
    ],
    usage: usage(answer),
  }),
  events(answer, body) {
    const head = envelope(answer, "chat.completion.chunk");
    const chunk = (delta, finish_reason = null) =>
      dataEvent({ ...head, choices: [{ index: 0, delta, finish_reason }] });
    return [
      chunk({ role: "assistant", content: "" }),
      ...halves(answer.text).map((content) => chunk({ content })),
      ...answer.calls.map((call, index) => chunk({ tool_calls: [{ index, ...writeCall(call) }] })),
      chunk({}, finishReason(answer)),
      ...(body.stream_options?.include_usage
        ? [dataEvent({ ...head, choices: [], usage: usage(answer) })]
        : []),
      "data: [DONE]\n\n",
    ];
  },
};

export function openaiError({ message, kind }: Refusal) {
  const code = { overflow: "context_length_exceeded", key: "invalid_api_key", invalid: null }[kind];
  return { error: { message, type: "invalid_request_error", param: null, code } };
}

function checkPairs(messages) {
  let open = new Set();
  const requireAnswers = () =>
    refuseIf(
      open.size > 0,
      `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${[...open].join(", ")}`,
    );
  for (const native of messages) {
    if (native.role === "tool") {
      refuseIf(
        !open.delete(native.tool_call_id),
        "Invalid parameter: messages with role 'tool' must be a response to a preceeding message with 'tool_calls'.",
      );
    } else {
      requireAnswers();
      open = new Set(native.tool_calls?.map((call) => call.id));
    }
    refuseIf(
      native.content == null && !native.tool_calls?.length,
      "Invalid value for 'content': expected a string, got null.",
    );
  }
  requireAnswers();
}

function readMessage({ role, content, tool_calls = [], tool_call_id }): Message {
  const text = joinText(content);
  if (role === "tool") return message("tool", { results: [{ id: tool_call_id, text }] });
  refuseIf(role !== "user" && role !== "assistant", `Invalid value: '${role}'.`);
  const calls = (tool_calls ?? []).map(({ id, function: { name, arguments: input } }) => {
    JSON.parse(input);
    return { id, name, input };
  });
  return message(role, { text, calls });
}

const envelope = ({ id, model }: Answer, object: string) => ({
  id: `chatcmpl-${id}`,
  object,
  created: 1,
  model,
});

const writeCall = ({ id, name, input }) => ({
  id,
  type: "function",
  function: { name, arguments: JSON.stringify(input) },
});

function finishReason({ truncated, calls, finishReason }: Answer) {
  if (finishReason) return finishReason;
  if (truncated) return "length";
  return calls.length > 0 ? "tool_calls" : "stop";
}

const usage = ({ inputTokens, outputTokens }: Answer) => ({
  prompt_tokens: inputTokens,
  completion_tokens: outputTokens,
  total_tokens: inputTokens + outputTokens,
});
