import { createCompactor, memoryStore } from "@elbowroom/background-summarizer";
import { validate } from "@elbowroom/messages";
import { expect, test } from "vitest";
import { FORMATS } from "../../messages/tests/support/histories.js";
import { render } from "../../messages/tests/support/render.js";
import {
  A,
  count,
  expectSendable,
  prose,
  rig,
  round,
  rounds,
  S,
  SIZE,
  text,
  U,
} from "./support/chat.js";
import { call, say, user, work } from "./support/steps.js";

const FACTS = { locker: "8841", gate: "K27", ferry: "06:45", dentist: "Ostrowski" };
const lookUps = (request) => count(request, "<recalled-messages");
const record = (name, value) => `${prose(200)}\nThe ${name} is ${value}.\n${prose(200, 1)}`;
const past = (facts = FACTS) => [
  S(),
  U(),
  ...Object.entries(facts).flatMap(([name, value], n) =>
    round(n, { said: 0, name: "read", result: record(name, value) }),
  ),
  ...rounds(30, 10, { name: "read" }),
  A(),
];
const ask = (name) => U(`What was the ${name}?`);

test.each(FORMATS)(
  "%s: what the user asks about is quoted back after their words",
  async (format) => {
    const steps = [user("Go."), call("read", {}, record("locker", "8841")), work(40), say("Done.")];
    const asked = render(format, [...steps.flat(), user("Which locker was it?")]);
    const { request, report } = await createCompactor({ ...SIZE, format }).prepare(asked);
    expect(validate(request, { format })).toEqual([]);
    expect(text(request)).toMatch(/Which locker was it\?.*locker is 8841/);
    expect([report.recalled.length, report.used <= report.limit]).toEqual([2, true]);
  },
);

test("none is added to a request that was never compacted, or when it is switched off", async () => {
  const short = [S(), U(), ...round(0, { result: "The locker is 8841." }), A(), ask("locker")];
  expect((await rig().compactor.prepare(short)).request).toBe(short);
  const { request, report } = await rig(undefined, { autoRecall: false }).compactor.prepare([
    ...past(),
    ask("locker"),
  ]);
  expect([text(request).includes("8841"), report.recalled]).toEqual([false, []]);
});

test("within a turn the prefix is the same on every replica, and one event tells of it", async () => {
  const store = memoryStore();
  const messages = [...past(), ask("gate")];
  const events = [];
  let previous = [];
  for (let step = 0; step < 4; step++) {
    const replica = rig(undefined, { store, onEvent: (event) => events.push(event) });
    const { request, report } = await replica.compactor.prepare(messages);
    expect(text(request.slice(0, previous.length))).toBe(text(previous));
    expect([report.recalled, lookUps(request)]).toEqual([[4, 5], 1]);
    previous = request;
    messages.push(...round(100 + step, { said: 10, result: "ok" }));
  }
  expect(events.filter(({ type }) => type === "recalled")).toMatchObject([{ messages: [4, 5] }]);
});

test("a short turn's look-up goes with the next question, and another question gets its own", async () => {
  const { compactor } = rig();
  const messages = past();
  for (const [name, value] of Object.entries(FACTS)) {
    await compactor.prepare([...messages, ask("ferry")]);
    const { request } = await compactor.prepare([...messages, ask(name)]);
    expect([lookUps(request), text(request.at(-1)).includes(value)]).toEqual([1, true]);
    messages.push(ask(name), A("As you said."));
  }
});

test("a long turn is not rewritten to drop its look-up", async () => {
  const { compactor } = rig(undefined, { maxInputTokens: 8_000 });
  const messages = [...past(), ...rounds(20, 50, { name: "read" }), A(), ask("gate")];
  await compactor.prepare(messages);
  messages.push(A(prose(1_600)));
  const { request: before } = await compactor.prepare(messages);
  const { request } = await compactor.prepare([...messages, U("Thanks.")]);
  expect([lookUps(before), text(request.slice(0, -1))]).toEqual([1, text(before)]);
});

test("thinking that was signed after a look-up stays, and so does that look-up", async () => {
  const compactor = createCompactor({ maxInputTokens: 6_000 });
  const steps = [user("Go."), call("read", {}, record("locker", "8841")), work(40), say("Done.")];
  const asked = {
    ...render("anthropic", [...steps.flat(), user("Which locker?")]),
    model: "claude-opus-5-5",
  };
  const { request: first } = await compactor.prepare(asked);
  const thinking = { type: "thinking", thinking: "It is quoted.", signature: "signed" };
  const reply = { role: "assistant", content: [thinking, { type: "text", text: "8841." }] };
  const later = [reply, { role: "user", content: "Thanks." }];
  const { request } = await compactor.prepare({
    ...asked,
    messages: [...asked.messages, ...later],
  });
  expect([lookUps(first), request.messages]).toEqual([1, [...first.messages, ...later]]);
});

test("text that the caller edited out does not come back", async () => {
  const { compactor } = rig();
  expect(text((await compactor.prepare([...past(), ask("locker")])).request)).toContain("8841");
  const { request } = await compactor.prepare([
    ...past({ ...FACTS, locker: "[gone]" }),
    ask("locker"),
  ]);
  expect(text(request)).not.toContain("8841");
});

test("it gives way first when room is short", async () => {
  const { compactor } = rig(undefined, { startAt: 1 });
  const messages = [...past(), ask("locker")];
  const { report: first } = await compactor.prepare(messages);
  const filling = round(99, { said: 0, result: prose(first.limit - first.used) });
  const { request, report } = await compactor.prepare([...messages, ...filling]);
  expectSendable(request);
  expect([first.recalled.length, report.recalled, report.actions]).toEqual([2, [], []]);
});
