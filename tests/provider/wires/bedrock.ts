import { EventStreamCodec } from "@smithy/eventstream-codec";
import {
  type Answer,
  halves,
  joinText,
  type Message,
  message,
  refuseIf,
  type Wire,
} from "./wire.js";

const ROUTE = /\/model\/([^/]+)\/converse(-stream)?$/;
const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);

export const bedrock: Wire = {
  name: "bedrock-converse",
  route: ROUTE,
  read(body, url) {
    const [, model, streams] = ROUTE.exec(url.pathname);
    const unknown = ["stream", "model", "modelId"].find((name) => name in body);
    refuseIf(unknown, `Malformed input request: extraneous key [${unknown}] is not permitted`);
    const messages: Message[] = body.messages.map(readMessage);
    checkTurns(messages);
    refuseIf(
      !body.toolConfig && messages.some(({ calls }) => calls.length > 0),
      "The toolConfig field must be defined when using toolUse and toolResult content blocks.",
    );
    return {
      model: decodeURIComponent(model),
      stream: Boolean(streams),
      system: joinText(body.system),
      tools: body.toolConfig?.tools ?? [],
      messages,
      maxOutputTokens: body.inferenceConfig?.maxTokens,
    };
  },
  overflow: () => "Input is too long for requested model.",
  errorBody: ({ message }) => ({ message }),
  errorHeaders: { "x-amzn-errortype": "ValidationException" },
  streamType: "application/vnd.amazon.eventstream",
  errorEvents: ({ message }) => [awsFrame("validationException", { message }, "exception")],
  answer: (answer) => ({
    output: {
      message: {
        role: "assistant",
        content: [
          ...(answer.text ? [{ text: answer.text }] : []),
          ...answer.calls.map(({ id, ...call }) => ({ toolUse: { toolUseId: id, ...call } })),
        ],
      },
    },
    stopReason: stopReason(answer),
    usage: usage(answer),
  }),
  events: (answer) => [
    awsFrame("messageStart", { role: "assistant" }),
    ...halves(answer.text).map((text) =>
      awsFrame("contentBlockDelta", { contentBlockIndex: 0, delta: { text } }),
    ),
    awsFrame("contentBlockStop", { contentBlockIndex: 0 }),
    ...answer.calls.flatMap(({ id, name, input }, at) => {
      const block = { contentBlockIndex: at + 1 };
      const delta = { toolUse: { input: JSON.stringify(input) } };
      return [
        awsFrame("contentBlockStart", { ...block, start: { toolUse: { toolUseId: id, name } } }),
        awsFrame("contentBlockDelta", { ...block, delta }),
        awsFrame("contentBlockStop", block),
      ];
    }),
    awsFrame("messageStop", { stopReason: stopReason(answer) }),
    awsFrame("metadata", { usage: usage(answer), metrics: { latencyMs: 1 } }),
  ],
};

/** One frame of AWS's event stream, by AWS's own encoder. */
export function awsFrame(name: string, payload: unknown, type = "event"): Buffer {
  const text = (value: string) => ({ type: "string" as const, value });
  const headers = {
    [`:${type}-type`]: text(name),
    ":content-type": text("application/json"),
    ":message-type": text(type),
  };
  return Buffer.from(codec.encode({ headers, body: Buffer.from(JSON.stringify(payload)) }));
}

function readMessage({ role, content }, at: number): Message {
  refuseIf(!content?.length, `The content field in the Message object at messages.${at} is empty.`);
  refuseIf(
    content.some((block) => Object.keys(block).length !== 1 || block.text?.trim() === ""),
    `The text field in the ContentBlock object at messages.${at} is blank.`,
  );
  return message(role, {
    text: joinText(content),
    calls: content
      .flatMap((block) => block.toolUse ?? [])
      .map(({ toolUseId: id, name, input }) => ({ id, name, input: JSON.stringify(input) })),
    results: content
      .flatMap((block) => block.toolResult ?? [])
      .map((result) => ({ id: result.toolUseId, text: joinText(result.content) })),
  });
}

function checkTurns(messages: Message[]) {
  const ids = (list: { id: string }[] = []) =>
    list
      .map(({ id }) => id)
      .sort()
      .join();
  for (const [at, { role, results }] of messages.entries()) {
    refuseIf(
      role !== (at % 2 ? "assistant" : "user"),
      "A conversation must alternate between user and assistant roles, and start with a user message.",
    );
    refuseIf(
      ids(results) !== ids(messages[at - 1]?.calls),
      `Expected toolResult blocks at messages.${at}.content for the following Ids: ${ids(messages[at - 1]?.calls)}`,
    );
  }
}

function stopReason({ finishReason, truncated, calls }: Answer) {
  if (finishReason) return finishReason;
  if (truncated) return "max_tokens";
  return calls.length > 0 ? "tool_use" : "end_turn";
}

const usage = ({ inputTokens, outputTokens }: Answer) => ({
  inputTokens,
  outputTokens,
  totalTokens: inputTokens + outputTokens,
});
