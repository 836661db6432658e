import {
  type CompactorOptions,
  createCompactor,
  type SummaryJob,
} from "@elbowroom/background-summarizer";
import { withMessages } from "../steps.js";
import { EXTRACTIVE } from "../summarizers.js";
import type { Strategy } from "./strategy.js";

/** A compactor, with its defaults but for `options`. */
export function elbowroom({ summarize } = EXTRACTIVE, options: CompactorOptions = {}): Strategy {
  return {
    id: "elbowroom",
    label: "Elbowroom",
    start(context) {
      const { conversation, size, targetTokens, cacheTtlMs, clock } = context;
      // A log leaves out Claude's marks. Any other cache may outlast what its maker promises.
      const isMarked = /claude/i.test(size.model ?? "");
      const compactor = createCompactor({
        ...size,
        ...(targetTokens && { targetTokens, ...(isMarked && { cacheTtlMs }) }),
        ...options,
        ...(summarize && {
          async summarize(job: SummaryJob) {
            context.chargeSummary(job.request, job.format);
            const reply = await summarize(job, clock);
            context.chargeSummaryText(typeof reply === "string" ? reply : (reply.text ?? ""));
            return reply;
          },
        }),
        clock,
        format: conversation.format,
        onEvent: (event) => {
          if (event.type === "attempt") context.recordAttempt(event.attempt);
        },
      });
      return {
        prepare: (messages, idleMs) =>
          compactor.prepare(withMessages(conversation, messages), { idleMs }),
        close: () => compactor.close(),
      };
    },
  };
}
