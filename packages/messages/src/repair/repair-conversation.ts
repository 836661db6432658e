import type { Conversation } from "../conversation.js";
import type { Entry } from "../entry.js";
import { fields } from "../fields.js";
import type { Finding, Note, RepairCode } from "../finding.js";
import { formatNamed } from "../formats/registry.js";
import { makerOf } from "../models.js";
import { GAP } from "../write/placeholders.js";
import { rewrite } from "../write/write-conversation.js";
import { mendBlanks } from "./blanks.js";
import { mendCallIds } from "./call-ids.js";
import { pairCalls } from "./pair-calls.js";
import { mendSurrogates } from "./surrogates.js";

/** Something that `repair` did. */
export interface Change {
  /** The problem that it mends. */
  readonly code: RepairCode;
  /** The place in the request that was given, such as `messages[7]`. */
  readonly path: string;
  readonly message: string;
}

/** `%` stands for the call or tool. */
const CHANGES: Record<RepairCode, string> = {
  "missing-result": "Answered tool call % as interrupted.",
  "orphan-result": "Removed the result for %, which has no call.",
  "duplicate-result": "Removed a second result for %.",
  "misplaced-result": "Moved the result for % up behind its call.",
  "duplicate-call": "Gave the second call % an id of its own.",
  "invalid-call-id": "Gave the call % an id that this provider takes.",
  "empty-message": "Removed or filled an empty message.",
  "empty-text": "Removed an empty text block.",
  "lone-surrogate": "Replaced half a character with U+FFFD.",
  "dangling-reasoning": "Removed reasoning that nothing follows.",
  "user-not-first": "Added a user message at the start.",
  "too-many-cache-marks": "Removed a cache mark.",
  "unknown-tool": "Removed a reference to the tool %.",
};

/** Finds every fault, and the entries with all of them mended. */
export function diagnose(conversation: Conversation): {
  entries: readonly Entry[];
  findings: Finding[];
} {
  const { request, messages, model } = conversation;
  const format = formatNamed(conversation.format);
  const startsMidway = format.providerRole?.(fields(request), messages) === "holds";
  const findings: Finding[] = [];
  const note: Note = (code, index, subject) => findings.push({ code, index, subject });

  let { entries } = conversation;
  entries = format.mend?.(entries, request, note) ?? entries;
  entries = mendBlanks(entries, format, note);
  entries = mendSurrogates(entries, note);
  entries = pairCalls(entries, { format, messages, startsMidway, note });
  // The provider knows the ids of the calls that it holds.
  if (!startsMidway) entries = mendCallIds(entries, format.callIds?.[makerOf(model)], note);

  const [first] = entries;
  const opensWithCall =
    format.needsUserBeforeCall && first?.parts.some((part) => part.kind === "call");
  if (first && opensWithCall && !startsMidway) {
    note("user-not-first", first.index);
    entries = [GAP, ...entries];
  }
  return { entries, findings: findings.sort((a, b) => a.index - b.index) };
}

/** Puts findings into words. */
export function describe(
  findings: readonly Finding[],
  { listPath }: Conversation,
  wording: Record<RepairCode, string>,
): Change[] {
  return findings.map(({ code, index, subject = "" }) => ({
    code,
    path: `${listPath}[${index}]`,
    message: wording[code].replace("%", () => JSON.stringify(subject)),
  }));
}

/**
 * Mends what a provider would refuse. Entries keep their `index` in the caller's list. Gives the
 * same conversation if there is nothing to mend.
 */
export function repairConversation<Request>(conversation: Conversation<Request>): {
  conversation: Conversation<Request>;
  changes: Change[];
} {
  // Only a repair makes the two differ.
  if (conversation.entries !== conversation.originalEntries) return { conversation, changes: [] };
  const { entries, findings } = diagnose(conversation);
  if (findings.length === 0) return { conversation, changes: [] };
  const mended = { ...conversation, entries };
  return {
    conversation: { ...mended, request: rewrite(mended, entries) },
    changes: describe(findings, conversation, CHANGES),
  };
}
