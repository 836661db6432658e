import type { Report } from "@elbowroom/background-summarizer";

/** The reply with the report's figures in its headers. None holds text of the conversation. */
export function withReportHeaders(reply: Response, report: Report | undefined): Response {
  if (!report) return reply;
  const figures = {
    "conversation-id": report.conversationId,
    status: report.status,
    reason: report.reason,
    actions: report.actions.join(", "),
    recalled: report.recalled.join(", "),
    used: report.used,
    "used-before": report.usedBefore,
    limit: Number.isFinite(report.limit) ? report.limit : undefined,
    summarizing: report.summarizing,
    "waited-ms": Math.round(report.waitedMs),
  };
  const headers = new Headers(reply.headers);
  const given = Object.entries(figures).filter(([, value]) => value !== undefined && value !== "");
  for (const [name, value] of given) headers.set(`elbowroom-${name}`, String(value));
  // A page of an allowed origin may read only the headers that are listed.
  if (headers.has("access-control-allow-origin")) {
    for (const [name] of given)
      headers.append("access-control-expose-headers", `elbowroom-${name}`);
  }
  return new Response(reply.body, { status: reply.status, headers });
}
