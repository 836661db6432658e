export const toJsonl = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

export const TASK = "Move every weight in the program from pounds to kilograms.";
export const SUMMARY = "So far, the scales were read.";
export const CWD = "/orchard";
const START_MS = Date.parse("2026-04-01T09:00:00Z");

/**
 * Made-up steps, each of which reads a file. Usage grows by `growth` a step, all but that being read
 * from the cache. `changes` holds, by step from 1, a `pauseMs` or `isCompacted` before it, or its
 * `model` or `usage`.
 */
export function makeSteps(count, changes = {}, { lines = 2, growth = 1000, seed = "s" } = {}) {
  let [atMs, held] = [START_MS, 0];
  return Array.from({ length: count }, (_, at) => {
    const { pauseMs = 0, isCompacted = false, ...own } = changes[at + 1] ?? {};
    atMs += 10_000 + pauseMs;
    const input = held === 0 || isCompacted ? 10_000 : growth;
    const usage = { input, cacheRead: isCompacted ? 0 : held, output: 50, ...own.usage };
    held = usage.input + usage.cacheRead;
    const line = (round, n) =>
      `total += weighCrate${round}(rows[${n}], ${round * n}); // in pounds`;
    return {
      id: `${seed}${at + 1}`,
      atMs,
      time: new Date(atMs).toISOString(),
      isCompacted,
      model: own.model ?? "gpt-5.4",
      usage,
      // A reply quotes a line that was read twenty steps before, once there is one.
      text: at >= 20 ? line(at - 20, 1) : `Reading ${at + 1}.`,
      input: { path: `scale-${at + 1}.ts` },
      output: Array.from({ length: lines }, (_, n) => line(at, n)).join("\n"),
    };
  });
}

/** Gives each record an id, and the one before as its parent. */
function chain(records, idField, parentField, seed) {
  return records.map((record, at) => ({
    [idField]: `${seed}-${at}`,
    [parentField]: at ? `${seed}-${at - 1}` : null,
    ...record,
  }));
}

function inSession(records, sessionId, more) {
  const linked = chain(records, "uuid", "parentUuid", sessionId);
  return linked.map(({ parentUuid, ...rest }) => ({
    parentUuid,
    sessionId,
    cwd: CWD,
    ...more,
    ...rest,
  }));
}

const when = (condition, ...records) => (condition ? records : []);
const prompt = ({ input, cacheRead }) => input + cacheRead;
const text = (text) => ({ type: "text", text });

export function claudeCodeRecords(steps, session = {}) {
  const user = (content, more) => ({ type: "user", message: { role: "user", content }, ...more });
  const records = steps.flatMap((step) => {
    const { id, model, usage } = step;
    const reply = (block, output_tokens) => ({
      type: "assistant",
      timestamp: step.time,
      requestId: `req_${id}`,
      message: {
        id: `msg_${id}`,
        model,
        role: "assistant",
        content: [block],
        stop_reason: "tool_use",
        usage: {
          input_tokens: usage.input - (usage.forAnHour ?? 0),
          cache_read_input_tokens: usage.cacheRead,
          cache_creation_input_tokens: usage.forAnHour ?? 0,
          cache_creation: { ephemeral_1h_input_tokens: usage.forAnHour ?? 0 },
          output_tokens,
          ...usage.more,
        },
      },
    });
    return [
      ...when(
        step.isCompacted,
        { type: "system", subtype: "compact_boundary", parentUuid: null },
        user(SUMMARY, { isCompactSummary: true }),
      ),
      reply(text(step.text), 1),
      reply({ type: "tool_use", id, name: "read", input: step.input }, usage.output),
      user([{ type: "tool_result", tool_use_id: id, content: step.output }]),
    ];
  });
  return inSession([user(TASK), ...records], steps[0]?.id, session);
}

export const codexSays = (role, text) => ({
  type: "message",
  role,
  content: [{ type: role === "user" ? "input_text" : "output_text", text }],
});

export function codexItems({ id, text, input, output }) {
  return [
    codexSays("assistant", text),
    { type: "function_call", call_id: id, name: "read", arguments: JSON.stringify(input) },
    { type: "function_call_output", call_id: id, output },
  ];
}

