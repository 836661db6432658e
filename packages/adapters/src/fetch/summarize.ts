import type { Summarize } from "@elbowroom/background-summarizer";
import { readSummary } from "../shared/read-summary.js";
import { Refusal } from "../shared/refusal.js";
import { parseJson } from "./reply/scanner.js";
import { type Fetch, type Outgoing, withNewBody } from "./request/outgoing.js";
import { summaryUrl } from "./request/route.js";

/** Summarizes at the endpoint of a live call, with its credentials but not its signal. */
export function summarizerFor(
  outgoing: Outgoing,
  fetch: Fetch,
  summaryModel: string | undefined,
): Summarize<Record<string, unknown>> {
  return async ({ request, signal }) => {
    const { url, route } = outgoing;
    const init = withNewBody(outgoing, JSON.stringify(request), { isRetry: true });
    init.headers.set("accept", "application/json");

    const response = await fetch(summaryUrl(url, route, summaryModel).href, { ...init, signal });
    const text = await response.text();
    const reply = response.ok ? parseJson(text) : undefined;
    if (!reply || reply.error) throw new Refusal(response.status, text, undefined);
    return readSummary(route.format, reply);
  };
}
