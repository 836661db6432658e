import { openaiError } from "./openai-chat.js";
import {
  type Answer,
  halves,
  joinText,
  type Message,
  message,
  namedEvent,
  refuseIf,
  type Wire,
} from "./wire.js";

export const openaiResponses: Wire = {
  name: "openai-responses",
  route: /\/responses$/,
  read(body) {
    refuseIf(!body.model, "Missing required parameter: 'model'.");
    refuseIf(!body.input?.length, "Missing required parameter: 'input'.");
    refuseIf(
      body.max_output_tokens < 16,
      "Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16.",
    );
    const items =
      typeof body.input === "string" ? [{ role: "user", content: body.input }] : body.input;
    if (!body.previous_response_id) checkItems(items);
    const isSystem = ({ role }) => role === "system" || role === "developer";
    const system = items.filter(isSystem).map(({ content }) => joinText(content));
    return {
      model: body.model,
      stream: body.stream === true,
      system: [body.instructions ?? [], system].flat().join("\n"),
      tools: body.tools ?? [],
      messages: items.filter((item) => !isSystem(item)).map(readItem),
      maxOutputTokens: body.max_output_tokens,
    };
  },
  overflow: () =>
    "Your input exceeds the context window of this model. Please adjust your input and try again.",
  errorBody: openaiError,
  errorEvents(refusal) {
    const { error } = openaiError(refusal);
    const response = { id: "resp_0", object: "response", created_at: 1, model: "", output: [] };
    return numbered([
      { type: "response.created", response: { ...response, status: "in_progress", error: null } },
      { type: "response.in_progress", response: { ...response, status: "in_progress" } },
      { type: "error", error },
      { type: "response.failed", response: { ...response, status: "failed", error } },
    ]);
  },
  answer: writeResponse,
  events(answer) {
    const done = writeResponse(answer);
    const response = { ...done, status: "in_progress", output: [], usage: null };
    return numbered([
      { type: "response.created", response },
      { type: "response.in_progress", response },
      ...done.output.flatMap(itemEvents),
      { type: `response.${done.status}`, response: done },
    ]);
  },
};

function checkItems(items) {
  const open = new Set();
  const requireAnswers = () =>
    refuseIf(open.size > 0, `No tool output found for function call ${[...open][0]}.`);
  for (const [at, item] of items.entries()) {
    if (item.type === "function_call") open.add(item.call_id);
    else if (item.type === "function_call_output") {
      refuseIf(
        !open.delete(item.call_id),
        `No tool call found for function call output with call_id ${item.call_id}.`,
      );
    } else if (item.type === "reasoning") {
      const next = items[at + 1];
      refuseIf(
        next?.type !== "function_call" && next?.role !== "assistant",
        `Item '${item.id}' of type 'reasoning' was provided without its required following item.`,
      );
    } else if (item.role === "user") {
      requireAnswers();
      const wrong = [item.content].flat().find((part) => part.type?.startsWith("input_") === false);
      refuseIf(wrong, `Invalid value: '${wrong?.type}'. Supported values are: 'input_text', …`);
    }
  }
  requireAnswers();
}

function readItem(item): Message {
  const id = item.call_id;
  if (item.type === "function_call") {
    return message("assistant", { calls: [{ id, name: item.name, input: item.arguments }] });
  }
  if (item.type === "function_call_output") {
    return message("tool", { results: [{ id, text: joinText(item.output) }] });
  }
  return message(item.role ?? "assistant", { text: joinText(item.content) });
}

function writeResponse({ id, model, text, calls, truncated, inputTokens, outputTokens }: Answer) {
  const content = [{ type: "output_text", text, annotations: [] }];
  const words = { type: "message", id: `msg_${id}`, role: "assistant", content };
  const callItems = calls.map((call) => ({
    type: "function_call",
    id: `fc_${call.id}`,
    call_id: call.id,
    name: call.name,
    arguments: JSON.stringify(call.input),
  }));
  return {
    id: `resp_${id}`,
    object: "response",
    created_at: 1,
    model,
    status: truncated ? "incomplete" : "completed",
    error: null,
    incomplete_details: truncated ? { reason: "max_output_tokens" } : null,
    output: [...(text ? [words] : []), ...callItems].map((item) => ({
      ...item,
      status: "completed",
    })),
    usage: {
      input_tokens: inputTokens,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: outputTokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: inputTokens + outputTokens,
    },
  };
}

function itemEvents(item, output_index: number) {
  const place = { item_id: item.id, output_index };
  const added = (empty) => ({
    type: "response.output_item.added",
    output_index,
    item: { ...item, ...empty, status: "in_progress" },
  });
  const done = { type: "response.output_item.done", output_index, item };
  if (item.type === "function_call") {
    return [
      added({ arguments: "" }),
      { type: "response.function_call_arguments.delta", ...place, delta: item.arguments },
      { type: "response.function_call_arguments.done", ...place, arguments: item.arguments },
      done,
    ];
  }
  const [part] = item.content;
  const at = { ...place, content_index: 0 };
  return [
    added({ content: [] }),
    { type: "response.content_part.added", ...at, part: { ...part, text: "" } },
    ...halves(part.text).map((delta) => ({ type: "response.output_text.delta", ...at, delta })),
    { type: "response.output_text.done", ...at, text: part.text },
    { type: "response.content_part.done", ...at, part },
    done,
  ];
}

const numbered = (events) =>
  events.map((event, sequence_number) => namedEvent({ ...event, sequence_number }));
