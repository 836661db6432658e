import { type Conversation, type FormatOptions, readConversation } from "./conversation.js";
import { fields } from "./fields.js";
import type { RepairCode } from "./finding.js";
import type { FormatName } from "./formats/format.js";
import {
  type Change,
  describe,
  diagnose,
  repairConversation,
} from "./repair/repair-conversation.js";
import { bounded } from "./shape.js";

/** Something that the provider would refuse. */
export interface Problem {
  /** Stable across releases, unlike `message`. */
  readonly code: RepairCode | "no-messages";
  /** Where it is, such as `messages[7]`, or `[7]` in a bare list. */
  readonly path: string;
  /** What is wrong, and what to do. */
  readonly message: string;
}

/** `%` stands for the call or tool. */
const PROBLEMS: Record<RepairCode, string> = {
  "missing-result": "Tool call % has no result. Add one",
  "orphan-result": "The result for % has no call before it. Restore the call, remove the result",
  "duplicate-result": "Tool call % already has a result. Remove this one",
  "misplaced-result":
    "The result for % must come straight after its call, with the other results. Move it",
  "duplicate-call": "Two calls in one reply have the id %. Give each its own",
  "invalid-call-id":
    "The call id % is too long for this provider, or has characters that it refuses. Rename the call and its result",
  "empty-message": "The message is empty. Remove it",
  "empty-text": "A text block is empty or only white space. Remove it",
  "lone-surrogate":
    "A text holds half a character (a lone surrogate), as a careless cut leaves. Remove it",
  "dangling-reasoning":
    "The reasoning item lacks the item that followed it. Restore that, remove this one",
  "user-not-first": "The list needs a user message before this one. Add one",
  "too-many-cache-marks": "The request has more than four cache_control marks. Remove this one",
  "unknown-tool":
    "The tool % is referred to, but is not among the request's tools. Add its definition",
};

/** The format of a request or a bare list. Plain messages that fit several give `openai-chat`. */
export function detectFormat(request: unknown): FormatName {
  return readWhole(request).format;
}

/** Lists what the provider would refuse in the request's history. Empty means that it is sound. */
export function validate(request: unknown, options?: FormatOptions): Problem[] {
  const conversation = readWhole(request, options);
  const { messages, listPath, heldByProvider } = conversation;
  if (messages.length === 0 && !heldByProvider && !fields(fields(request).prompt).id) {
    return [
      {
        code: "no-messages",
        path: listPath,
        message: "There are no messages. Add a user message.",
      },
    ];
  }
  return describe(diagnose(conversation).findings, conversation, PROBLEMS).map((problem) => ({
    ...problem,
    message: `${problem.message}, or pass the request through repair().`,
  }));
}

/** Mends a history, keeping all that it can. A sound request comes back as the same object. */
export function repair<Request>(
  request: Request,
  options?: FormatOptions,
): { request: Request; changes: Change[] } {
  const { conversation, changes } = repairConversation(readWhole(request, options));
  return { request: conversation.request, changes };
}

/** Also refuses a cycle in a field that reading skips, since the request could not be sent. */
function readWhole<Request>(request: Request, options?: FormatOptions): Conversation<Request> {
  const conversation = readConversation(request, options);
  const { format, messages, listPath } = conversation;
  // LangChain's messages also carry what is never sent, such as a tool's artifact.
  if (format !== "langchain")
    messages.forEach((message, index) => void bounded(message, `${listPath}[${index}]`));
  return conversation;
}
