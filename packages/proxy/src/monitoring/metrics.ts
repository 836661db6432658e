import type { ServerResponse } from "node:http";
import type { Attempt } from "@elbowroom/background-summarizer";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const SECONDS = [0.01, 0.05, 0.25, 1, 2.5, 5, 10, 30, 60, 120, 300];
/** nginx's status for a caller that left before the reply began. */
const CALLER_LEFT = 499;

/** Every label has a fixed set of values: none is a tenant, a path or a model. */
export function createMetrics() {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string, labelNames: string[] = []) => ({
    name: `elbowroom_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const counter = (name: string, help: string, labels?: string[]) =>
    new Counter(named(name, help, labels));
  const seconds = (name: string, help: string) =>
    new Histogram({ ...named(name, help), buckets: SECONDS });

  const requests = counter("requests_total", "Requests answered.", ["status"]);
  const open = new Gauge(named("open_requests", "Requests being answered."));
  const requestSeconds = seconds("request_duration_seconds", "From a request to its reply's end.");
  const compactions = counter("compactions_total", "Times that a history was made smaller.");
  const freed = counter("freed_tokens_total", "Tokens that compactions removed.");
  const summaries = counter("summaries_total", "Tries at a summary.", [
    "source",
    "mode",
    "outcome",
  ]);
  const summarySeconds = seconds("summary_duration_seconds", "How long a try at a summary took.");
  const summaryTokens = counter("summary_tokens_total", "What summaries cost.", ["kind"]);
  const overflows = counter("overflows_total", "Requests that the upstream found too long.");
  const storeErrors = counter("store_errors_total", "Reads and writes of the store that failed.");
  const cacheBreaks = counter("cache_breaks_total", "Requests whose caller changed their prefix.");

  return {
    watch(response: ServerResponse): void {
      const stopTimer = requestSeconds.startTimer();
      open.inc();
      response.on("close", () => {
        open.dec();
        stopTimer();
        requests.inc({ status: response.headersSent ? response.statusCode : CALLER_LEFT });
      });
    },

    /** Takes each line of the log. */
    count(event: string, fields: Record<string, unknown>): void {
      if (event === "cacheBreak") cacheBreaks.inc();
      if (event === "overflow") overflows.inc();
      if (event === "storeError") storeErrors.inc();
      if (event === "compacted") {
        compactions.inc();
        freed.inc(Math.max(0, Number(fields.tokensBefore) - Number(fields.tokensAfter)));
      }
      if (event === "summary") {
        const { source, mode, outcome, durationMs, usage } = fields as Partial<Attempt>;
        summaries.inc({ source, mode, outcome });
        summarySeconds.observe(Number(durationMs) / 1_000);
        summaryTokens.inc({ kind: "input" }, usage?.inputTokens ?? 0);
        summaryTokens.inc({ kind: "cached_input" }, usage?.cacheReadTokens ?? 0);
        summaryTokens.inc({ kind: "output" }, usage?.outputTokens ?? 0);
      }
    },

    reply: async () =>
      new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } }),
  };
}
