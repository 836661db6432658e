import { findUnloggedCalls } from "@elbowroom/logs";
import { validate } from "@elbowroom/messages";
import { expect, test } from "vitest";
import { load } from "./support/read.js";

const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const text = (text) => ({ type: "text", text });
const use = (id) => ({ type: "tool_use", id, name: "Bash", input: { command: "ls" } });
const answer = (id) => ({ type: "tool_result", tool_use_id: id, content: `output of ${id}` });
const asks = (uuid, parentUuid, content = uuid, more = {}) => ({
  type: "user",
  uuid,
  parentUuid,
  message: user(content),
  ...more,
});
const says = (uuid, parentUuid, block = text(uuid), id = uuid, model = "claude-sonnet-4-5") => ({
  type: "assistant",
  uuid,
  parentUuid,
  message: { id, type: "message", model, ...assistant([block]), usage: { input_tokens: 3 } },
});
const boundary = (logicalParentUuid, preservedSegment) => ({
  type: "system",
  subtype: "compact_boundary",
  uuid: "boundary",
  parentUuid: null,
  logicalParentUuid,
  compactMetadata: { preservedSegment },
});
const summary = asks("summary", "boundary", "summary", { isCompactSummary: true });

/** Each message's text, which these logs make the same as its id. */
async function words(records, extent) {
  const { conversation } = await load(records, extent);
  return conversation.messages.map(({ content }) => content[0].text ?? content).join(" ");
}

test("a reply's lines become one message, and so do the results of its parallel calls", async () => {
  const recording = await load([
    { type: "summary", summary: "Listing files", leafUuid: "elsewhere" },
    { type: "file-history-snapshot", messageId: "u1", snapshot: {} },
    asks("u1", null),
    says("a1", "u1", text("Looking."), "reply"),
    says("a2", "a1", use("x"), "reply"),
    says("a3", "a2", use("y"), "reply"),
    asks("rx", "a2", [answer("x")]),
    asks("ry", "a3", [answer("y")]),
    { type: "system", uuid: "hook", parentUuid: "ry", content: "A hook ran." },
    says("a4", "hook"),
  ]);
  expect(recording.conversation.request).toEqual({
    model: "claude-sonnet-4-5",
    messages: [
      user("u1"),
      assistant([text("Looking."), use("x"), use("y")]),
      user([answer("x"), answer("y")]),
      assistant([text("a4")]),
    ],
  });
  expect(recording.log.messages.map(({ line }) => line)).toEqual([3, 4, 7, 10]);
  expect(validate(recording.conversation.request, { format: "anthropic" })).toEqual([]);
});

test("a branch that the user rewound is left out", async () => {
  const start = [asks("u1", null), says("a1", "u1")];
  const log = [...start, asks("old", "a1"), says("a2", "old"), asks("new", "a1")];
  expect(await words(log)).toBe("u1 a1 new");
});

test("subagents, the client's own notices and repeated lines are left out", async () => {
  const log = [
    asks("u1", null),
    says("notice", "u1", text("API Error"), "notice", "<synthetic>"),
    asks("u1", null),
    says("a1", "notice"),
    asks("side", null, "side", { isSidechain: true }),
  ];
  expect(await words(log)).toBe("u1 a1");
  expect(await words(log.slice(-1))).toBe("side");
});

test("a parent that was never written does not lose what came before", async () => {
  expect(await words([asks("u1", null), says("a1", "u1"), asks("u2", "lost")])).toBe("u1 a1 u2");
});

test("parents that form a loop do not hang the reader", async () => {
  expect(await words([asks("u1", "a1"), says("a1", "u1")])).toBe("u1 a1");
});

const before = [asks("u1", null), says("a1", "u1"), asks("u2", "a1")];

