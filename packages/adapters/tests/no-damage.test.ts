// Requests that a provider would take, each through its real client.
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import * as aiSdk from "@elbowroom/adapters/ai-sdk";
import * as langchain from "@elbowroom/adapters/langchain";
import { longChat, provider, warningsIn } from "@elbowroom/test-provider/fixtures";
import { isSummaryCall, SUMMARY, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { GoogleGenAI } from "@google/genai";
import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import { generateText, wrapLanguageModel } from "ai";
import { createAgent, tool } from "langchain";
import { describe, expect, test } from "vitest";
import { clientsOf, recorder } from "./support/recorder.js";

const apiKey = "test-key";
const claude = { model: "claude-opus-5", max_tokens: 500 };
const padding = "The part was checked and found in order. ".repeat(20);
const user = (content) => ({ role: "user", content });
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).flat();
const use = (id, ...before) => ({
  role: "assistant",
  content: [...before, { type: "tool_use", id, name: "run", input: { why: padding } }],
});
const result = (tool_use_id, content, more = {}) => ({
  type: "tool_result",
  tool_use_id,
  content,
  ...more,
});
const rounds = (from, count) =>
  times(count, (at) => [use(`c${from + at}`), user([result(`c${from + at}`, padding)])]);
const item = (call_id, more = {}) => ({
  type: "function_call",
  call_id,
  name: "run",
  arguments: "{}",
  ...more,
});
const output = (call_id, text) => ({ type: "function_call_output", call_id, output: text });

describe("a call that is answered later", () => {
  const historyWith = (before, between) => [
    user("Run the tests."),
    ...rounds(0, before),
    use("tests"),
    user([result("tests", "Started.", { status: "running" })]),
    ...rounds(100, between),
    use("last"),
    user([result("last", "Done."), result("tests", "3 tests failed")]),
  ];

  test("goes out as it came, and so does an async call that is still open", async () => {
    const { url, bodies } = await recorder();
    const { messages, responses, reports } = clientsOf(url);
    const running = { ...claude, messages: historyWith(1, 1) };
    const open = {
      model: "gpt-6",
      input: [user("Go."), item("slow", { async: true }), item("a"), output("a", "Done.")],
    };
    await messages.create(running);
    await responses.create(open);
    expect(bodies).toEqual([running, open]);
    expect(reports.map(({ status }) => status)).toEqual(["unchanged", "unchanged"]);
  });

  test.for([
    [40, 1],
    [1, 40],
  ])(
    "outlives a cut with all its results: %i rounds before, %i between",
    async ([before, between]) => {
      const { url, bodies } = await recorder();
      await clientsOf(url).messages.create({ ...claude, messages: historyWith(before, between) });
      const blocks = bodies.at(-1).messages.flatMap(({ content }) => content);
      expect(blocks.length).toBeLessThan(40);
      expect(blocks.filter((block) => (block.id ?? block.tool_use_id) === "tests")).toMatchObject([
        { type: "tool_use" },
        { status: "running" },
        { content: "3 tests failed" },
      ]);
    },
  );
});

test("tools that fill the window beside a large max_tokens do not cost the newest result", async () => {
  const { url, bodies } = await recorder();
  const description = "Reads one of the many tables of the warehouse. ".repeat(60);
  const tools = times(200, (at) => ({
    name: `table_${at}`,
    description,
    input_schema: { type: "object" },
  }));
  const words = "The table has rows that nobody has read. ".repeat(10);
  const { messages, reports } = clientsOf(url, { contextWindow: undefined });
  const history = [user("Read it."), use("a"), user([result("a", words)])];
  await messages.create({
    model: "claude-haiku-4-5",
    max_tokens: 64_000,
    tools,
    messages: history,
  });
  expect(reports[0].used).toBeGreaterThan(130_000);
  expect(bodies.map((body) => body.messages)).toEqual([history]);
});

