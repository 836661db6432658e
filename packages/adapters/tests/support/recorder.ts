// For rules too new for the strict provider: a server that takes anything, and real clients of it.
import Anthropic from "@anthropic-ai/sdk";
import { compactingFetch } from "@elbowroom/adapters/fetch";
import { rawServer } from "@elbowroom/test-provider/raw-server";
import { SUMMARY, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { anthropic } from "@elbowroom/test-provider/wires/anthropic";
import { gemini } from "@elbowroom/test-provider/wires/gemini";
import { openaiChat } from "@elbowroom/test-provider/wires/openai-chat";
import { openaiResponses } from "@elbowroom/test-provider/wires/openai-responses";
import OpenAI from "openai";

const answer = { id: 1, model: "m", text: SUMMARY, calls: [], inputTokens: 0, outputTokens: 0 };

/** Records each body. `refuse` may give a status and a message in place of the scripted reply. */
export async function recorder(
  refuse: (body, raw: Buffer) => [number, string] | undefined = () => undefined,
) {
  const bodies = [];
  const server = await rawServer((response, { request, body }) => {
    bodies.push(JSON.parse(body));
    const path = request.url.split("?")[0];
    const wire = [anthropic, gemini, openaiChat, openaiResponses].find(({ route }) =>
      route.test(path),
    );
    const [status = 200, message] = refuse(bodies.at(-1), body) ?? [];
    response.writeHead(status, { "content-type": "application/json" });
    response.end(
      JSON.stringify(message ? wire.errorBody({ message, kind: "invalid" }) : wire.answer(answer)),
    );
  });
  return { ...server, bodies };
}

/** The official clients through one `compactingFetch`, with all that it tells. */
export function clientsOf(url: string, options = {}) {
  const [events, reports] = [[], []];
  const fetch = compactingFetch({
    contextWindow: WINDOW,
    onEvent: (event) => events.push(event),
    onReport: (report) => reports.push(report),
    ...options,
  });
  // With a timeout of its own, Anthropic's client takes a large max_tokens without a stream.
  const settings = { apiKey: "test-key", fetch, maxRetries: 0, timeout: 600_000 };
  const { messages } = new Anthropic({ ...settings, baseURL: url });
  const { chat, responses } = new OpenAI({ ...settings, baseURL: `${url}/v1` });
  return { messages, chat: chat.completions, responses, fetch, events, reports };
}
