import { countTokens } from "@elbowroom/token-budget";
import { PDFDocument } from "pdf-lib";
import { expect, test } from "vitest";
import { PNG } from "../../messages/tests/support/render.js";

const model = "claude-opus-4-5";
const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const total = (request, format?) => countTokens(request, { model, format }).total;
const words = "Some words follow. ".repeat(500);
const bytesOf = (base64) => new Uint8Array(Buffer.from(base64, "base64"));

const document = await PDFDocument.create();
for (let page = 0; page < 12; page++) document.addPage().drawText("A page of a report.");
const PDF = await document.saveAsBase64();
const anthropicFile = (type, media_type, data) => ({
  type,
  source: { type: "base64", media_type, data },
});

test("a Bedrock Converse request counts as the same request to Anthropic, cache points apart", () => {
  const schema = { type: "object", properties: { path: { type: "string" } } };
  const input = { path: "a.png" };
  const anthropic = {
    system: "Be brief.",
    tools: [{ name: "view", description: "Shows a file.", input_schema: schema }],
    messages: [
      user([anthropicFile("document", "application/pdf", PDF), { type: "text", text: words }]),
      assistant([
        { type: "thinking", thinking: words, signature: "c2ln" },
        { type: "tool_use", id: "a", name: "view", input },
      ]),
      user([
        {
          type: "tool_result",
          tool_use_id: "a",
          content: [anthropicFile("image", "image/png", PNG)],
        },
      ]),
    ],
  };
  const point = { cachePoint: { type: "default" } };
  const converse = (encode) => ({
    modelId: "us.anthropic.claude-opus-4-5-20251101-v1:0",
    system: [{ text: "Be brief." }, point],
    toolConfig: {
      tools: [
        { toolSpec: { name: "view", description: "Shows a file.", inputSchema: { json: schema } } },
        point,
      ],
    },
    messages: [
      user([
        { document: { format: "pdf", name: "r", source: { bytes: encode(PDF) } } },
        { text: words },
        point,
      ]),
      assistant([
        { reasoningContent: { reasoningText: { text: words, signature: "c2ln" } } },
        { toolUse: { toolUseId: "a", name: "view", input } },
      ]),
      user([
        {
          toolResult: {
            toolUseId: "a",
            content: [{ image: { format: "png", source: { bytes: encode(PNG) } } }],
          },
        },
      ]),
    ],
  });
  const expected = countTokens(anthropic, { model });
  expect(expected.total).toBeGreaterThan(12 * 1_500);
  expect(countTokens(converse(bytesOf))).toEqual(expected);
  expect(countTokens(converse(String))).toEqual(expected);
});

test.for(["ai-sdk", "ai-sdk-prompt"])("%s: ai 7's files count as their content", (format) => {
  const file = (mediaType, data) => total([user([{ type: "file", mediaType, data }])], format);
  const pdf = total([user([anthropicFile("document", "application/pdf", PDF)])]);
  expect(file("application/pdf", { type: "data", data: PDF })).toBe(pdf);
  expect(file("application/pdf", { type: "data", data: bytesOf(PDF) })).toBe(pdf);
  expect(file("text/plain", { type: "text", text: words })).toBe(total([user(words)]));
  const encoded = new TextEncoder().encode(words);
  expect(file("text/plain", { type: "data", data: encoded })).toBe(total([user(words)]));
});

test("600 deferred tools through LangChain cost nothing", () => {
  const tool = (name, extras?) => ({
    name,
    description: words,
    schema: { type: "object" },
    extras,
  });
  const deferred = Array.from({ length: 600 }, (_, at) =>
    tool(`far${at}`, { defer_loading: true }),
  );
  const messages = [{ type: "human", content: "Go." }];
  const withTools = (tools) => total({ messages, tools }, "langchain");
  expect(withTools([tool("near")])).toBeGreaterThan(1_500);
  expect(withTools([tool("near"), ...deferred])).toBe(withTools([tool("near")]));
});

test("a reminder costs nothing once it has expired, and a setting never does", () => {
  const reminder = { role: "system", content: words, clear_at: "next_user_message" };
  const setting = { role: "system", content: [], output_config: { effort: "low" } };
  const live = [user("One."), setting, reminder];
  const costs = (messages) => countTokens(messages, { model, format: "anthropic" }).messages;
  expect(costs(live)[1]).toBe(0);
  expect(costs(live)[2]).toBeGreaterThan(1_500);
  expect(costs([...live, assistant("Done."), user("Two.")]).slice(1, 3)).toEqual([0, 0]);
});

test("Claude's reasoning through a gateway's reasoning_details is counted, once", () => {
  const reasoning_details = [{ type: "reasoning.text", text: words, signature: "c2ln" }];
  const withReply = (more) =>
    total([user("One."), { ...assistant("Done."), ...more }, user("Two.")]);
  expect(withReply({ reasoning_details }) - withReply({})).toBeGreaterThan(1_500);
  expect(withReply({ reasoning_details, reasoning: words })).toBe(withReply({ reasoning_details }));
});