export function codexRecords(steps) {
  let total = 0;
  const records = steps.flatMap((step) => {
    const { usage, time: timestamp } = step;
    total += prompt(usage);
    const last_token_usage = {
      input_tokens: prompt(usage),
      cached_input_tokens: usage.cacheRead,
      output_tokens: usage.output,
      reasoning_output_tokens: 20,
    };
    const info = { total_token_usage: { input_tokens: total }, last_token_usage };
    const count = { type: "event_msg", payload: { type: "token_count", info } };
    const replacement_history = [codexSays("user", SUMMARY)];
    return [
      ...when(step.isCompacted, {
        type: "compacted",
        payload: { message: "", replacement_history },
      }),
      { type: "turn_context", payload: { model: step.model } },
      { type: "event_msg", payload: { type: "agent_message", message: step.text } },
      ...codexItems(step).map((payload) => ({ type: "response_item", payload })),
      count,
      count,
    ].map((record) => ({ timestamp, ...record }));
  });
  return [
    { type: "session_meta", payload: { id: steps[0]?.id, cwd: CWD } },
    { type: "response_item", payload: codexSays("user", TASK) },
    ...records,
  ];
}

/** A version 7 UUID, which starts with its time. */
const idAt = (atMs) =>
  `${atMs.toString(16).padStart(12, "0").replace(/.{8}/, "$&-")}-7000-8000-000000000000`;

/** A log of the first steps, and a fork that holds the rest, with a copy of the past or a pointer. */
export function codexFork(steps, count, kind) {
  const [startMs, forkMs] = [steps[0].atMs - 9000, steps[count].atMs - 9000];
  const [parentId, id] = [startMs, forkMs].map((atMs) =>
    kind === "copy" ? `${atMs}` : idAt(atMs),
  );
  const at = (atMs) => (record) => ({ ...record, timestamp: new Date(atMs).toISOString() });
  const header = (atMs, payload) => at(atMs)({ type: "session_meta", payload });
  const turn = (atMs) =>
    at(atMs)({ type: "turn_context", payload: kind === "copy" ? {} : { turn_id: idAt(atMs) } });
  const [, task, ...past] = codexRecords(steps.slice(0, count));
  const parent = [header(startMs, { id: parentId }), turn(startMs), at(startMs)(task), ...past];
  const history_base = { thread_id: parentId, end_ordinal_exclusive: parent.length };
  const fork = [
    header(forkMs, { id, forked_from_id: parentId, ...(kind === "pointer" && { history_base }) }),
    ...(kind === "pointer" ? [] : parent.map(at(forkMs))),
    turn(forkMs + 1),
    // Codex repeats its last count before the first call.
    at(forkMs + 2)(past.at(-1)),
    ...codexRecords(steps).slice(2 + past.length),
  ];
  return { parentId, parent, fork };
}

export function piRecords(steps) {
  const records = steps.flatMap(({ id, model, usage, time: timestamp, ...step }) => {
    const call = { type: "toolCall", id, name: "read", arguments: step.input };
    const result = { toolCallId: id, toolName: "read", content: [text(step.output)] };
    return [
      ...when(step.isCompacted, { type: "compaction", summary: SUMMARY }),
      ...[
        { role: "assistant", model, usage, content: [text(step.text), call] },
        { role: "toolResult", ...result },
      ].map((message) => ({ type: "message", timestamp, message })),
    ];
  });
  const task = { type: "message", message: { role: "user", content: TASK } };
  const header = { type: "session", version: 3, id: steps[0]?.id, cwd: CWD };
  return [header, ...chain([task, ...records], "id", "parentId", steps[0]?.id)];
}

const geminiCall = ({ id, input }) => ({ functionCall: { id, name: "read", args: input } });
const geminiResult = ({ id, output }) => ({
  functionResponse: { id, name: "read", response: { output } },
});
export const GEMINI_HEADER = { sessionId: "session", projectHash: "0f", startTime: "2026-04-01" };

