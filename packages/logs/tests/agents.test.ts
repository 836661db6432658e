import { validate } from "@elbowroom/messages";
import { describe, expect, test } from "vitest";
import {
  claudeCodeRecords,
  codexItems,
  codexRecords,
  codexSays,
  GEMINI_HEADER,
  geminiRecords,
  geminiReply,
  LOGS,
  makeSteps,
  opencodeExport,
  piRecords,
  qwenRecords,
  qwenTelemetry,
  SUMMARY,
  TASK,
} from "./support/logs.js";
import { load, said } from "./support/read.js";

const script = (opening, steps) =>
  [opening, ...steps.flatMap((s) => [s.text, "read", s.input.path, s.output])].join("\n");
// Gemini's results are objects, and read as their JSON.
const plain = (text) => text.replace(/\{"output":(".*")\}/g, (_, json) => JSON.parse(json));
const purposes = ({ log }) => log.calls.map(({ purpose }) => purpose).join(" ");
const steps = makeSteps(3);

describe.each(Object.keys(LOGS))("a log of %s", (agent) => {
  const compacted = makeSteps(4, { 3: { isCompacted: true } });

  test("is its messages, each once, as a valid request", async () => {
    const recording = await load(LOGS[agent](steps));
    const { request, format } = recording.conversation;
    expect([recording.log.agent, request.model]).toEqual([agent, "gpt-5.4"]);
    expect(plain(said(recording))).toBe(script(TASK, steps));
    expect(validate(request, { format })).toEqual([]);
  });

  test("gives each reply its time and its usage, reasoning counted once", async () => {
    const { log } = await load(LOGS[agent](steps));
    const calls = steps.map(({ atMs, usage }) => ({ atMs, tokens: { cacheWrite: 0, ...usage } }));
    expect(log.calls).toMatchObject(calls);
    expect(log.messages.flatMap(({ call }) => call ?? [])).toEqual(log.calls);
  });

  test("has the agent's own compaction undone, or applied", async () => {
    const text = LOGS[agent](compacted);
    expect(plain(said(await load(text)))).toBe(script(TASK, compacted));
    expect(plain(said(await load(text, "current")))).toBe(script(SUMMARY, compacted.slice(2)));
  });

  test("whose usage is no number is refused, not billed as nothing", async () => {
    const text = LOGS[agent](steps).replace(/: ?10000\b/g, ':"10,000"');
    await expect(load(text)).rejects.toThrow(/line \d+: the usage holds "10,000"/);
  });
});

describe("Codex", () => {
  const items = [codexSays("user", TASK), ...steps.flatMap(codexItems)];
  const header = { id: "session", timestamp: "2025-08-01T09:00:00Z", instructions: null };
  const item = (payload) => ({ type: "response_item", payload });
  const event = (payload) => ({ type: "event_msg", payload });

  test.each([
    ["with no envelopes", [header, { record_type: "state" }, ...items]],
    ["that is one document", JSON.stringify({ session: header, items })],
  ])("an old log, %s, is read", async (_, content) => {
    const recording = await load(content);
    expect(recording.log.agent).toBe("codex");
    expect(said(recording)).toBe(script(TASK, steps));
  });

  test("records that are never sent, or are of a new kind, are no messages", async () => {
    const extra = [item({ type: "ghost_snapshot" }), { type: "world_state", payload: { a: 1 } }];
    expect(said(await load([...codexRecords(steps), ...extra]))).toBe(script(TASK, steps));
  });

  test("a call with a record of its own is not counted again from the totals", async () => {
    const records = codexRecords(steps).flatMap((record, at, all) => {
      const usage = all[at + 1]?.payload.info?.last_token_usage;
      const isLastItem = usage && record.type === "response_item";
      return isLastItem ? [{ type: "token_usage_record", payload: { usage } }, record] : [record];
    });
    expect(purposes(await load(records))).toBe("reply reply reply");
  });

  test("the reply that holds its own summary is billed, but is no step", async () => {
    const info = { total_token_usage: { input_tokens: 1 }, last_token_usage: { input_tokens: 9 } };
    const records = [
      ...codexRecords(steps),
      item(codexSays("assistant", SUMMARY)),
      event({ type: "token_count", info }),
      { type: "compacted", payload: { message: `Summary: ${SUMMARY}` } },
    ];
    const recording = await load(records);
    expect(said(recording)).toBe(script(TASK, steps));
    expect(purposes(recording)).toBe("reply reply reply summary");
    expect(said(await load(records, "current"))).toBe(`${TASK}\nSummary: ${SUMMARY}`);
  });

  test("instructions that stand in the header and as a message count once", async () => {
    const [header, ...rest] = codexRecords(steps);
    header.payload.base_instructions = { text: "Be brief." };
    expect((await load([header, ...rest])).log.system).toBe("Be brief.");
    const twice = await load([header, item(codexSays("developer", "Be brief.")), ...rest]);
    expect(JSON.stringify(twice.conversation.request).match(/Be brief/g)).toHaveLength(1);
  });

  test("a tier of service holds until the settings change", async () => {
    const settings = (thread_settings) =>
      event({ type: "thread_settings_applied", thread_settings });
    const records = codexRecords(steps);
    records.splice(16, 0, settings({}));
    records.splice(9, 0, settings({ service_tier: "priority" }));
    const { log } = await load(records);
    expect(log.calls.map(({ tier }) => tier)).toEqual([undefined, "priority", undefined]);
  });

  test("a turn that the user took back is left out", async () => {
    const turn = [codexSays("user", "Use stones."), codexSays("assistant", "Yes.")].map(item);
    const back = event({ type: "thread_rolled_back", num_turns: 1 });
    expect(said(await load([...codexRecords(steps), ...turn, back]))).toBe(script(TASK, steps));
  });
});

