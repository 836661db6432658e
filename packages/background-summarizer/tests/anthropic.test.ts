import { memoryStore } from "@elbowroom/background-summarizer";
import { describe, expect, test, vi } from "vitest";
import { expectSendable, gate, prose, rig, succeed, text } from "./support/chat.js";

const SIZE = { model: "claude-opus-5-5", maxInputTokens: 8_000 };
const schema = { type: "object", properties: {} };

const step = (n) => [
  {
    role: "assistant",
    content: [
      { type: "thinking", thinking: "Let me see.", signature: `SIGNED-${n}.` },
      { type: "text", text: prose(150, n) },
      { type: "tool_use", id: `toolu_${n}`, name: "run", input: { n } },
    ],
  },
  {
    role: "user",
    content: [{ type: "tool_result", tool_use_id: `toolu_${n}`, content: prose(40, n) }],
  },
];
const steps = (count) => Array.from({ length: count }, (_, n) => step(n)).flat();
const requestOf = (count, rest = {}) => ({
  model: SIZE.model,
  max_tokens: 1_000,
  system: "Be careful.",
  tools: [{ name: "run", input_schema: schema }],
  messages: [{ role: "user", content: "Fix the parser." }, ...steps(count)],
  ...rest,
});
const signaturesIn = (request) =>
  [...text(request).matchAll(/SIGNED-(\d+)/g)].map((match) => Number(match[1]));

describe("thinking", () => {
  test("blocks made under the old prefix go, also those made while the summary ran; later ones stay", async () => {
    const model = gate();
    const { compactor } = rig(model.summarize, SIZE);
    let count = 1;
    while (!(await compactor.prepare(requestOf(count))).report.summarizing) count++;
    await compactor.prepare(requestOf(count + 1));
    model.answer("NARRATIVE");
    await compactor.idle();
    let applied;
    do applied = await compactor.prepare(requestOf(++count + 1));
    while (applied.report.actions.length === 0);
    expect(signaturesIn(applied.request)).toEqual([]);

    const { request } = await compactor.prepare(requestOf(count + 3));
    expectSendable(request, SIZE);
    expect(signaturesIn(request)).toEqual([count + 1, count + 2]);
    expect(request.messages.slice(0, applied.request.messages.length)).toEqual(
      applied.request.messages,
    );
  });

  describe("that was signed for a checkpoint which is lost", () => {
    /** A scripted Claude: it signs each block for all before it, and refuses one that has moved. */
    function claude() {
      const [prefixes, refusals] = [new Map(), []];
      const send = ({ messages }) => {
        messages.forEach((message, at) => {
          const [n] = signaturesIn(message);
          if (n === undefined || prefixes.get(n) === text(messages.slice(0, at))) return;
          refusals.push(n);
          const words = `messages.${at}.content.0: Invalid \`signature\` in \`thinking\` block.`;
          throw Object.assign(new Error(words), { status: 400 });
        });
        prefixes.set(prefixes.size, text(messages));
        return signaturesIn(messages);
      };
      return { send, refusals };
    }

    test("goes at the first refusal, for good, and later thinking stays", async () => {
      const { send, refusals } = claude();
      const before = rig(undefined, { ...SIZE, maxInputTokens: 3_000 }).compactor;
      for (let count = 0; count < 14; count++) await before.run(requestOf(count), send);
      expect(refusals).toEqual([]);

      const options = { ...SIZE, store: memoryStore() };
      const { compactor } = rig(undefined, options);
      expect(await compactor.run(requestOf(14), send)).toEqual([]);
      expect(await compactor.run(requestOf(15), send)).toEqual([14]);
      const replica = rig(undefined, options).compactor;
      expect([await replica.run(requestOf(16), send), refusals.length]).toEqual([[14, 15], 1]);
    });

    test("stays after a refusal of something else", async () => {
      const error = Object.assign(new Error("temperature: too high"), { status: 400 });
      const send = vi.fn(() => Promise.reject(error));
      await expect(rig(undefined, SIZE).compactor.run(requestOf(3), send)).rejects.toBe(error);
      expect(send).toHaveBeenCalledOnce();
    });
  });

  test("clipping the newest result leaves the blocks before it alone", async () => {
    const request = requestOf(3);
    request.messages.at(-1).content[0].content = prose(9_000);
    const prepared = await rig(succeed, SIZE).compactor.prepare(request);
    expect([prepared.report.actions, signaturesIn(prepared.request)]).toEqual([
      ["clip"],
      [0, 1, 2],
    ]);
  });
});

test("Full keeps tool_choice and thinking, for the cache, but never a forced tool", async () => {
  const jobFor = async (settings) => {
    const { compactor, jobs } = rig(succeed, SIZE);
    await compactor.prepare(requestOf(30, settings));
    return jobs[0];
  };
  const settings = {
    max_tokens: 6_000,
    tool_choice: { type: "auto" },
    thinking: { type: "enabled", budget_tokens: 5_000 },
  };
  const { request, mode, maxOutputTokens } = await jobFor(settings);
  expect([mode, request.tool_choice, request.thinking]).toEqual([
    "full",
    settings.tool_choice,
    settings.thinking,
  ]);
  expect(request.max_tokens).toBeGreaterThan(5_000);
  expect(maxOutputTokens).toBe(request.max_tokens);
  expect((await jobFor({ tool_choice: { type: "any" } })).request.tool_choice?.type).not.toBe(
    "any",
  );
});

test("deferred tools are left out of a summary request, unless the history refers to them", async () => {
  const deferred = ["loaded", "unused"].map((name) => ({
    name,
    input_schema: schema,
    defer_loading: true,
  }));
  const request = requestOf(30);
  request.tools.push(...deferred);
  request.messages[2].content[0].content = [{ type: "tool_reference", tool_name: "loaded" }];
  const { compactor, jobs } = rig(succeed, SIZE);
  await compactor.prepare(request);
  expect(jobs[0].request.tools.map(({ name }) => name)).toEqual(["run", "loaded"]);
});

test("cache marks that move on every call are no part of a history's identity, and are sent as given", async () => {
  const marked = (count) => {
    const request = requestOf(count);
    request.messages.at(-1).content[0].cache_control = { type: "ephemeral" };
    return request;
  };
  const { compactor, jobs } = rig(succeed, SIZE);
  await compactor.prepare(marked(30));
  const paid = jobs.length;
  const { request, report } = await compactor.prepare(marked(31));
  expect([report.status, report.actions, jobs.length]).toEqual(["compacted", [], paid]);
  expect(text(request).match(/cache_control/g)).toHaveLength(1);
  expect(request.messages.at(-1).content[0].cache_control).toBeDefined();
});

test("a provider's own compaction block stays whole, with our summary after it", async () => {
  const request = requestOf(40);
  const block = { type: "compaction", content: "THEIR SUMMARY" };
  request.messages[3].content.unshift(block);
  const prepared = await rig(succeed, SIZE).compactor.prepare(request);
  expectSendable(prepared.request, SIZE);
  expect(text(prepared.request)).toMatch(/THEIR SUMMARY.*NARRATIVE/);
});
