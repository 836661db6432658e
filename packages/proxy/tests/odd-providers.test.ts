// Providers that cut or ration, or refuse old thinking. All are scripted.

import { gzipSync } from "node:zlib";
import {
  agentProvider,
  allowance,
  expectFinished,
  goOn,
  longChat,
  post,
  provider,
} from "@elbowroom/test-provider/fixtures";
import { EVENT_STREAM, rawServer } from "@elbowroom/test-provider/raw-server";
import { sdkLoops } from "@elbowroom/test-provider/sdk-loops";
import { Refusal } from "@elbowroom/test-provider/wires/wire";
import { expect, test } from "vitest";
import { proxyFor } from "./support.js";

test("a silent cut is found out, and logged with its size", async () => {
  const reportInput = (tokens) => Math.min(tokens, 4_096);
  const server = await agentProvider(30, { window: undefined, reportInput });
  const { url, logged } = await proxyFor(server);
  expectFinished(server, await sdkLoops.chat({ url, stream: true, model: "qwen3:8b" }));
  expect(server.calls.filter(({ inputTokens }) => inputTokens > 4_096).length).toBeLessThan(3);
  expect(JSON.stringify(logged().filter(({ code }) => code === "PROMPT_CUT"))).toContain("4096");
});

test.for([
  [429, (tokens) => `Too large on tokens per min (TPM): Limit 3000, Requested ${tokens}.`],
  [401, () => "Your plan supports only 3K context."],
])("a request above what a %i allows is sent smaller", async ([status, words]) => {
  const server = await agentProvider(18, { check: allowance(status, words) });
  expectFinished(server, await sdkLoops.chat({ url: (await proxyFor(server)).url, stream: true }));
  expect(server.refusals.length).toBeLessThan(4);
});

test("thinking that was signed for a lost checkpoint is refused once", async () => {
  const check = ({ raw }) => {
    if (raw.includes("OLD-SIGNATURE")) throw new Refusal("Invalid `signature` in `thinking` block");
  };
  const server = await provider({ check });
  const { url } = await proxyFor(server);
  const thinking = { type: "thinking", thinking: "Hm.", signature: "OLD-SIGNATURE" };
  const chat = longChat(2).with(1, {
    role: "assistant",
    content: [thinking, { type: "text", text: "Yes." }],
  });
  const statuses = [];
  for (const messages of [chat, goOn(chat)]) {
    const body = { model: "claude-opus-5-5", max_tokens: 500, stream: true, messages };
    const reply = await fetch(`${url}/v1/messages`, post(body));
    await reply.text();
    statuses.push(reply.status);
  }
  expect([statuses, server.refusals.length]).toEqual([[200, 200], 1]);
});

test("a local server's compressed stream can be read, with our usage event taken out", async () => {
  const events = [
    '{"choices":[{"delta":{"content":"Hi"}}]}',
    '{"choices":[],"usage":{}}',
    "[DONE]",
  ];
  const stream = (list) => list.map((data) => `data: ${data}\n\n`).join("");
  const server = await rawServer((response) =>
    response
      .writeHead(200, { ...EVENT_STREAM, "content-encoding": "gzip" })
      .end(gzipSync(stream(events))),
  );
  const { url } = await proxyFor(server, { contextWindow: 32_000 });
  const body = { model: "qwen3:8b", stream: true, messages: longChat(20) };
  const text = await (await fetch(`${url}/v1/chat/completions`, post(body))).text();
  expect(text.match(/(?<=data: ).*/g)).toEqual([events[0], events[2]]);
});