test.each([
  ["keeps nothing", [says("a2", "u2"), boundary("a2"), summary, asks("u3", "summary")], "u3"],
  [
    "keeps earlier messages",
    [
      says("a2", "u2"),
      boundary("a2", { headUuid: "u2", anchorUuid: "summary", tailUuid: "a2" }),
      summary,
      asks("u3", "summary"),
    ],
    "u2 a2 u3",
  ],
  [
    "keeps a message written after it",
    [
      boundary("a2", { headUuid: "u2", anchorUuid: "summary", tailUuid: "a2" }),
      summary,
      says("a2", "summary"),
      asks("u3", "a2"),
    ],
    "u2 a2 u3",
  ],
])("a compaction that %s can be applied or undone", async (_, after, current) => {
  expect(await words([...before, ...after], "whole")).toBe("u1 a1 u2 a2 u3");
  expect(await words([...before, ...after], "current")).toBe(`summary ${current}`);
});

test("a message with no content is refused with its line", async () => {
  await expect(load([asks("u1", null), asks("u2", "u1", null)])).rejects.toThrow(
    /line 2: .*content/,
  );
});

test("blank text, which the client never sends back, is left out", async () => {
  const { conversation } = await load([
    asks("u1", null),
    says("a1", "u1", text("\n\n"), "reply"),
    says("a2", "a1", use("x"), "reply"),
    asks("rx", "a2", [answer("x")]),
    says("a3", "rx", text(" ")),
    asks("u2", "a3"),
  ]);
  expect(conversation.messages[1]).toEqual(assistant([use("x")]));
  expect(validate(conversation.request, { format: "anthropic" })).toEqual([]);
});

test("each iteration that the reply's usage leaves out is a call of its own model", async () => {
  const reply = says("a1", "u1");
  const tokens = (input_tokens, output_tokens) => ({ input_tokens, output_tokens });
  reply.message.usage.iterations = [
    { type: "compaction", ...tokens(100, 9) },
    { type: "message", model: "claude-declined-early", ...tokens(200, 0) },
    { type: "message", model: "claude-declined-late", ...tokens(300, 9) },
    { type: "advisor_message", model: "claude-advisor", ...tokens(400, 9) },
    { type: "message", model: "claude-sonnet-4-5-20250929", ...tokens(1, 9) },
    { type: "fallback_message", model: "claude-sonnet-4-5", ...tokens(2, 9) },
  ];
  const { log } = await load([asks("u1", null), reply, { ...reply, uuid: "a2", parentUuid: "a1" }]);
  expect(log.calls.map(({ purpose, model, tokens }) => [purpose, model, tokens.input])).toEqual([
    ["reply", "claude-sonnet-4-5", 3],
    ["summary", "claude-sonnet-4-5", 100],
    ["aside", "claude-declined-late", 300],
    ["aside", "claude-advisor", 400],
  ]);
});

test("a summary's call is what the running total has beyond the logged calls, if that is likely", async () => {
  const modelUsage = (inputTokens) => ({ "claude-sonnet-4-5[1m]": { inputTokens } });
  const total = (count) => ({
    type: "cost-state",
    sessionId: "s",
    startTime: 1,
    modelUsage: modelUsage(count),
  });
  const compaction = [{ ...boundary("a1"), compactMetadata: { preTokens: 1000 } }, summary];
  const { log: subagent } = await load([says("side", null)]);
  const unlogged = async (count) => {
    const { log } = await load([...before, total(3 + 3 + 50), ...compaction, total(count)]);
    return findUnloggedCalls(log, [subagent]);
  };
  expect(await unlogged(3 + 3 + 50 + 1100)).toMatchObject([
    { purpose: "summary", model: "claude-sonnet-4-5", tokens: { input: 1100 } },
  ]);
  expect(await unlogged(900_000)).toEqual([]);
});

test("a subagent's log is read whole among records of other kinds, whatever they look like", async () => {
  const own = { sessionId: "s", agentId: "helper", isSidechain: true };
  const { log } = await load([
    { ...asks("u1", null), ...own },
    { type: "api-request-blob", message: user("A copy.") },
    { sessionId: "s", startTime: 1 },
    { ...says("a1", "u1"), ...own },
  ]);
  expect(log).toMatchObject({ agent: "claude-code", id: "helper", parentId: "s" });
  expect(log.messages).toHaveLength(2);
});
