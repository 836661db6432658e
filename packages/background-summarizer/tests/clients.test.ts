// What clients add to a history: text that they do not save, reminders, skills and notices.
import { createCompactor, memoryStore } from "@elbowroom/background-summarizer";
import { describe, expect, test } from "vitest";
import {
  A,
  count,
  expectSendable,
  filledTo,
  MODEL,
  prose,
  rig,
  round,
  rounds,
  S,
  succeed,
  text,
  U,
} from "./support/chat.js";

const withLast = (messages, change) =>
  messages.with(-1, { ...messages.at(-1), content: change(messages.at(-1).content) });
const agent = (step) => [S(), U(), ...rounds(step)];
const chat = (step) => [
  S(),
  U(),
  ...Array.from({ length: step }, (_, n) => [A(prose(260, n)), U(`Question ${n}?`)]).flat(),
];

describe.each([
  ["no model", undefined, false],
  ["a model", succeed, false],
  ["a model, and a new process for each call", succeed, true],
])("with %s", (_name, summarize, restarts) => {
  async function costOf(historyAt) {
    const open = () => rig(summarize, { store, storeTimeoutMs: 20_000 });
    const store = memoryStore();
    const cost = { compactions: 0, summaries: 0 };
    let current = open();
    for (let step = 1; step <= 36; step++) {
      if (restarts) current = open();
      const given = historyAt(step);
      const { request, report } = await current.compactor.prepare(given);
      await current.compactor.idle();
      expect(request.at(-1)).toEqual(given.at(-1));
      cost.compactions += report.actions.length > 0;
      cost.summaries += current.jobs.splice(0).length;
    }
    return cost;
  }

  test.each([
    [
      "a status line in its newest result",
      agent,
      (all, n) => withLast(all, (was) => `${was}\n[${n}]`),
    ],
    ["a status line as its last message", agent, (all, n) => [...all, U(`[step ${n}]`)]],
    [
      "retrieved text in its latest message",
      chat,
      (all, n) => withLast(all, (was) => prose(150, n) + was),
    ],
  ])("a client that puts %s compacts as seldom as a steady one", async (_what, steady, add) => {
    const control = await costOf(steady);
    const cost = await costOf((step) => add(steady(step), step));
    expect(control.compactions).toBeGreaterThan(1);
    expect(cost.compactions).toBeLessThanOrEqual(control.compactions + 1);
    expect(cost.summaries).toBeLessThanOrEqual(control.summaries + 1);
  });
});

test("a checkpoint outlives an edit to what it keeps, and no edit to what it replaces", async () => {
  const { compactor } = rig();
  const messages = filledTo(1.1, {
    start: [S(), U(), A(), U("The key is hunter2."), A(), U("Go on.")],
  });
  const { summary } = (await compactor.prepare(messages)).report;
  expect(summary).toContain("hunter2");
  const kept = messages.with(-3, { ...messages.at(-3), content: "Edited." });
  expect((await compactor.prepare(kept)).report).toMatchObject({ summary, actions: [] });
  expect(text(await compactor.prepare(messages.with(3, U("The key is gone."))))).not.toContain(
    "hunter2",
  );
});

test("a history that is taken back to before a compaction goes out whole", async () => {
  const { compactor } = rig();
  const messages = filledTo(1.1);
  await compactor.prepare(messages);
  const earlier = messages.slice(0, -12);
  expect((await compactor.prepare(earlier)).request).toBe(earlier);
});

test("conversations that share their opening and newest reply each keep their own checkpoint", async () => {
  const store = memoryStore();
  const histories = Array.from({ length: 11 }, (_, n) => [
    S(),
    U(),
    A(),
    U(`I am tenant-${n}.`),
    ...chat(30).slice(2),
  ]);
  for (const isNew of [true, false]) {
    const { compactor } = rig(undefined, { store, storeTimeoutMs: 20_000 });
    for (const [n, history] of histories.entries()) {
      const { request, report } = await compactor.prepare(history);
      expect(text(request).match(/tenant-\d+/g)).toEqual([`tenant-${n}`]);
      expect(report.actions.length > 0).toBe(isNew);
    }
  }
});

test("a result that a status line follows is still the newest, and the request before it stays", async () => {
  const unread = round(99, { result: prose(1_500) });
  const messages = [S(), U(), A(), U("Now the lexer."), ...rounds(16), ...unread, U("[12:03]")];
  const { request } = await rig().compactor.prepare(messages);
  expect(request).toContain(unread[1]);
  expect(request.some(({ content }) => /^Now the lexer\./.test(content))).toBe(true);
});

test.each([0.53, 0.85])(
  "a newest result that takes %d of the limit, and fits, goes as it came",
  async (share) => {
    const messages = [S(), U(), ...round(1, { said: 0, result: prose(4_000 * share) })];
    expect((await rig(succeed).compactor.prepare(messages)).request).toBe(messages);
  },
);

