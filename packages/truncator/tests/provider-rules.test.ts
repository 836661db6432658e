import { validate } from "@elbowroom/messages";
import { maskToolResults, truncateToFit } from "@elbowroom/truncator";
import { expect, test } from "vitest";
import { listOf, render } from "../../messages/tests/support/render.js";
import { countText } from "./support/chat.js";

const long = "words and more words ".repeat(40);
const user = (content) => ({ role: "user", content });
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).flat();
const fit = (request, maxTokens = 1000) => truncateToFit(request, { maxTokens, countText });
const steps = [
  { kind: "user", text: "The task." },
  ...times(20, (serial) => [
    { kind: "reply", serial, reasons: true, calls: [{ id: `c${serial}`, name: "ls", input: {} }] },
    { kind: "result", id: `c${serial}`, name: "ls", text: long },
  ]).map((step) => ({ text: "", ...step })),
];
const responsesRounds = (from, count) =>
  times(count, (at) => [
    { type: "function_call", call_id: `c${from + at}`, name: "ls", arguments: "{}" },
    { type: "function_call_output", call_id: `c${from + at}`, output: long },
  ]);

test.for([
  ["claude-opus-5", "EqUDCkYI", false],
  ["our-gateway-alias", "EqUDCkYI", false],
  ["deepseek-v4-pro", "EqUDCkYI", true],
  ["kimi-k2-thinking", "EqUDCkYI", true],
  ["claude-opus-5", "0b54c1de-3f6a-4c2e-9d11-7a0e5b8c4f21", true],
])("after a cut, thinking for %s that is signed %s stays: %s", ([model, signature, stays]) => {
  const json = JSON.stringify({ ...render("anthropic", steps), model });
  const cut = fit(JSON.parse(json.replace(/sig\d+/g, signature)));
  expect(cut.messages.length).toBeLessThan(20);
  expect(JSON.stringify(cut).includes(signature)).toBe(stays);
});

test.for([
  ["anthropic/claude-opus-5", { signature: "EqUD", format: "anthropic-claude-v1" }, false],
  ["google/gemini-3-pro", { data: "CiQB", format: "google-gemini-v1" }, true],
])("after a cut, reasoning_details for %s: %j stays: %s", ([model, detail, stays]) => {
  const messages = render("openai-chat", steps).messages.map(({ reasoning_content, ...rest }) =>
    reasoning_content ? { ...rest, reasoning: "Hm.", reasoning_details: [detail] } : rest,
  );
  const reply = fit({ model, messages }).messages.at(-2);
  expect(["reasoning" in reply, "reasoning_details" in reply]).toEqual([stays, stays]);
});

test("Anthropic: a setting outlives a cut, and expired reminders cost nothing and go", () => {
  const setting = { role: "system", content: [], output_config: { effort: "low" } };
  const reminder = (at) => ({
    role: "system",
    clear_at: "next_user_message",
    content: `Reminder ${at}. ${long}`,
  });
  const turns = (answer) =>
    times(30, (at) => [
      user(`Question ${at}.`),
      reminder(at),
      { role: "assistant", content: answer },
    ]);
  const requestOf = (answer) => ({
    model: "claude-opus-5",
    max_tokens: 10,
    messages: [setting, ...turns(answer).slice(0, -1)],
  });
  const short = requestOf("Yes.");
  expect(fit(short)).toBe(short);

  const { messages } = fit(requestOf(long));
  expect(messages[0]).toBe(setting);
  expect(messages.at(-1)).toEqual(reminder(29));
  expect(messages.filter(({ clear_at }) => clear_at).length).toBeLessThan(6);
});

test("Responses: changes of configuration outlive a cut, and never meet", () => {
  const update = (effort) => ({ type: "configuration_update", reasoning: { effort } });
  const input = [
    user("The task."),
    update("low"),
    ...responsesRounds(0, 5),
    update("high"),
    ...responsesRounds(5, 20),
  ];
  const cut = fit({ model: "gpt-6", input }).input;
  expect(cut.filter(({ reasoning }) => reasoning)).toEqual([update("low"), update("high")]);
  expect(cut.map(({ type }) => type).join()).not.toContain("update,configuration");
});

test("Responses: a task from another agent stays whole, and a report does not displace the user", () => {
  const between = (author, recipient, text) => ({
    type: "agent_message",
    author,
    recipient,
    content: [
      { type: "input_text", text },
      { type: "encrypted_content", encrypted_content: `gAAAA${"x".repeat(400)}` },
    ],
  });
  const task = between("/root", "/root/worker", "New task.");
  const followUp = between("/root", "/root/worker", "Also this.");
  const report = between("/root/worker/helper", "/root/worker", "Done.");
  const input = [
    user("<environment_context/>"),
    task,
    ...responsesRounds(0, 10),
    followUp,
    ...responsesRounds(10, 10),
    report,
    ...responsesRounds(20, 10),
  ];
  const cut = fit({ model: "gpt-6", input }).input;
  expect(cut.filter(({ type }) => type === "agent_message")).toEqual([task, followUp]);
});

test.for([
  [
    "items",
    (id) => [
      { type: "teleport_call", call_id: id, where: long },
      { type: "teleport_call_output", call_id: id, output: long },
    ],
    "input",
  ],
  [
    "blocks",
    (id) => [
      { role: "assistant", content: [{ type: "teleport_use", id, where: long }] },
      user([{ type: "teleport_result", tool_use_id: id, output: long }]),
    ],
    "messages",
  ],
])("calls and results in %s of an unknown type stay whole, or go in pairs", ([, round, key]) => {
  const list = [user("The task."), ...times(20, (at) => round(`t${at}`))];
  for (const maxTokens of [600, 800, 1000, 1200]) {
    const [task, ...kept] = listOf(fit({ system: "", [key]: list }, maxTokens));
    expect(task).toBe(list[0]);
    expect([kept.length > 0, kept.length % 2]).toEqual([true, 0]);
    expect(kept).toEqual(list.slice(-kept.length));
  }
});

test("a mask leaves an unknown block in a result, and removes a search result", () => {
  const hologram = { type: "hologram", frames: [1, 2] };
  const content = [{ type: "text", text: long }, hologram, { type: "search_result", title: "A" }];
  const request = render("anthropic", steps);
  request.messages[2].content[0].content = content;
  const masked = maskToolResults(request, { keepLast: 1 });
  expect(masked.messages[2].content[0].content).toEqual([
    {
      type: "text",
      text: expect.stringContaining("[Result of ls removed: 840 characters, 1 attachment]"),
    },
    hologram,
  ]);
});

test("Bedrock: a cut keeps turns alternating, and a cache point in the messages", () => {
  const request = render(
    "bedrock-converse",
    steps.concat({ kind: "reply", text: "Done.", calls: [] }),
  );
  request.messages[2].content.push({ cachePoint: { type: "default" } });
  request.messages.push(user([{ text: "Next." }]));
  for (const maxTokens of [20, 300, 1000]) {
    const cut = fit(request, maxTokens + 20);
    expect(validate(cut)).toEqual([]);
    expect(cut.messages.map(({ role }) => role[0]).join("")).toMatch(/^(ua)*u$/);
    expect(cut.messages.at(-1).content.at(-1)).toEqual({ cachePoint: { type: "default" } });
  }
});
