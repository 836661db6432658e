import { createCompactor, memoryStore } from "@elbowroom/background-summarizer";
import { describe, expect, test, vi } from "vitest";
import {
  count,
  expectSendable,
  filledTo,
  prose,
  rig,
  round,
  rounds,
  S,
  SIZE,
  text,
  U,
} from "./support/chat.js";

const skill = (n, tokens) =>
  round(100 + n, { said: 0, name: "skill", result: `SKILL-${n} ${prose(tokens, n)} END-${n}` });
const warningsIn = (events) => events.flatMap(({ code }) => code ?? []);

describe("retain", () => {
  test("keeps a tool's latest round, or all of them, whole and in order", async () => {
    const todo = (n) =>
      round(200 + n, { said: 0, name: "todo", args: { list: [`list ${n}`] }, result: "ok" });
    const messages = [
      S(),
      U(),
      ...skill(1, 300),
      ...todo(1),
      ...skill(2, 300),
      ...todo(2),
      ...rounds(40),
    ];
    const { compactor, events } = rig(undefined, { retain: { todo: "latest", skill: "all" } });
    const { request } = await compactor.prepare(messages);
    expectSendable(request);
    expect(request.slice(2, 8)).toEqual([...skill(1, 300), ...skill(2, 300), ...todo(2)]);
    expect([count(request, "list 1"), warningsIn(events)]).toEqual([0, []]);
  });

  test("gives way oldest first, with a warning, before the newest round does", async () => {
    const newest = round(9, { result: prose(1_200) });
    const messages = [S(), U(), ...[1, 2, 3, 4, 5].flatMap((n) => skill(n, 700)), ...newest];
    const { compactor, events } = rig(undefined, { retain: { skill: "all" } });
    const { request } = await compactor.prepare(messages);
    expectSendable(request);
    expect(request.slice(-2)).toEqual(newest);
    expect([1, 2, 5].map((n) => count(request, `END-${n}`))).toEqual([0, 0, 1]);
    expect(warningsIn(events)).toEqual(["GAVE_WAY"]);
    const next = await compactor.prepare([...messages, ...round(10)]);
    expect(next.request.slice(0, request.length)).toEqual(request);
  });
});

test("a pin on a call keeps its result too", async () => {
  const messages = filledTo(1, { said: 0, result: prose(400) });
  const { request, report } = await rig(undefined, { pin: (_, at) => at === 4 }).compactor.prepare(
    messages,
  );
  expect(report.messages.slice(2, 6)).toEqual(["kept", "masked", "kept", "kept"]);
  expect(request[5]).toBe(messages[5]);
});

describe("shrinkResult", () => {
  const large = [S(), U(), ...round(1, { result: prose(9_000) })];
  const many = filledTo(1, { said: 0, result: prose(400) });

  test.each([
    ["clip", large],
    ["mask", many],
  ])(
    "stands in for a %s, and its text is the same on later calls and replicas",
    async (action, messages) => {
      const store = memoryStore();
      const shrinkResult = vi.fn(({ name, input }) => `${name} ${input.command}: ${Math.random()}`);
      const first = await rig(undefined, { store, shrinkResult }).compactor.prepare(messages);
      expect(first.report.actions).toEqual([action]);
      expect(first.request[3].content).toMatch(/^run step \d: 0\./);
      expect(shrinkResult.mock.calls[0][0]).toMatchObject({
        text: messages[3].content,
        isError: false,
      });
      const calls = shrinkResult.mock.calls.length;
      const second = await rig(undefined, { store, shrinkResult }).compactor.prepare([
        ...messages,
        ...round(77),
      ]);
      expect(second.request.slice(0, -2)).toEqual(first.request);
      expect(shrinkResult).toHaveBeenCalledTimes(calls);
    },
  );

  test.each([
    ["throws", () => JSON.parse("{"), ["SHRINK_RESULT_ERROR"]],
    ["rejects", async () => JSON.parse("{"), ["SHRINK_RESULT_ERROR"]],
    ["gives too much", ({ text }) => text, []],
    ["gives nothing", () => undefined, []],
  ])("that %s is replaced by ours", async (_, shrinkResult, warnings) => {
    const { compactor, events } = rig(undefined, { shrinkResult });
    expect((await compactor.prepare(large)).request).toEqual(
      (await rig().compactor.prepare(large)).request,
    );
    expect(warningsIn(events)).toEqual(warnings);
  });
});

test("compact summarizes also where a mask would have done", async () => {
  const { report } = await rig().compactor.compact(filledTo(0.7, { said: 0, result: prose(600) }));
  expect(report.summary).toContain("Notes on earlier");
});

test("an old result that tells of a failure says so in its mask", async () => {
  const failed = round(1, { said: 0, result: `${prose(400)}\nTypeError: no peek\nExit code 1` });
  const { request, report } = await rig().compactor.prepare(
    filledTo(1, { start: [S(), U(), ...failed], said: 0, result: prose(400) }),
  );
  expect(report.messages.slice(2, 6)).toEqual(["kept", "masked", "kept", "masked"]);
  expect(request[3].content).toContain("TypeError: no peek");
});

test("with no model, a focus decides what the notes keep", async () => {
  const found = round(1, {
    name: "read",
    result: `${prose(40)}\nThe invoices are rounded half to even.\n${prose(40)}`,
  });
  const messages = [S(), U(), ...found, ...rounds(14, 2)];
  const kept = async (focus) => text((await rig().compactor.compact(messages, { focus })).request);
  expect(await kept("invoice rounding")).toContain("rounded half to even");
  expect(await kept("the parser")).not.toContain("rounded half to even");
});

test("an unknown option warns, by name", () => {
  const onEvent = vi.fn();
  createCompactor({ ...SIZE, onEvent, targetToken: 1 });
  expect(onEvent.mock.calls).toMatchObject([
    [{ code: "UNKNOWN_OPTION", message: expect.stringContaining("targetToken") }],
  ]);
});
