import { readFileSync } from "node:fs";
import { createCompactor, memoryStore } from "@elbowroom/background-summarizer";
import { expect, onTestFinished, test, vi } from "vitest";
import { render } from "../../messages/tests/support/render.js";
import { count, prose, rig, succeed } from "./support/chat.js";

// Stored by version 1, with a scripted summarizer. The files are never regenerated.
const [v1, masked, whole] = ["v1", "v1-mask-kept-lease", "v1-whole-request"].map((name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8")),
);

async function prepareFrom(kinds: RegExp, { stored, options, history, scope } = v1) {
  const store = memoryStore();
  for (const [key, value] of Object.entries(stored))
    if (kinds.test(key)) await store.add(key, value);
  const { compactor, jobs } = rig(succeed, { ...options, store });
  return { jobs, ...(await compactor.prepare(history, { scope })) };
}

test("a version 1 mask and kept message apply, and its lease is honoured until it ends", async () => {
  const [, lease] = Object.entries(masked.stored).find(([key]) => key.startsWith("lease"));
  const { expiresAt } = JSON.parse(lease).data;
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(expiresAt - 1);
  const { request, report, jobs } = await prepareFrom(/./, masked);
  expect(request).toEqual(masked.prepared);
  expect([report.messages, report.summarizing, jobs]).toEqual([masked.fates, true, []]);

  vi.setSystemTime(expiresAt + 1);
  const later = await prepareFrom(/./, masked);
  await expect.poll(() => later.jobs.length).toBeGreaterThan(0);
});

test("version 1 checkpoints apply, whole", async () => {
  const { request, report, jobs } = await prepareFrom(/^checkpoint/);
  expect(request).toEqual(v1.prepared);
  expect([report.messages, report.actions, jobs]).toEqual([v1.fates, [], []]);
});

test("a checkpoint that is filed under its whole request applies, also once a result is shortened", async () => {
  const { request, report } = await prepareFrom(/./, whole);
  expect([request, report.messages, report.actions]).toEqual([whole.prepared, whole.fates, []]);
  const shortened = { ...whole.history[3], content: whole.history[3].content.slice(0, 200) };
  const later = await prepareFrom(/./, { ...whole, history: whole.history.with(3, shortened) });
  expect([later.report.messages, later.report.actions]).toEqual([whole.fates, []]);
});

test("a version 1 summary is used without being paid for again", async () => {
  const { report, jobs } = await prepareFrom(/^summary/);
  expect(report.summary).toContain("the first files are read");
  expect(jobs).toEqual([]);
});

test("a version 1 summary in a kept request is recognized, and replaced", async () => {
  const more = Array.from({ length: 9 }, (_, at) => ({
    role: at % 2 ? "user" : "assistant",
    content: prose(200, at),
  }));
  const { request } = await createCompactor(v1.options).prepare({
    ...v1.prepared,
    messages: [...v1.prepared.messages, ...more],
  });
  expect(count(request, "<conversation-summary")).toBe(1);
  expect(request.messages[0]).not.toEqual(v1.prepared.messages[0]);
});

test("the order of a structured result's keys is no part of a history's identity", async () => {
  const historyWith = (response) => {
    const round = [
      { kind: "reply", text: prose(200), calls: [{ name: "run", input: {} }] },
      { kind: "result", name: "run", text: "" },
    ];
    const request = render("gemini", [
      { kind: "user", text: "Go." },
      ...Array(30).fill(round).flat(),
    ]);
    for (const { parts } of request.contents)
      if (parts[0].functionResponse) parts[0].functionResponse.response = response;
    return request;
  };
  const { compactor } = rig();
  expect((await compactor.prepare(historyWith({ a: 1, b: 2 }))).report.actions).toEqual([
    "summary",
  ]);
  expect((await compactor.prepare(historyWith({ b: 2, a: 1 }))).report).toMatchObject({
    status: "compacted",
    actions: [],
  });
});
