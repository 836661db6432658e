import { compactingFetch } from "@elbowroom/adapters/fetch";
import { post } from "@elbowroom/test-provider/fixtures";
import { expect, test } from "vitest";
import { NO_DATA, openData } from "../../../scripts/benchmarks/data.js";

const data = openData();
const PATHS = {
  anthropic: () => "/v1/messages",
  "openai-chat": () => "/v1/chat/completions",
  "openai-responses": () => "/v1/responses",
  gemini: (model) => `/v1beta/models/${model}:generateContent`,
};

test("every request that a provider accepted is read, and goes out byte for byte", async ({
  skip,
}) => {
  skip(!data, NO_DATA);
  const rows = data.lines("requests.jsonl");
  const [sent, reports, faults] = [[], [], []];
  let usage;
  const fetch = compactingFetch({
    async fetch(_url, { body }) {
      sent.push(body);
      return Response.json({ usage });
    },
    onReport: (report) => reports.push(report),
    onEvent() {},
  });
  for (const [line, row] of rows.entries()) {
    // Indented, so that a request which was written again would differ even if it meant the same.
    const body = Buffer.from(JSON.stringify(row.request, null, 1));
    usage = row.usage;
    await (await fetch(`http://127.0.0.1${PATHS[row.format](row.model)}`, post(body))).text();
    const [bodies, [report]] = [sent.splice(0), reports.splice(0)];
    if (bodies.length !== 1 || !body.equals(Buffer.from(bodies[0])))
      faults.push(`${line}: changed`);
    if (!report || report.reason === "unreadable") faults.push(`${line}: not read`);
  }
  expect([rows.length, faults]).toEqual([800, []]);
});
