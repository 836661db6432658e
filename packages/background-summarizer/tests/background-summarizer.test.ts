import { expect, test } from "vitest";
import { BackgroundSummarizer } from "../src/index.js";

test("a result is held until it is taken, once", async () => {
  const machine = new BackgroundSummarizer();
  expect(machine.state).toBe("idle");
  machine.start(async () => "notes");
  expect(machine.state).toBe("inProgress");
  expect(machine.consumeAndReset()).toBeUndefined();
  await machine.waitForCompletion();
  expect(machine.state).toBe("completed");
  expect(machine.consumeAndReset()).toBe("notes");
  expect([machine.state, machine.consumeAndReset()]).toEqual(["idle", undefined]);
});

test("start A, cancel, start B: A's late result is ignored", async () => {
  const machine = new BackgroundSummarizer();
  const finish = {};
  let signalOfA;
  machine.start((signal) => {
    signalOfA = signal;
    return new Promise((resolve) => Object.assign(finish, { a: resolve }));
  });
  machine.cancel();
  machine.start(() => new Promise((resolve) => Object.assign(finish, { b: resolve })));
  finish.a("A");
  await new Promise(setImmediate);
  expect([signalOfA.aborted, machine.state]).toEqual([true, "inProgress"]);
  finish.b("B");
  await machine.waitForCompletion();
  expect(machine.consumeAndReset()).toBe("B");
});

test.each([
  ["a synchronous throw", () => JSON.parse("{")],
  ["a rejection", async () => JSON.parse("{")],
])("%s ends in failed, and waiting does not reject", async (_name, work) => {
  const machine = new BackgroundSummarizer();
  machine.start(work);
  await machine.waitForCompletion();
  expect(machine.state).toBe("failed");
  expect(machine.error).toBeInstanceOf(SyntaxError);
  expect(machine.start(async () => "again")).toBe(true);
});

test("cancel releases those who wait, and a second start does not disturb running work", async () => {
  const machine = new BackgroundSummarizer();
  machine.start(() => new Promise(() => {}));
  expect(machine.start(async () => "second")).toBe(false);
  const waiting = machine.waitForCompletion();
  machine.cancel();
  await waiting;
  expect(machine.state).toBe("idle");
});
