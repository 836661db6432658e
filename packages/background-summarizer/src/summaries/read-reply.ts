import type { Attempt } from "../events.js";
import { isRefusal } from "./refusal.js";
import type { SummaryReply } from "./summarize.js";

/** Why an attempt gave no summary. */
export class SummaryFailure extends Error {
  readonly outcome: Exclude<Attempt["outcome"], "success">;

  constructor(outcome: SummaryFailure["outcome"], message: string) {
    super(message);
    this.outcome = outcome;
  }
}

const CUT_OFF = /length|max.?(output.?)?tokens|incomplete|context.?window|pause.?turn/i;
const CALLED_TOOL = /tool.?(use|call)|function.?call/i;
const REFUSED = /error|fail|refus|filter|safety|recitation|block|prohibited|abort|cancel/i;

const CALL_AS_TEXT =
  /^(?:```\w*\s*)?(?:<\|?(?:tool_call|tool_use|function_call|function=|invoke)|\[TOOL_CALLS\]|\[?\s*\{\s*"(?:tool_calls|function_call|functionCall)"|\[?\s*\{(?=.{0,300}"name"\s*:).{0,300}"(?:arguments|parameters|input|args)"\s*:)/s;
const ERROR_AS_TEXT = [
  /^\[?(?:\w*error|\w*exception|fatal|(?:api|http|server|network|connection|request|provider) error)\]?\s*(?:[:([]|- |\d{3}\b|code\b|$)/i,
  /^(?:error|failed|unable|could not) (?:while |during |in |to )?(?:generat|summari[sz]|creat|call|process|connect|fetch)/i,
  /^(?:http\S* |status(?: code)?:? )?[45]\d\d(?:\s*[:{-]| (?:status|bad|too many|internal|service|gateway|unauthori|forbidden|not found|overloaded|rate|error))/i,
  /^(?:an? (?:\w+ )?error (?:has )?occurred|internal server error|service unavailable|bad gateway|too many requests|overloaded\b|request (?:timed out|failed)|rate.?limit(?:ed\b| (?:reached|exceeded|error))|you exceeded your|prompt is too long|summar\w+ (?:generation )?failed|traceback \(most)/i,
  /^\{\s*"(?:error"|type"\s*:\s*"error")|^<(?:!doctype|html)/i,
];

/** The summary in a reply. Throws a `SummaryFailure`, which never quotes the reply, if there is none. */
export function summaryIn(reply: SummaryReply | undefined): string {
  const { text, finishReason } =
    typeof reply === "string" ? { text: reply, finishReason: "" } : (reply ?? {});
  const reason = finishReasonOf(finishReason);
  if (CALLED_TOOL.test(reason))
    throw new SummaryFailure("toolCall", "The summarizer called a tool.");
  if (CUT_OFF.test(reason)) throw new SummaryFailure("truncated", "The summary was cut off.");
  if (REFUSED.test(reason))
    throw new SummaryFailure("failed", `The summarizer stopped with "${reason}".`);
  // Open models put their reasoning in the text. A lone surrogate would make the next body invalid.
  const summary = (typeof text === "string" ? text : "")
    .replace(/^\s*<think>.*?(?:<\/think>|$)/s, "")
    .replace(/\p{Surrogate}/gu, "\ufffd")
    .trim();
  if (!/[\p{L}\p{N}]/u.test(summary)) throw new SummaryFailure("empty", "The summary was empty.");
  const opening = summary.slice(0, 1_000);
  if (CALL_AS_TEXT.test(opening))
    throw new SummaryFailure("toolCall", "The summarizer wrote a tool call.");
  if (isRefusal(summary) || ERROR_AS_TEXT.some((pattern) => pattern.test(opening))) {
    throw new SummaryFailure(
      "errorText",
      "The summarizer returned an error or a refusal as its text.",
    );
  }
  return summary;
}

/** The AI SDK's providers give `{ unified, raw }`. */
export function finishReasonOf(reason: unknown): string {
  const value =
    typeof reason === "object" && reason !== null && "unified" in reason ? reason.unified : reason;
  return typeof value === "string" ? value : "";
}