describe("a history that the provider holds or compacts is passed through, and not summarized", () => {
  const chat = longChat(100);
  const edits = [{ type: "compact_20260112" }];
  const thread = { type: "continue", previous_message_id: "msg_1" };
  const viaMessages = (more) => (url, options) =>
    clientsOf(url, options).messages.create({ ...claude, messages: chat, ...more });
  const viaResponses = (more) => (url, options) =>
    clientsOf(url, options).responses.create({ model: "gpt-5", input: chat, ...more });
  const viaAiSdk = (providerOptions) => (url, options) => {
    const settings = { baseURL: `${url}/v1`, apiKey };
    const model = providerOptions.openai
      ? createOpenAI(settings)("gpt-5")
      : createAnthropic(settings)(claude.model);
    const middleware = aiSdk.compactionMiddleware(options);
    return generateText({
      model: wrapLanguageModel({ model, middleware }),
      messages: chat,
      providerOptions,
    });
  };
  const viaLangChain = (make, modelSettings?) => (url, options) => {
    const setting = {
      name: "Settings",
      wrapModelCall: (call, next) => next({ ...call, modelSettings }),
    };
    const middleware = [setting, langchain.compactionMiddleware(options)];
    return createAgent({ model: make(url), middleware }).invoke({ messages: chat });
  };
  const chatOpenAI = (more) => (url) =>
    new ChatOpenAI({
      model: "gpt-5",
      apiKey,
      useResponsesApi: true,
      configuration: { baseURL: `${url}/v1` },
      ...more,
    });
  const chatAnthropic = (more) => (url) =>
    new ChatAnthropic({
      model: claude.model,
      maxTokens: 500,
      apiKey,
      anthropicApiUrl: url,
      ...more,
    });

  test.for([
    ["fetch: thread", viaMessages({ thread })],
    ["fetch: compaction", viaMessages({ compaction: { type: "summarize" } })],
    ["fetch: context_management", viaMessages({ context_management: { edits } })],
    ["fetch: conversation", viaResponses({ conversation: "conv_1" })],
    ["AI SDK: previousResponseId", viaAiSdk({ openai: { previousResponseId: "resp_1" } })],
    ["AI SDK: conversation", viaAiSdk({ openai: { conversation: "conv_1" } })],
    ["AI SDK: contextManagement", viaAiSdk({ anthropic: { contextManagement: { edits } } })],
    ["LangChain: a call's settings", viaLangChain(chatOpenAI({}), { previous_response_id: "r" })],
    [
      "LangChain: withConfig",
      viaLangChain((url) => chatOpenAI({})(url).withConfig({ previous_response_id: "r" })),
    ],
    [
      "LangChain: modelKwargs",
      viaLangChain(chatOpenAI({ modelKwargs: { conversation: "conv_1" } })),
    ],
    ["LangChain: contextManagement", viaLangChain(chatAnthropic({ contextManagement: { edits } }))],
    ["LangChain: invocationKwargs", viaLangChain(chatAnthropic({ invocationKwargs: { thread } }))],
  ])("%s", async ([, send]) => {
    const { url, bodies } = await recorder();
    const reports = [];
    await send(url, { contextWindow: WINDOW, onReport: (report) => reports.push(report) });
    expect(bodies.map((body) => JSON.stringify(body).match(/Question: |Answer: /g).length)).toEqual(
      [200],
    );
    expect(reports).toMatchObject([{ reason: "heldByProvider" }]);
  });

  test("but a history that it is asked to condense is made to fit, with the request last", async () => {
    const { url, bodies } = await recorder();
    const trigger = { type: "compaction_trigger" };
    await viaResponses({ input: [...chat, trigger] })(url, { contextWindow: WINDOW });
    expect(bodies).toHaveLength(1);
    expect(bodies[0].input.length).toBeLessThan(chat.length / 2);
    expect(bodies[0].input.slice(-2)).toEqual([chat.at(-1), trigger]);
  });
});

