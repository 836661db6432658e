import { isObject } from "../../is-object.js";
import { UsageError } from "../../usage-error.js";

export const SAVED_VERSION = 1;

/** The wire formats that the agent speaks. */
export type SavedFormat = "openai-chat" | "anthropic";

/** A provider's request body. Its messages are in that provider's own shape. */
export interface NativeRequest {
  model: string;
  messages: unknown[];
}

/** The first line of a saved conversation. Every later line is one native message. */
export interface SavedHeader {
  elbowroom: "conversation";
  version: typeof SAVED_VERSION;
  format: SavedFormat;
  /** The folder that the agent worked in. */
  cwd: string;
  createdAt: string;
  /** Present when `--window` was given. */
  contextWindow?: number | undefined;
  /** Present when the model was on a server other than its provider's own. */
  baseUrl?: string | undefined;
  /** The request before anything was said: model, system prompt and tools. */
  request: NativeRequest;
}

/** Whether a file's first JSON line marks it as a saved conversation, of any version. */
export function isSavedHeader(firstLine: unknown): boolean {
  return isObject(firstLine) && firstLine.elbowroom === "conversation";
}

/** Turns a saved file's parsed lines, header first, into the request that they add up to. */
export function readSavedConversation(lines: readonly unknown[]): {
  header: SavedHeader;
  request: NativeRequest;
} {
  const header = checkHeader(lines[0]);
  const messages = [...header.request.messages];
  for (const message of lines.slice(1)) addMessage(messages, message);
  return { header, request: { ...header.request, messages } };
}

/**
 * Each tool result is saved as soon as it exists, so that a crash loses none. Anthropic wants
 * the results of one reply in one message, so neighbouring ones are joined here.
 */
export function addMessage(messages: unknown[], message: unknown): void {
  const last = messages.at(-1);
  if (holdsOnlyResults(last) && holdsOnlyResults(message)) {
    messages[messages.length - 1] = { ...last, content: [...last.content, ...message.content] };
  } else messages.push(message);
}

function holdsOnlyResults(message: unknown): message is { content: unknown[] } {
  return (
    isObject(message) &&
    Array.isArray(message.content) &&
    message.content.length > 0 &&
    message.content.every((block) => isObject(block) && block.type === "tool_result")
  );
}

export function checkHeader(header: unknown): SavedHeader {
  if (!isObject(header) || !isSavedHeader(header)) {
    throw new UsageError("line 1: not the header of a conversation saved by `elbowroom agent`.");
  }
  if (header.version !== SAVED_VERSION) {
    throw new UsageError(
      `line 1: saved in format version ${JSON.stringify(header.version)}, and this release reads ` +
        `version ${SAVED_VERSION}. Upgrade elbowroom to open it.`,
    );
  }
  const { format, cwd, request, contextWindow, baseUrl } = header;
  const checks = {
    format: format === "openai-chat" || format === "anthropic",
    cwd: typeof cwd === "string",
    contextWindow: contextWindow === undefined || Number.isSafeInteger(contextWindow),
    baseUrl: baseUrl === undefined || typeof baseUrl === "string",
    request:
      isObject(request) && typeof request.model === "string" && Array.isArray(request.messages),
  };
  for (const [field, isFine] of Object.entries(checks)) {
    if (!isFine) throw new UsageError(`line 1: the header's "${field}" is missing or damaged.`);
  }
  return header as unknown as SavedHeader;
}
