import type { Report } from "@elbowroom/background-summarizer";

/** Puts the report's figures in a reply's headers. None holds text of the conversation. */
export function addReportHeaders(headers: Headers, report: Report): void {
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
  // A page of an allowed origin may read only the headers that are listed.
  const isForPage = headers.has("access-control-allow-origin");
  for (const [name, value] of Object.entries(figures)) {
    if (value === undefined || value === "") continue;
    headers.set(`elbowroom-${name}`, String(value));
    if (isForPage) headers.append("access-control-expose-headers", `elbowroom-${name}`);
  }
}
