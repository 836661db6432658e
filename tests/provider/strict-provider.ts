// A local stand-in for five providers. Its model is scripted; its refusals use the providers' own
// words. It imports nothing from Elbowroom, so it cannot share a mistake with `validate`.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { anthropic } from "./wires/anthropic.js";
import { bedrock } from "./wires/bedrock.js";
import { gemini } from "./wires/gemini.js";
import { openaiChat } from "./wires/openai-chat.js";
import { openaiResponses } from "./wires/openai-responses.js";
import {
  type Answer,
  type Event,
  type Message,
  type Reading,
  Refusal,
  refuseIf,
  type Wire,
} from "./wires/wire.js";

/** A request as the provider understood it. `messages` is the same in every wire format. */
export interface Call extends Reading {
  wire: Wire["name"];
  url: URL;
  headers: IncomingMessage["headers"];
  raw: Buffer;
  body;
  inputTokens: number;
  /** Why it was turned away, if it was. */
  refused?: "overflow" | "invalid" | "key";
  /** The client left before the reply ended. */
  abandoned: boolean;
}

/** What the scripted model does with a request that was accepted. */
export interface Reply {
  text?: string;
  calls?: { name: string; input: unknown }[];
  /** Ends the reply as cut off by the output limit. */
  truncated?: boolean;
  /** An HTTP error in place of a reply. */
  error?: { status: number; body: unknown; headers?: Record<string, string> };
  /** A stream stops after its first content until this settles. */
  pause?: Promise<unknown>;
}

export interface ProviderOptions {
  /** The most input tokens accepted. */
  window?: number;
  reply?: (call: Call) => Reply | Promise<Reply>;
  /** A quarter of the length, unless given. */
  countText?: (text: string) => number;
  /** The input that the usage reports, for the true figure. */
  reportInput?: (tokens: number) => number;
  /** Streamed requests that are too long get a 200 whose stream opens with the error. */
  overflowInStream?: boolean;
  /** Requests that are too long get a 200 with an empty reply, whose finish reason says so. */
  overflowAsFinish?: boolean;
  /** A request that does not ask for a stream is refused. */
  onlyStreams?: boolean;
  /** Further rules of this server. Throw a `Refusal` to turn a request away. */
  check?: (call: Call) => void;
  /** The only keys accepted. Any key is, unless given. */
  keys?: string[];
  /** Set to false in long runs, so that `calls` stays empty. */
  record?: boolean;
}

const WIRES = [openaiChat, openaiResponses, anthropic, gemini, bedrock];

/** Serves `/v1/chat/completions`, `/v1/responses`, `/v1/messages`, `/v1beta/models/…` and `/model/…`. */
export async function startStrictProvider(options: ProviderOptions = {}) {
  const {
    window = Number.POSITIVE_INFINITY,
    reply = (): Reply => ({ text: "Scripted reply." }),
    countText = (text: string) => Math.ceil(text.length / 4),
  } = options;
  const calls: Call[] = [];
  const refusals: { kind: Call["refused"]; message: string }[] = [];
  let serial = 0;

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url ?? "/", "http://127.0.0.1");
    const raw = await buffer(request);
    const wire = WIRES.find(({ route }) => route.test(url.pathname));
    if (!wire || request.method !== "POST") {
      return sendJson(response, 404, { error: { message: `Unknown URL: ${url.pathname}` } });
    }
    const { headers } = request;
    const call = { wire: wire.name, url, headers, raw, messages: [], abandoned: false } as Call;
    if (options.record !== false) calls.push(call);
    response.on("close", () => {
      call.abandoned = !response.writableEnded;
    });
    try {
      if (options.keys && !options.keys.includes(keyOf(call))) {
        throw new Refusal("Incorrect API key provided.", "key");
      }
      call.body = parseStrictly(headers["content-encoding"] === "gzip" ? gunzipSync(raw) : raw);
      Object.assign(call, wire.read(call.body, url));
      refuseIf(options.onlyStreams && !call.stream, "Stream must be set to true");
      options.check?.(call);
      call.inputTokens = countInput(call, countText);
      if (call.inputTokens > window) {
        throw new Refusal(wire.overflow(call.inputTokens, window), "overflow");
      }
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal(`Malformed request: ${error}`);
      call.refused = refusal.kind;
      refusals.push({ kind: refusal.kind, message: refusal.message });
      if (refusal.kind === "overflow" && options.overflowAsFinish) {
        return sendAnswer({ finishReason: "model_context_window_exceeded" });
      }
      if (refusal.kind === "overflow" && call.stream && options.overflowInStream) {
        return sendEvents(response, wire, wire.errorEvents(refusal));
      }
      return sendJson(response, refusal.status, wire.errorBody(refusal), wire.errorHeaders);
    }

    const scripted = await reply(call);
    const { error } = scripted;
    return error
      ? sendJson(response, error.status, error.body, error.headers)
      : sendAnswer(scripted);

    function sendAnswer(given: Reply & Pick<Answer, "finishReason">) {
      const { pause, text = "", calls: toolCalls = [], truncated, finishReason } = given;
      const id = ++serial;
      const answer: Answer = {
        id,
        model: call.model,
        text,
        calls: toolCalls.map((toolCall, at) => ({ ...toolCall, id: `call_${id}_${at}` })),
        truncated: truncated === true,
        finishReason,
        inputTokens: options.reportInput?.(call.inputTokens) ?? call.inputTokens,
        outputTokens: countText(text + JSON.stringify(toolCalls)),
      };
      if (!call.stream) return sendJson(response, 200, wire.answer(answer));
      return sendEvents(response, wire, wire.events(answer, call.body), pause);
    }
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 500, { error: { message: `The script failed: ${error}` } });
    });
  });
  // A client that reuses a connection just as the server drops it would see a reset.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    /** The origin. OpenAI's clients want `/v1` added. */
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls,
    refusals,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

export type StrictProvider = Awaited<ReturnType<typeof startStrictProvider>>;

/** The credential, wherever the wire format puts it. */
export function keyOf({ headers, url }: Call): string {
  const key = headers["x-api-key"] ?? headers["x-goog-api-key"] ?? url.searchParams.get("key");
  return String(key ?? headers.authorization?.replace(/^Bearer /, ""));
}

/** All the text of the messages: words, arguments and results. */
export function textOf(messages: Message[]): string {
  return messages
    .flatMap(({ text, calls, results }) => [
      text,
      ...calls.map((call) => call.name + call.input),
      ...results.map((result) => result.text),
    ])
    .join("\n");
}

function countInput({ system, tools, messages }: Reading, countText: (text: string) => number) {
  const fixed = countText(system) + (tools.length > 0 ? countText(JSON.stringify(tools)) : 0);
  return messages.reduce((sum, message) => sum + 4 + countText(textOf([message])), fixed);
}

function parseStrictly(raw: Buffer) {
  const text = raw.toString("utf8");
  if (!/\\ud[89a-f]/i.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_key, value) => {
    if (typeof value === "string" && !value.isWellFormed()) {
      throw new Refusal("The request body is not valid JSON: no low surrogate in string");
    }
    return value;
  });
}

function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

async function sendEvents(
  response: ServerResponse,
  wire: Wire,
  events: Event[],
  pause?: Promise<unknown>,
) {
  response.writeHead(200, { "content-type": wire.streamType ?? "text/event-stream" });
  const firstContent = events.findIndex((event) => /"(content|text|delta)":"[^"]/.test(`${event}`));
  for (const [at, event] of events.entries()) {
    response.write(event);
    if (at === firstContent) await pause;
  }
  response.end();
}
