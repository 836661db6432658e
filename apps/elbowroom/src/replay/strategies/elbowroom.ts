import {
  type CompactorOptions,
  createCompactor,
  type Summarize,
} from "@elbowroom/background-summarizer";
import { type Summarizer, summarizeOn } from "../simulation/summarizers.js";
import { withMessages } from "../steps.js";
import type { Strategy } from "./strategy.js";

/** A compactor, with its defaults but for `options`. */
export function elbowroom(summarizer: Summarizer, options: CompactorOptions = {}): Strategy {
  return {
    id: "elbowroom",
    label: "Elbowroom",
    start(context) {
      const { conversation, size, targetTokens, cacheTtlMs, clock, recordAttempt } = context;
      const write = summarizeOn(clock, summarizer);
      const summarize: Summarize | undefined =
        write &&
        (async (job) => {
          context.chargeSummary(job.request, job.format);
          const reply = await write(job);
          context.chargeSummaryText(typeof reply === "string" ? reply : (reply.text ?? ""));
          return reply;
        });
      // A log leaves out Claude's marks. Any other cache may outlast what its maker promises.
      const isMarked = /claude/i.test(size.model ?? "");
      const compactor = createCompactor({
        ...size,
        ...(targetTokens && { targetTokens, ...(isMarked && { cacheTtlMs }) }),
        ...options,
        ...(summarize && { summarize }),
        clock,
        format: conversation.format,
        onEvent: (event) => {
          if (event.type === "attempt") recordAttempt(event.attempt);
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
