import { createOpenAI } from "@ai-sdk/openai";
import * as aiSdk from "@elbowroom/adapters/ai-sdk";
import { compactingFetch, recallTool } from "@elbowroom/adapters/fetch";
import { longChat, post, provider } from "@elbowroom/test-provider/fixtures";
import { textOf } from "@elbowroom/test-provider/strict-provider";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import { expect, test } from "vitest";
import { hosts } from "./support/hosts.js";

const RELEASED_STAND_IN = "[elbowroom:recall]";
const standIn = await recallTool.execute();
const secret = { role: "user", content: "The passphrase is tangerine-42." };

/** What the provider gets in place of `result`, from a tool of this name. */
async function sentFor(name: string, result: string, first = secret, fetch = compactingFetch()) {
  const server = await provider();
  const call = { id: "c", type: "function", function: { name, arguments: '{"message":0}' } };
  const messages = [
    first,
    { role: "assistant", content: null, tool_calls: [call] },
    { role: "tool", tool_call_id: "c", content: result },
  ];
  await fetch(`${server.url}/v1/chat/completions`, post({ model: "gpt-5", messages }));
  return server.calls[0].body.messages[2].content;
}

test.for([
  "recall",
  "terminal_recall",
  "mcp__terminal__recall",
  "elbowroom-recall",
  "terminalRecall",
])(
  "a stand-in from %s is answered, as the released one is, and inside a client's wrapping",
  async (name) => {
    const wrapped = JSON.stringify({ content: [{ type: "text", text: standIn }] });
    for (const result of [standIn, RELEASED_STAND_IN, wrapped]) {
      expect(await sentFor(name, result)).toBe(`[message 0, user]\n${secret.content}`);
    }
  },
);

test("another tool's result is left alone, whatever it quotes or is called", async () => {
  expect(await sentFor("read_file", standIn)).toBe(standIn);
  expect(await sentFor("memory_recall", "Nothing is stored.")).toBe("Nothing is stored.");
});

test("an answer is never reused for a history that differs, however alike its calls are", async () => {
  const fetch = compactingFetch();
  for (const word of ["tangerine", "tangerine", "mandarins", "tangerine"]) {
    expect(await sentFor("recall", standIn, { role: "user", content: word }, fetch)).toContain(
      word,
    );
  }
});

test("where the provider holds the history, the stand-in tells the model why it has no answer", async () => {
  const sent = [];
  const fetch = compactingFetch({ fetch: async (_, { body }) => Response.json(sent.push(body)) });
  const input = [{ type: "function_call_output", call_id: "c", output: standIn }];
  await fetch(
    "http://127.0.0.1/v1/responses",
    post({ model: "gpt-5", previous_response_id: "r", input }),
  );
  expect(JSON.parse(sent[0]).input[0].output).toMatch(
    /Nothing was recalled.*whole conversation.*not help/,
  );
});

const recalling = ({ messages }) =>
  messages.length === 1
    ? {
        text: "Looking.",
        calls: [{ name: "mcp__elbowroom__recall", input: { query: "passphrase" } }],
      }
    : { text: textOf(messages.slice(-1)) };

test.for(Object.keys(hosts))("%s answers the stand-in of an MCP client's tool", async (host) => {
  const server = await provider({ reply: recalling });
  const tool = { ...recallTool, name: "mcp__elbowroom__recall" };
  const { text } = await hosts[host](server.url).run([secret], { tool });
  expect(text).toContain("tangerine-42");
});

test.for([
  ["shows its tools no history, behind the middleware", { messages: [] }, true],
  ["shows its tools the history, with no adapter", {}, false],
])("the AI SDK's recallTool works in a framework that %s", async ([, shown, isWrapped]) => {
  const server = await provider({ reply: recalling });
  const bare = createOpenAI({ baseURL: `${server.url}/v1`, apiKey: "k" }).chat("gpt-5");
  const execute = (args, options) => aiSdk.recallTool.execute(args, { ...options, ...shown });
  const { text } = await generateText({
    model: isWrapped
      ? wrapLanguageModel({ model: bare, middleware: aiSdk.compactionMiddleware() })
      : bare,
    tools: { mcp__elbowroom__recall: { ...aiSdk.recallTool, execute } },
    stopWhen: stepCountIs(2),
    system: "Be brief.",
    messages: [secret],
  });
  expect(text).toMatch(/\[message 0, user\].*tangerine-42/);
});

test.for(Object.keys(hosts))(
  "%s quotes back what the user asks about, unless told not to",
  async (host) => {
    const chat = longChat(60).with(11, {
      role: "assistant",
      content: `${longChat(6)[11].content.repeat(4)}\nThe ferry to Hvaler leaves from pier 17.`,
    });
    const question = { role: "user", content: "Which pier does the Hvaler ferry leave from?" };
    async function ask(autoRecall) {
      const server = await provider();
      const reports = [];
      const options = { contextWindow: 4_000, summarize: "extractive", autoRecall };
      const { run } = hosts[host](server.url, { ...options, onReport: (one) => reports.push(one) });
      const { report = reports[0] } = await run(chat.with(-1, question));
      expect(report.recalled).toEqual(reports[0].recalled);
      return [report.recalled.includes(11), textOf(server.calls[0].messages).includes("pier 17")];
    }
    expect([await ask(undefined), await ask(false)]).toEqual([
      [true, true],
      [false, false],
    ]);
  },
);
