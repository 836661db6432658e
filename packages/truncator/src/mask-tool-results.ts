import { type Entry, findCall, writeConversation } from "@elbowroom/messages/entries";
import { checkOptions } from "@elbowroom/messages/internal";
import { type CutOptions, readHistory } from "./history.js";
import { maskEntry } from "./shrink/mask-entry.js";
import { dropStaleReasoning } from "./shrink/stale-reasoning.js";
import { checkCount } from "./size/check-size.js";

/** Options of `maskToolResults`. */
export interface MaskToolResultsOptions<Request = unknown> extends CutOptions<Request> {
  /** How many of the newest tool results stay whole. */
  readonly keepLast: number;
}

/**
 * Replaces each old tool result with one line: the tool, its main argument, the size and the outcome.
 * Calls stay, as do pinned results and those that are shorter than their placeholder.
 */
export function maskToolResults<Request>(
  request: Request,
  options: MaskToolResultsOptions<NoInfer<Request>>,
): Request {
  checkOptions(options);
  checkCount("keepLast", options.keepLast);
  const history = readHistory(request, options);
  if (!history) return request;

  const { conversation, protectedEntries } = history;
  const { entries } = conversation;
  let old = entries.filter(isResult).length - options.keepLast;
  const masked = entries.map((entry, position) =>
    isResult(entry) && old-- > 0 && !protectedEntries.has(position)
      ? maskEntry(entry, { call: findCall(entries, position) })
      : entry,
  );
  return writeConversation(conversation, dropStaleReasoning(entries, masked));
}

// A tool entry may also be an approval.
const isResult = (entry: Entry) => entry.parts[0]?.kind === "result";