describe("pi", () => {
  test("a call's id is the one that the provider is sent", async () => {
    const joined = steps.map((step) => ({ ...step, id: `${step.id}|fc_${"0".repeat(60)}` }));
    const { request, format } = (await load(piRecords(joined))).conversation;
    expect(validate(request, { format })).toEqual([]);
  });

  test("an abandoned branch and a failed reply are billed, but not sent", async () => {
    const records = piRecords(steps);
    const message = { ...records[2].message, stopReason: "aborted" };
    const failed = { type: "message", id: "failed", parentId: records[3].id, message };
    const recording = await load([...records, failed]);
    expect(said(recording)).toBe(script(TASK, steps.slice(0, 1)));
    expect(recording.log.calls).toHaveLength(4);
  });

  test("a compaction keeps the messages from the one that it names, with or without ids", async () => {
    const records = piRecords(steps);
    const compaction = { type: "compaction", summary: SUMMARY };
    const named = { id: "c", parentId: records.at(-1).id, firstKeptEntryId: records[6].id };
    const first = records.map(({ id, parentId, ...rest }, at) => (at ? rest : { id, ...rest }));
    for (const log of [
      [...records, { ...compaction, ...named }],
      [...first, { ...compaction, firstKeptEntryIndex: 6 }],
    ]) {
      expect(said(await load(log, "current"))).toBe(script(SUMMARY, steps.slice(2)));
    }
  });
});

describe("Gemini CLI", () => {
  test("an old log is one document, whose results stand in their calls", async () => {
    const notice = { id: "notice", type: "info", content: "An update is available." };
    const task = { id: "task", type: "user", content: TASK };
    const messages = [notice, task, ...steps.map(geminiReply)];
    const recording = await load(JSON.stringify({ ...GEMINI_HEADER, messages }, null, 2));
    expect(plain(said(recording))).toBe(script(TASK, steps));
  });

  test("what was rewound is billed, but not sent", async () => {
    const recording = await load([...geminiRecords(steps), { $rewindTo: steps[1].id }]);
    expect(plain(said(recording))).toBe(script(TASK, steps.slice(0, 1)));
    expect(recording.log.calls).toHaveLength(3);
  });
});

test("Qwen Code's calls on the side, which only its telemetry shows, are billed", async () => {
  const side = { ...qwenTelemetry(steps[0]), uuid: "side" };
  expect(purposes(await load([...qwenRecords(steps), side]))).toBe("reply reply reply aside");
});

test("Claude Code's subagents are billed once, from their own lines or echoes of them", async () => {
  const [, line] = claudeCodeRecords(makeSteps(1, {}, { seed: "sub" }));
  const echo = { type: "progress", uuid: "echo", data: { message: line } };
  const own = { ...line, isSidechain: true };
  for (const more of [[own], [echo], [echo, own], [own, echo]]) {
    const recording = await load([...claudeCodeRecords(steps), ...more]);
    expect(purposes(recording)).toBe("reply reply reply aside");
  }
});

test("an opencode message of several calls is several steps", async () => {
  const { info, messages } = opencodeExport(steps);
  const joined = { ...messages[3], parts: messages.slice(1).flatMap(({ parts }) => parts) };
  const recording = await load(JSON.stringify({ info, messages: [messages[0], joined] }));
  expect(said(recording)).toBe(script(TASK, steps));
  expect(recording.log.calls.map(({ tokens }) => tokens)).toMatchObject(steps.map((s) => s.usage));
});
