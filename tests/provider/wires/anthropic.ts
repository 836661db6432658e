import {
  type Answer,
  halves,
  joinText,
  type Message,
  message,
  namedEvent,
  type Refusal,
  refuseIf,
  type Wire,
} from "./wire.js";

export const anthropic: Wire = {
  name: "anthropic",
  route: /\/messages$/,
  read(body) {
    refuseIf(!body.model, "model: Field required");
    refuseIf(!body.max_tokens, "max_tokens: Field required");
    refuseIf(!body.messages?.length, "messages: at least one message is required");
    refuseIf(
      body.thinking?.budget_tokens >= body.max_tokens,
      "`max_tokens` must be greater than `thinking.budget_tokens`.",
    );
    refuseIf(
      body.tool_choice && !body.tools?.length,
      "`tool_choice` may only be specified while providing tools",
    );
    const turns = mergeNeighbours(body.messages);
    checkTurns(turns);
    const marks = [body.system, body.tools, ...turns.map((turn) => turn.blocks)]
      .flat()
      .filter((block) => block?.cache_control).length;
    refuseIf(
      marks > 4,
      `A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`,
    );
    return {
      model: body.model,
      stream: body.stream === true,
      system: joinText(body.system),
      tools: body.tools ?? [],
      messages: turns.map(readTurn),
      maxOutputTokens: body.max_tokens,
    };
  },
  overflow: (used, limit) => `prompt is too long: ${used} tokens > ${limit} maximum`,
  errorBody,
  errorEvents: (refusal) => [namedEvent({ type: "ping" }), namedEvent(errorBody(refusal))],
  answer: writeMessage,
  events(answer) {
    const { content, stop_reason, usage, ...head } = writeMessage(answer);
    return [
      {
        type: "message_start",
        message: { ...head, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
      },
      { type: "ping" },
      ...content.flatMap(blockEvents),
      {
        type: "message_delta",
        delta: { stop_reason, stop_sequence: null },
        usage: { output_tokens: usage.output_tokens },
      },
      { type: "message_stop" },
    ].map(namedEvent);
  },
};

function errorBody({ message, kind }: Refusal) {
  const type = kind === "key" ? "authentication_error" : "invalid_request_error";
  return { type: "error", error: { type, message } };
}

function mergeNeighbours(messages) {
  const turns = [];
  for (const [at, { role, content }] of messages.entries()) {
    refuseIf(role !== "user" && role !== "assistant", `messages: Unexpected role "${role}".`);
    refuseIf(!content.length, `messages.${at}: all messages must have non-empty content`);
    const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
    refuseIf(
      blocks.some((block) => block.type === "text" && !block.text.trim()),
      "messages: text content blocks must be non-empty",
    );
    if (turns.at(-1)?.role === role) turns.at(-1).blocks.push(...blocks);
    else turns.push({ at, role, blocks: [...blocks] });
  }
  return turns;
}

function checkTurns(turns) {
  refuseIf(turns[0].role !== "user", 'messages: first message must use the "user" role');
  let open = new Set();
  const requireAnswers = (at: number) =>
    refuseIf(
      open.size > 0,
      `messages.${at}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...open].join(", ")}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`,
    );
  for (const { at, blocks } of turns) {
    for (const [place, block] of blocks.entries()) {
      if (block.type !== "tool_result") requireAnswers(at - 1);
      else {
        refuseIf(
          !open.delete(block.tool_use_id),
          `messages.${at}.content.${place}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${block.tool_use_id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`,
        );
      }
    }
    requireAnswers(at - 1);
    open = new Set(ofType(blocks, "tool_use").map((block) => block.id));
  }
  requireAnswers(turns.at(-1).at);
}

const ofType = (blocks, type: string) => blocks.filter((block) => block.type === type);

function readTurn({ role, blocks }): Message {
  return message(role, {
    text: joinText(blocks),
    calls: ofType(blocks, "tool_use").map(({ id, name, input }) => ({
      id,
      name,
      input: JSON.stringify(input),
    })),
    results: ofType(blocks, "tool_result").map((block) => ({
      id: block.tool_use_id,
      text: joinText(block.content),
    })),
  });
}

function writeMessage(answer: Answer) {
  const { id, model, text, calls, truncated, inputTokens, outputTokens } = answer;
  const ending = calls.length > 0 ? "tool_use" : "end_turn";
  // Part of the input is reported as cached, so that a reader which forgets to add it is wrong.
  const cached = Math.floor(inputTokens / 2);
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content: [
      ...(text ? [{ type: "text", text }] : []),
      ...calls.map((call) => ({ type: "tool_use", ...call })),
    ],
    stop_reason: answer.finishReason ?? (truncated ? "max_tokens" : ending),
    stop_sequence: null,
    usage: {
      input_tokens: inputTokens - cached,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: 0,
      output_tokens: outputTokens,
    },
  };
}

function blockEvents(block, index: number) {
  const [empty, deltas] =
    block.type === "text"
      ? [{ text: "" }, halves(block.text).map((text) => ({ type: "text_delta", text }))]
      : [{ input: {} }, [{ type: "input_json_delta", partial_json: JSON.stringify(block.input) }]];
  return [
    { type: "content_block_start", index, content_block: { ...block, ...empty } },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
}
