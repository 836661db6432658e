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
    start({ conversation, size, clock, chargeSummary, recordAttempt }) {
      const write = summarizeOn(clock, summarizer);
      const summarize: Summarize | undefined =
        write &&
        ((job) => {
          chargeSummary(job.request, job.format);
          return write(job);
        });
      const compactor = createCompactor({
        ...size,
        ...options,
        ...(summarize && { summarize }),
        [Symbol.for("elbowroom.clock")]: clock,
        format: conversation.format,
        onEvent: (event) => {
          if (event.type === "attempt") recordAttempt(event.attempt);
        },
      });
      return {
        prepare: (messages) => compactor.prepare(withMessages(conversation, messages)),
        close: () => compactor.close(),
      };
    },
  };
}