export function geminiReply(step) {
  const { id, model, usage } = step;
  const [input, output] = [prompt(usage), usage.output - 20];
  return {
    id,
    type: "gemini",
    timestamp: step.time,
    model,
    content: step.text,
    tokens: { input, cached: usage.cacheRead, output, thoughts: 20, total: input + output + 20 },
    toolCalls: [{ ...geminiCall(step).functionCall, result: [geminiResult(step)] }],
  };
}

export function geminiRecords(steps) {
  const records = [{ id: "task", type: "user", content: [{ text: TASK }] }];
  for (const step of steps) {
    if (step.isCompacted) {
      const removeIds = records.flatMap(({ id }) => id ?? []);
      records.push({ id: `${step.id}-summary`, type: "user", content: SUMMARY });
      records.push({ $patch: { removeIds } });
    }
    const reply = geminiReply(step);
    records.push({ ...reply, toolCalls: undefined }, { $set: { lastUpdated: step.time } }, reply);
    records.push({ id: `${step.id}-result`, type: "user", content: [geminiResult(step)] });
  }
  return [{ ...GEMINI_HEADER, sessionId: steps[0]?.id }, ...records];
}

export function qwenTelemetry({ model, usage }) {
  const uiEvent = {
    "event.name": "qwen-code.api_response",
    model,
    input_token_count: prompt(usage),
    cached_content_token_count: usage.cacheRead,
    output_token_count: usage.output,
  };
  return { type: "system", subtype: "ui_telemetry", systemPayload: { uiEvent } };
}

export function qwenRecords(steps) {
  const user = (part) => ({ role: "user", parts: [part] });
  const records = steps.flatMap((step) => {
    const { model, usage } = step;
    const usageMetadata = {
      promptTokenCount: prompt(usage),
      cachedContentTokenCount: usage.cacheRead,
      candidatesTokenCount: usage.output,
      thoughtsTokenCount: 20,
      totalTokenCount: prompt(usage) + usage.output,
    };
    const message = { role: "model", parts: [{ text: step.text }, geminiCall(step)] };
    const systemPayload = { compressedHistory: [user({ text: SUMMARY })] };
    return [
      ...when(step.isCompacted, { type: "system", subtype: "chat_compression", systemPayload }),
      qwenTelemetry(step),
      { type: "assistant", timestamp: step.time, model, usageMetadata, message },
      { type: "tool_result", message: user(geminiResult(step)) },
    ];
  });
  const task = { type: "user", message: user({ text: TASK }) };
  return inSession([task, ...records], steps[0]?.id);
}

export function opencodeExport(steps) {
  const messages = steps.flatMap(({ id, model, usage, atMs, input, output, ...step }) => {
    const cache = { read: usage.cacheRead, write: 0 };
    const tokens = { input: usage.input, output: usage.output - 20, reasoning: 20, cache };
    const state = { status: "completed", input, output };
    return [
      ...when(
        step.isCompacted,
        { info: { role: "user" }, parts: [{ type: "compaction" }] },
        { info: { role: "assistant", summary: true }, parts: [text(SUMMARY)] },
      ),
      {
        info: { id, role: "assistant", modelID: model, time: { created: atMs }, tokens },
        parts: [
          { type: "step-start" },
          text(step.text),
          { type: "tool", tool: "read", callID: id, state },
          { type: "step-finish", tokens },
        ],
      },
    ];
  });
  const task = { info: { id: "task", role: "user" }, parts: [text(TASK)] };
  return { info: { id: steps[0]?.id, directory: CWD }, messages: [task, ...messages] };
}

/** By agent, the text of the log that it would write for some steps. */
export const LOGS = {
  "claude-code": (steps) => toJsonl(claudeCodeRecords(steps)),
  codex: (steps) => toJsonl(codexRecords(steps)),
  pi: (steps) => toJsonl(piRecords(steps)),
  "gemini-cli": (steps) => toJsonl(geminiRecords(steps)),
  "qwen-code": (steps) => toJsonl(qwenRecords(steps)),
  opencode: (steps) => JSON.stringify(opencodeExport(steps), null, 2),
};
