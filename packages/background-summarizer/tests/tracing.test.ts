import * as otel from "@opentelemetry/sdk-trace-node";
import * as names from "@opentelemetry/semantic-conventions/incubating";
import { beforeEach, expect, test } from "vitest";
import { expectSendable, filledTo, hang, MODEL, rig, succeed } from "./support/chat.js";

const exporter = new otel.InMemorySpanExporter();
const provider = new otel.NodeTracerProvider({
  spanProcessors: [new otel.SimpleSpanProcessor(exporter)],
});
provider.register();
const tracer = provider.getTracer("test");
beforeEach(() => exporter.reset());

const spansNamed = (wanted) => exporter.getFinishedSpans().filter(({ name }) => name === wanted);
const SUMMARY_SPAN = `chat ${MODEL}`;

test("a compaction and its summary call each get a span in the caller's trace, with no text", async () => {
  const usage = { input_tokens: 2_000, cache_creation_input_tokens: 1_000, output_tokens: 40 };
  const { compactor } = rig(
    async () => {
      tracer.startSpan("POST").end();
      return { text: "NARRATIVE of the parser", finishReason: "stop", usage };
    },
    { tracer },
  );
  const { report } = await tracer.startActiveSpan("step", (span) =>
    compactor.prepare(filledTo(0.97)).finally(() => span.end()),
  );
  const [[step], [compaction], [summary], [post]] = [
    "step",
    "elbowroom.compact",
    SUMMARY_SPAN,
    "POST",
  ].map(spansNamed);
  expect(exporter.getFinishedSpans()).toHaveLength(4);
  expect([compaction, summary, post].map((span) => span.parentSpanContext.spanId)).toEqual(
    [step, step, summary].map((span) => span.spanContext().spanId),
  );
  expect(summary.attributes).toMatchObject({
    [names.ATTR_GEN_AI_OPERATION_NAME]: "chat",
    [names.ATTR_GEN_AI_PROVIDER_NAME]: "openai",
    "elbowroom.conversation.id": report.conversationId,
    [names.ATTR_GEN_AI_REQUEST_MODEL]: MODEL,
    [names.ATTR_GEN_AI_USAGE_INPUT_TOKENS]: 3_000,
    "gen_ai.usage.cache_write.input_tokens": 1_000,
    [names.ATTR_GEN_AI_USAGE_OUTPUT_TOKENS]: 40,
    [names.ATTR_GEN_AI_RESPONSE_FINISH_REASONS]: ["stop"],
  });
  expect(compaction.attributes).toMatchObject({
    "elbowroom.conversation.id": report.conversationId,
    "elbowroom.actions": report.actions,
    "elbowroom.tokens.after": report.used,
  });
  expect(summary.attributes).not.toHaveProperty([names.ATTR_GEN_AI_CONVERSATION_ID]);
  expect(JSON.stringify([summary.attributes, compaction.attributes])).not.toMatch(/parser|river/);
});

test("a call that changes nothing gets no span", async () => {
  await rig(succeed, { tracer }).compactor.prepare(filledTo(0.3));
  expect(exporter.getFinishedSpans()).toEqual([]);
});

test.each([
  ["fails", () => Promise.reject(Object.assign(new Error("quoting the parser"), { status: 429 }))],
  ["never answers", hang],
])(
  "every call to a summarizer that %s ends as an error, without its message",
  async (_name, summarize) => {
    const { compactor, jobs } = rig(summarize, { tracer, summaryTimeoutMs: 50 });
    await compactor.prepare(filledTo(0.97));
    await compactor.idle();
    await expect.poll(() => spansNamed(SUMMARY_SPAN).length).toBe(jobs.length);
    expect(jobs).not.toEqual([]);
    for (const { status, attributes, events } of spansNamed(SUMMARY_SPAN)) {
      expect([status, events]).toEqual([{ code: 2 }, []]);
      expect(attributes["error.type"]).toMatch(/^\w+$/);
    }
  },
);

test("a tracer that throws costs neither the request nor its summary", async () => {
  const broken = () => JSON.parse("{");
  const { compactor } = rig(succeed, { tracer: { startSpan: broken, startActiveSpan: broken } });
  const { request, report } = await compactor.prepare(filledTo(0.97));
  expectSendable(request);
  expect(report.summary).toContain("NARRATIVE");
});