test("messages that are settings outlive a cut", async () => {
  const { url, bodies } = await recorder();
  const { messages, responses } = clientsOf(url, { summarize: "extractive" });
  const setting = { role: "system", content: [], output_config: { effort: "low" } };
  const update = { type: "configuration_update", reasoning: { effort: "low" } };
  const chat = longChat(100);
  await messages.create({ ...claude, messages: chat.toSpliced(5, 0, setting) });
  await responses.create({ model: "gpt-6", input: chat.toSpliced(5, 0, update) });
  expect(bodies[0].messages).toContainEqual(setting);
  expect(bodies[1].input).toContainEqual(update);
  expect(bodies[0].messages.length + bodies[1].input.length).toBeLessThan(chat.length);
});

test("expired reminders are not counted, however many there are", async () => {
  const { url, bodies } = await recorder();
  const reminder = { role: "system", clear_at: "next_user_message", content: padding.repeat(2) };
  const turns = times(40, (at) => [
    user(`Question ${at}.`),
    reminder,
    { role: "assistant", content: "Yes." },
  ]);
  const request = { ...claude, messages: [...turns, user("And now?")] };
  await clientsOf(url).messages.create(request);
  expect(bodies).toEqual([request]);
});

test("DeepSeek's Anthropic-style endpoint gets its thinking back after a compaction", async () => {
  const lacksThinking = ({ role, content }) =>
    role === "assistant" &&
    content.some?.(({ type }) => type === "tool_use") &&
    content[0].type !== "thinking";
  const { url, bodies } = await recorder(({ messages }) =>
    messages.some(lacksThinking)
      ? [400, "The `content[].thinking` in the thinking mode must be passed back to the API."]
      : undefined,
  );
  const { messages, reports } = clientsOf(url);
  const history = [user("Fix it.")];
  for (let step = 0; step < 40; step++) {
    history.push(
      use(`c${step}`, { type: "thinking", thinking: "Hm.", signature: `sig${step}` }),
      user([result(`c${step}`, padding)]),
    );
    await messages.create({ model: "deepseek-v4-pro", max_tokens: 500, messages: history });
  }
  expect(reports.at(-1).summary).toContain(SUMMARY);
  expect(bodies.flatMap((body) => body.messages).filter(lacksThinking)).toEqual([]);
});

describe("a summary request carries only what its model takes", () => {
  const messages = longChat(100);
  const options = { contextWindow: WINDOW, summaryModel: "gpt-5-mini" };

  test.for([
    [
      "fetch",
      (url) =>
        clientsOf(url, options).chat.create({
          model: "gpt-4.1",
          messages,
          max_tokens: 500,
          temperature: 0.2,
          top_p: 0.9,
        }),
    ],
    [
      "the AI SDK",
      (url) => {
        const model = createOpenAI({ baseURL: `${url}/v1`, apiKey }).chat("gpt-4.1");
        const middleware = aiSdk.compactionMiddleware(options);
        return generateText({
          model: wrapLanguageModel({ model, middleware }),
          messages,
          maxOutputTokens: 500,
          temperature: 0.2,
          topP: 0.9,
        });
      },
    ],
    [
      "LangChain",
      (url) => {
        const configuration = { baseURL: `${url}/v1` };
        const model = new ChatOpenAI({
          model: "gpt-4.1",
          apiKey,
          configuration,
          maxTokens: 500,
          temperature: 0.2,
          topP: 0.9,
        });
        return createAgent({ model, middleware: [langchain.compactionMiddleware(options)] }).invoke(
          { messages },
        );
      },
    ],
  ])("gpt-5-mini behind gpt-4.1, through %s", async ([, send]) => {
    const server = await provider({ reply: () => ({ text: SUMMARY }) });
    await send(server.url);
    expect(server.refusals).toEqual([]);
    const [summary, live] = server.calls.map(({ body }) => body);
    expect(Object.keys(summary).filter((key) => /max_tokens|temperature|top_p/.test(key))).toEqual(
      [],
    );
    expect(live).toMatchObject({ model: "gpt-4.1", max_tokens: 500, temperature: 0.2, top_p: 0.9 });
    expect(JSON.stringify(live)).toContain(SUMMARY);
  });

  test("Haiku behind a Claude that thinks adaptively, through LangChain", async () => {
    const { url, bodies } = await recorder();
    const tuning = { thinking: { type: "adaptive" }, outputConfig: { effort: "max" } };
    const model = new ChatAnthropic({
      model: "claude-opus-4-6",
      maxTokens: 500,
      apiKey,
      anthropicApiUrl: url,
      ...tuning,
    });
    const middleware = [
      langchain.compactionMiddleware({ ...options, summaryModel: "claude-haiku-4-5" }),
    ];
    await createAgent({ model, middleware }).invoke({ messages });
    expect(
      bodies.map((body) => [body.model, body.thinking?.type, body.output_config?.effort]),
    ).toEqual([
      ["claude-haiku-4-5", undefined, undefined],
      ["claude-opus-4-6", "adaptive", "max"],
    ]);
  });

  test("and a cache mark near its end, where the live call has one", async () => {
    const { url, bodies } = await recorder();
    const marked = user([
      { type: "text", text: "What next?", cache_control: { type: "ephemeral" } },
    ]);
    await clientsOf(url).messages.create({
      ...claude,
      messages: [...longChat(50).slice(0, -1), marked],
    });
    expect(JSON.stringify(bodies[0].messages.at(-1))).toContain("Do not call any tool");
    expect(JSON.stringify(bodies[0].messages.slice(-3))).toContain("cache_control");
  });
});

