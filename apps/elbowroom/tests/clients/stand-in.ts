// A provider for real agents: the strict provider's rules, a prompt cache, and the newer shapes
// that today's agents send. Its model is scripted.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { textOf } from "@elbowroom/test-provider/strict-provider";
import { anthropic } from "@elbowroom/test-provider/wires/anthropic";
import { gemini } from "@elbowroom/test-provider/wires/gemini";
import { openaiChat } from "@elbowroom/test-provider/wires/openai-chat";
import { openaiResponses } from "@elbowroom/test-provider/wires/openai-responses";
import { namedEvent, Refusal } from "@elbowroom/test-provider/wires/wire";
import { onTestFinished } from "vitest";

const WIRES = [anthropic, openaiResponses, openaiChat, gemini];
const count = (text) => Math.ceil(text.length / 4);

/**
 * `reply(call)` gives `{ text, calls }`. A call whose `input` is a string is one of Codex's
 * scripts. Each of `calls` has the request as `system`, `tools` and `messages`, all of it as `text`,
 * and what it was billed as `tokens`.
 */
export async function standIn({ reply, window = Number.POSITIVE_INFINITY }) {
  const calls = [];
  const cache = new Set();

  async function serve(request, response) {
    const url = new URL(request.url, "http://127.0.0.1");
    const raw = await buffer(request);
    const wire = WIRES.find(({ route }) => route.test(url.pathname));
    // Codex takes a 426 to mean that there are no WebSockets here.
    if (request.headers.upgrade) return response.writeHead(426).end();
    if (!wire || request.method !== "POST") return response.writeHead(404).end("{}");
    const body = JSON.parse(raw.toString());
    const call = { wire: wire.name, headers: request.headers, body, messages: [], tools: [] };
    const id = calls.push(call);
    const sendJson = (status, value) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    let blocks;
    try {
      Object.assign(call, wire.read(inOlderShape(body), url));
      const tools = JSON.stringify(call.tools, (key, v) =>
        key === "cache_control" ? undefined : v,
      );
      blocks = [tools, call.system, ...call.messages.map((message) => textOf([message]))];
      call.text = blocks.slice(1).join("\n");
      call.inputTokens = blocks.reduce((sum, block) => sum + count(block), 0);
      if (call.inputTokens > window) {
        throw new Refusal(wire.overflow(call.inputTokens, window), "overflow");
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      call.refused = error.message;
      if (wire !== openaiResponses || error.kind !== "overflow") {
        return sendJson(400, wire.errorBody(error));
      }
      return sendEvents(response, wire.errorEvents(error));
    }

    const { text = "", calls: toolCalls = [] } = await reply(call);
    const cacheRead = readAndFill(cache, call.model, blocks);
    const rest = call.inputTokens - cacheRead;
    // Anthropic and OpenAI's newer models charge for a write. The others cache for nothing.
    const cacheWrite = wire === anthropic || wire === openaiResponses ? rest : 0;
    const output = count(text + JSON.stringify(toolCalls));
    call.tokens = { input: rest - cacheWrite, cacheRead, cacheWrite, output };
    const answer = {
      id: `${id}${process.hrtime.bigint()}`,
      model: call.model,
      text,
      calls: toolCalls.map((one, at) => ({ ...one, id: `call_${id}_${at}` })),
      inputTokens: call.inputTokens,
      outputTokens: output,
    };
    const withUsage = (_, value) => USAGE[wire.name](value, call.tokens) ?? value;
    if (!call.stream)
      return sendJson(200, JSON.parse(JSON.stringify(wire.answer(answer)), withUsage));
    const events = wire === openaiResponses ? codexEvents(answer, body) : wire.events(answer, body);
    const rewrite = (json) => JSON.stringify(JSON.parse(json, withUsage));
    sendEvents(
      response,
      events.map((event) => event.replace(/(?<=^data: )\{.*\}/m, rewrite)),
    );
  }

  const server = createServer((request, response) =>
    serve(request, response).catch((error) => {
      console.error(error);
      response.writeHead(400).end();
    }),
  );
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, calls };
}

const sendEvents = (response, events) =>
  response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));

/** The tokens of the longest run of whole blocks that an earlier request began with. None expire. */
function readAndFill(cache, model, blocks) {
  const hash = createHash("sha1").update(model);
  let read = 0;
  for (const block of blocks) {
    const prefix = hash.update(`${block}\0`).copy().digest("hex");
    if (cache.has(prefix)) read += count(block);
    cache.add(prefix);
  }
  return read;
}

/** Puts the cache's figures in an object, if it is a wire's usage. */
const USAGE = {
  anthropic: (value, { input, cacheRead, cacheWrite }) =>
    value?.input_tokens && {
      ...value,
      input_tokens: input,
      cache_read_input_tokens: cacheRead,
      cache_creation_input_tokens: cacheWrite,
    },
  "openai-responses": (value, { cacheRead, cacheWrite }) =>
    value?.input_tokens && {
      ...value,
      input_tokens_details: { cached_tokens: cacheRead, cache_write_tokens: cacheWrite },
    },
  "openai-chat": (value, { cacheRead }) =>
    value?.prompt_tokens && { ...value, prompt_tokens_details: { cached_tokens: cacheRead } },
  gemini: (value, { cacheRead }) =>
    value?.promptTokenCount && { ...value, cachedContentTokenCount: cacheRead },
};

/** Claude Code's and Codex's newer shapes, as the ones that the strict provider checks. */
function inOlderShape(body) {
  if (body.max_tokens && body.system && body.messages) {
    const asUser = (one) => (one.role === "system" ? { ...one, role: "user" } : one);
    return {
      ...body,
      messages: body.messages
        .filter((one) => one.content.length > 0 || one.role !== "system")
        .map(asUser),
    };
  }
  if (!Array.isArray(body.input)) return body;
  const declared = body.input.filter(({ type }) => type === "additional_tools");
  const input = body.input.flatMap((item) => {
    const { type, role, encrypted_content } = item;
    if (type === "additional_tools") return [];
    if (type === "custom_tool_call")
      return { ...item, type: "function_call", arguments: item.input };
    if (type === "custom_tool_call_output") return { ...item, type: "function_call_output" };
    if (type === "compaction") return { role: "assistant", content: encrypted_content };
    // In place, since one that is added later leaves the cached prefix as it was. Codex also puts
    // them between a call and its result, where a user's message is refused.
    return role === "developer" ? { ...item, role: "assistant" } : item;
  });
  return {
    ...body,
    input,
    tools: [body.tools ?? [], declared.flatMap(({ tools }) => tools)].flat(),
  };
}

function codexEvents({ id, text, calls, inputTokens, outputTokens }, body) {
  const words = { type: "message", role: "assistant", content: [{ type: "output_text", text }] };
  const callItems = calls.map(({ id: call_id, namespace, name, input }) =>
    typeof input === "string"
      ? { type: "custom_tool_call", call_id, name, input }
      : { type: "function_call", call_id, namespace, name, arguments: JSON.stringify(input) },
  );
  const output =
    body.input.at(-1).type === "compaction_trigger"
      ? [{ type: "compaction", encrypted_content: text }]
      : [...(text ? [words] : []), ...callItems];
  const usage = {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
  };
  return [
    ...output.map((item) => ({ type: "response.output_item.done", item })),
    {
      type: "response.completed",
      response: { id: `resp_${id}`, status: "completed", output, usage },
    },
  ].map(namedEvent);
}
