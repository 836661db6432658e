import {
  type Answer,
  halves,
  joinText,
  type Message,
  message,
  type Refusal,
  refuseIf,
  type Wire,
} from "./wire.js";

const ROUTE = /\/models\/([^/:]+):(generateContent|streamGenerateContent)$/;
const FIELDS =
  /^(contents|model|tools|tool_?config|system_?instruction|generation_?config|safety_?settings|cached_?content|labels|service_?tier)$/i;

export const gemini: Wire = {
  name: "gemini",
  route: ROUTE,
  read(body, url) {
    const [, model, method] = ROUTE.exec(url.pathname);
    const unknown = Object.keys(body).find((name) => !FIELDS.test(name));
    refuseIf(
      unknown,
      `Invalid JSON payload received. Unknown name "${unknown}": Cannot find field.`,
    );
    refuseIf(
      !body.contents?.length,
      "* GenerateContentRequest.contents: contents is not specified",
    );
    const messages = mergeReplies(body.contents).map(readContent);
    checkTurns(messages);
    return {
      model,
      stream: method === "streamGenerateContent",
      system: joinText(body.systemInstruction?.parts),
      tools: (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []),
      messages,
      maxOutputTokens: body.generationConfig?.maxOutputTokens,
    };
  },
  overflow: (used, limit) =>
    `The input token count (${used}) exceeds the maximum number of tokens allowed (${limit}).`,
  errorBody,
  errorEvents: (refusal) => [event(errorBody(refusal))],
  answer: (answer) => chunk(answer, answer.text, true),
  events(answer) {
    const pieces = answer.text ? halves(answer.text) : [""];
    return pieces.map((text, at) => event(chunk(answer, text, at === pieces.length - 1)));
  },
};

// Gemini ends its lines with CRLF.
const event = (data: unknown) => `data: ${JSON.stringify(data)}\r\n\r\n`;

function errorBody({ message, kind }: Refusal) {
  const [code, status] = kind === "key" ? [401, "UNAUTHENTICATED"] : [400, "INVALID_ARGUMENT"];
  return { error: { code, message, status } };
}

function readContent({ role = "user", parts }, at: number): Message {
  refuseIf(role !== "user" && role !== "model", "Please use a valid role: user, model.");
  refuseIf(
    !parts?.length,
    `* GenerateContentRequest.contents[${at}].parts: contents.parts must not be empty.`,
  );
  return message(role === "model" ? "assistant" : "user", {
    text: joinText(parts),
    calls: parts
      .flatMap((part) => part.functionCall ?? [])
      .map(({ id = "", name, args }) => ({ id, name, input: JSON.stringify(args) })),
    results: parts
      .flatMap((part) => part.functionResponse ?? [])
      .map(({ id = "", response }) => {
        refuseIf(typeof response !== "object", "Invalid value at 'function_response.response'");
        return { id, text: JSON.stringify(response) };
      }),
  });
}

/** Gemini takes a reply that is spread over neighbouring contents, as a stream leaves it. */
function mergeReplies(contents) {
  const turns = [];
  for (const content of contents) {
    const continues =
      content.role === "model" && turns.at(-1)?.role === "model" && content.parts?.length;
    turns.push(
      continues ? { ...content, parts: [...turns.pop().parts, ...content.parts] } : content,
    );
  }
  return turns;
}

function checkTurns(messages: Message[]) {
  for (const [at, { calls, results }] of messages.entries()) {
    refuseIf(
      calls.length > 0 && messages[at - 1]?.role !== "user",
      "Please ensure that function call turn comes immediately after a user turn or after a function response turn.",
    );
    refuseIf(
      results.length > 0 && !messages[at - 1]?.calls.length,
      "Please ensure that function response turn comes immediately after a function call turn.",
    );
    refuseIf(
      calls.length > 0 && messages[at + 1]?.results.length !== calls.length,
      "Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.",
    );
  }
}

function chunk(answer: Answer, text: string, last: boolean) {
  const calls = answer.calls.map(({ name, input }) => ({ functionCall: { name, args: input } }));
  const parts = [...(text ? [{ text }] : []), ...(last ? calls : [])];
  const finishReason = answer.truncated ? "MAX_TOKENS" : "STOP";
  return {
    candidates: [{ index: 0, content: { role: "model", parts }, ...(last && { finishReason }) }],
    usageMetadata: {
      promptTokenCount: answer.inputTokens,
      candidatesTokenCount: answer.outputTokens,
      totalTokenCount: answer.inputTokens + answer.outputTokens,
    },
    modelVersion: answer.model,
  };
}