test.for([true, false])(
  "600 tools through LangChain count only if they are not deferred: %s",
  async (defer_loading) => {
    const server = await provider();
    const schema = () => ({ type: "object", properties: { id: { type: "string" } } });
    const tools = times(600, (at) =>
      tool(() => "", {
        name: `t${at}`,
        description: padding,
        schema: schema(),
        extras: { defer_loading },
      }),
    );
    const model = new ChatAnthropic({
      model: claude.model,
      maxTokens: 500,
      apiKey,
      anthropicApiUrl: server.url,
    });
    const middleware = [langchain.compactionMiddleware({ contextWindow: WINDOW, onEvent() {} })];
    const { messages } = await createAgent({ model, tools, middleware }).invoke({
      messages: longChat(5),
    });
    expect(messages.at(-1).response_metadata.elbowroom.used < WINDOW).toBe(defer_loading);
    if (defer_loading)
      expect(server.calls.map((call) => [isSummaryCall(call), call.messages.length])).toEqual([
        [false, 11],
      ]);
  },
);

test("a Gemini turn with an empty text goes out as it came, and needs no repair", async () => {
  const { url, bodies } = await recorder();
  const { fetch, reports } = clientsOf(url);
  const contents = [
    ["user", "Go."],
    ["model", ""],
    ["user", "Well?"],
  ].map(([role, text]) => ({ role, parts: [{ text }] }));
  const { models } = new GoogleGenAI({
    apiKey,
    vertexai: false,
    httpOptions: { baseUrl: url, fetch },
  });
  await models.generateContent({ model: "gemini-2.5-flash", contents });
  expect(bodies).toMatchObject([{ contents }]);
  expect(reports).toMatchObject([{ status: "unchanged", repairs: [] }]);
});

test.for([
  [
    "Converse's blocks on Anthropic's route",
    {
      messages: longChat(100).map(({ role, content }) => ({ role, content: [{ text: content }] })),
    },
  ],
  ["a list under another name", { turns: longChat(100) }],
])("a shape that we do not know is passed through, with one warning: %s", async ([, shape]) => {
  const { url, bodies } = await recorder();
  const { messages, events } = clientsOf(url);
  const request = { ...claude, ...shape };
  for (let call = 0; call < 3; call++) await messages.create(request);
  expect(bodies).toEqual([request, request, request]);
  expect(warningsIn(events)).toEqual(["INVALID_INPUT"]);
});