describe("a system message on every turn", () => {
  const reminded = (turns, reminder) => [
    S(),
    U(),
    ...Array.from({ length: turns }, (_, n) => [
      S(reminder(n)),
      A(`Done ${n}.`),
      U(`Next ${n}.`),
    ]).flat(),
  ];

  test("that is always the same leaves its latest copy, and a steady prefix", async () => {
    const { compactor } = rig();
    let [previous, changes] = [[], 0];
    for (let turns = 10; turns <= 300; turns += 10) {
      const given = reminded(turns, (n) => (n === 3 ? "Said once." : `Be brief. ${prose(40)}`));
      const { request, report } = await compactor.prepare(given);
      expectSendable(request);
      expect(request).toEqual(expect.arrayContaining([S(), S("Said once."), given.at(-3)]));
      const kept = given.filter(
        ({ role }, at) => role === "system" && report.messages[at] === "kept",
      );
      expect(request.filter(({ role }) => role === "system")).toEqual(kept);
      if (report.actions.length > 0) changes++;
      else expect(request.slice(0, previous.length)).toEqual(previous);
      previous = request;
    }
    expect(changes).toBeLessThan(12);
  });

  test("that differs is named as the cause once they no longer fit", async () => {
    const given = reminded(100, (n) => `Rule ${n}: ${prose(40)}`);
    await expect(rig().compactor.prepare(given)).rejects.toThrow(/\(different system messages/);
  });
});

describe("a client's own text", () => {
  const block = (text) => ({ type: "text", text });
  const step = (n, result = prose(150, n), beside = [], name = "read") => [
    {
      role: "assistant",
      content: [block(prose(60, n)), { type: "tool_use", id: `t${n}`, name, input: { n } }],
    },
    {
      role: "user",
      content: [
        { type: "tool_result", tool_use_id: `t${n}`, content: result },
        ...beside.map(block),
      ],
    },
  ];
  const work = (from, length, make = step) =>
    Array.from({ length }, (_, n) => make(from + n)).flat();
  const reminder = (words) => `<system-reminder>\n${words}\n</system-reminder>`;
  const REQUEST = `Now the lexer. ${prose(700)}`;
  const SKILL = `Always sign with a heron. ${prose(300)} THE END`;

  /** The request after several compactions, as the model reads it. */
  async function after(opening, make = step) {
    const compactor = createCompactor({ model: MODEL, maxInputTokens: 6_000, format: "anthropic" });
    let prepared: { request: unknown };
    for (let length = 10; length <= 80; length += 10)
      prepared = await compactor.prepare([
        U(),
        A(),
        U(REQUEST),
        ...opening,
        ...work(100, length, make),
      ]);
    expectSendable(prepared.request, { model: MODEL, maxInputTokens: 6_000, format: "anthropic" });
    const { request } = prepared;
    const says = (words) =>
      request.some(({ content }) => [content].flat().some((one) => (one.text ?? one) === words));
    return { sent: text(request), says };
  }

  test.each([
    ["a notice", ["ok", ["Tool loaded."]]],
    ["a reminder", ["ok", [reminder("The date has changed.")]]],
    ["a skill", ["ok", [`Base directory for this skill: /s\n\n${SKILL}`]]],
    ["a skill with no heading", ["Launching skill: sign", [SKILL], "Skill"]],
  ])("such as %s beside a result is not the latest request", async (_what, added) => {
    expect((await after(step(1, ...added))).says(REQUEST)).toBe(true);
  });

  test.each([
    ["plain", "Stop, and do the printer."],
    [
      "in the client's wrapper",
      reminder("The user sent a new message while you were working:\nStop."),
    ],
  ])("is told from a person's words beside a result, %s", async (_how, words) => {
    const { says } = await after(step(1, "ok", ["Tool loaded.", words]));
    expect([says(words), says(REQUEST)]).toEqual([true, false]);
  });

  test.each([
    ["beside its result", ["Launching skill: sign", [SKILL], "Skill"]],
    ["as a skill tool's result", [SKILL, [], "mcp__kit__load_skill"]],
    ["in tags", [`<skill_content name="sign">\n${SKILL}\n</skill_content>`]],
    ["at the end of a long result", [`${prose(1_500)} FILE\n${reminder(SKILL)}`]],
  ])("that instructs, %s, outlives every compaction, once and whole", async (_where, added) => {
    const { sent } = await after([...step(1, ...added), A(), U("Go on.")]);
    expect([count(sent, SKILL), count(sent, "FILE")]).toEqual([1, 0]);
  });

  test.each([
    ["the same", () => "Mind the style."],
    ["a counter", (n) => `Tokens used: ${n}.`],
    ["a new one", (n) => `Mind ${"the style ".repeat(n - 99)}.`],
  ])(
    "that is a reminder on every result, %s, keeps few rounds, and leaves a skill its room",
    async (_kind, words) => {
      const { sent } = await after(step(1, SKILL, [], "skill"), (n) =>
        step(n, prose(150, n), [reminder(words(n))]),
      );
      expect(count(sent, SKILL)).toBe(1);
      expect(count(sent, "tool_use_id")).toBeLessThan(25);
    },
  );

  test("that instructs at a length that leaves no room is let go", async () => {
    expect((await after(step(1, `${prose(2_500)} THE END`, [], "skill"))).sent).not.toContain(
      prose(2_500),
    );
  });
});

test("retain matches behind an MCP prefix, and a key that matches no tool is reported once", async () => {
  const plan = round(99, { name: "mcp__todo__write_plan", result: prose(150, 99) });
  const { compactor, events } = rig(undefined, { retain: { write_plan: "latest", lan: "all" } });
  for (const length of [30, 60])
    expect((await compactor.prepare([S(), U(), ...plan, ...rounds(length)])).request).toContain(
      plan[1],
    );
  expect(events.filter(({ type }) => type === "warning")).toMatchObject([
    { code: "UNKNOWN_TOOL", message: expect.stringContaining('"lan"') },
  ]);
});
