import { repair, validate } from "@elbowroom/messages";
import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  ToolMessage,
} from "@langchain/core/messages";
import { describe, expect, test } from "vitest";
import { FORMATS } from "./support/histories.js";
import { holds, listOf, render } from "./support/render.js";

const U = (text = "Go.") => ({ kind: "user", text });
const A = (...ids) => ({
  kind: "reply",
  text: "",
  calls: ids.map((id) => ({ id, name: `tool_${id}`, input: {} })),
});
const T = (id, text = `result of ${id}`) => ({ kind: "result", id, name: `tool_${id}`, text });
const codes = (found) => found.map(({ code }) => code);

describe.for(FORMATS)("%s", (format) => {
  const mend = (...steps) => {
    const { request, changes } = repair(render(format, steps), { format });
    expect(validate(request, { format })).toEqual([]);
    return { request, json: JSON.stringify(request), codes: codes(changes) };
  };

  test("a call that the user interrupted is answered as such, and its sibling's result stays", () => {
    const { request, json, codes } = mend(U(), A("a", "b"), T("a"), U("Stop."));
    expect(codes).toEqual(["missing-result"]);
    expect(holds(request, "result of a")).toBe(true);
    expect(json).toContain("interrupted");
  });

  test("a result with no call is dropped", () => {
    const { json, codes } = mend(U(), A("a"), T("z"));
    expect(codes).toEqual(["missing-result", "orphan-result"]);
    expect(json).not.toContain("result of z");
  });

  test("of two results for one call, the first stays", () => {
    const { json, codes } = mend(U(), A("a"), T("a", "first"), T("a", "second"));
    expect(codes).toEqual(["duplicate-result"]);
    expect(json.match(/first|second/g)).toEqual(["first"]);
  });

  test("a result that came after the user typed moves up behind its call", () => {
    const { json, codes } = mend(U(), A("a"), U("Meanwhile."), T("a"));
    expect(codes).toEqual(["misplaced-result"]);
    expect(json.match(/result of a|Meanwhile|interrupted/g)).toEqual(["result of a", "Meanwhile"]);
  });

  test("ids may be reused from round to round", () => {
    expect(mend(U(), A("0"), T("0"), A("0"), T("0")).codes).toEqual([]);
  });

  test("a reply that an aborted stream left empty goes", () => {
    expect(mend(U(), A(), U("Again.")).codes).toEqual(["empty-message"]);
  });

  test("half a character is replaced", () => {
    expect(mend(U(), A("a"), T("a", "cut \ud83d")).json).toContain("cut \ufffd");
  });

  test("a lone result repairs to nothing", () => {
    expect(listOf(repair(render(format, [T("a")]), { format }).request)).toEqual([]);
  });
});

test("a problem names its place, its call and the way out", () => {
  expect(validate(render("openai-chat", [U(), A("a")]))).toEqual([
    {
      code: "missing-result",
      path: "messages[1]",
      message: expect.stringMatching(/"a" has no result.*repair\(\)/),
    },
  ]);
  expect(codes(validate({ model: "gpt-5", messages: [] }))).toEqual(["no-messages"]);
});

test("untouched messages, unknown fields and unknown blocks come back as they were", () => {
  const future = { type: "hologram", frames: [1, 2] };
  const messages = [
    { role: "user", content: [future], flavour: "mint" },
    {
      role: "assistant",
      content: [
        future,
        { type: "text", text: "" },
        { type: "tool_use", id: "a", name: "run", input: {} },
      ],
    },
  ];
  const { request } = repair({ messages, metadata: { user_id: "7" } });
  expect(request.metadata).toEqual({ user_id: "7" });
  expect(request.messages[0]).toBe(messages[0]);
  expect(request.messages[1].content).toEqual([future, messages[1].content[2]]);
});

test("Anthropic: of five cache marks, the oldest goes", () => {
  const content = [..."abcde"].map((text) => ({
    type: "text",
    text,
    cache_control: { type: "ephemeral" },
  }));
  const { request } = repair([{ role: "user", content }], { format: "anthropic" });
  expect(request[0].content.map((block) => "cache_control" in block)).toEqual([
    false,
    true,
    true,
    true,
    true,
  ]);
});

test("Responses: an output whose call is on the server is valid", () => {
  const input = [{ type: "function_call_output", call_id: "a", output: "42" }];
  expect(validate({ input, previous_response_id: "resp_1" })).toEqual([]);
  expect(codes(validate({ input }))).toContain("orphan-result");
});

test("AI SDK: a call whose approval ends the list is the SDK's to run", () => {
  const messages = [
    { role: "user", content: "Delete it." },
    {
      role: "assistant",
      content: [
        { type: "tool-call", toolCallId: "a", toolName: "rm", input: {} },
        { type: "tool-approval-request", approvalId: "p", toolCallId: "a" },
      ],
    },
    {
      role: "tool",
      content: [{ type: "tool-approval-response", approvalId: "p", approved: true }],
    },
  ];
  expect(validate(messages)).toEqual([]);
  expect(codes(validate(messages.slice(0, 2)))).toEqual(["missing-result"]);
});

test("LangChain: instances give instances, and stored messages give stored messages", () => {
  const messages = [
    new HumanMessage("Go."),
    new AIMessage({ content: "", tool_calls: [{ id: "a", name: "run", args: {} }] }),
  ];
  const made = repair(messages).request[2];
  expect(made).toBeInstanceOf(ToolMessage);
  expect(made.tool_call_id).toBe("a");
  expect(repair(mapChatMessagesToStoredMessages(messages)).request[2]).toMatchObject({
    type: "tool",
    data: { tool_call_id: "a" },
  });
  expect(repair(JSON.parse(JSON.stringify(messages))).request[2]).toMatchObject({
    lc: 1,
    kwargs: { tool_call_id: "a" },
  });
});
