import { readConversation } from "@elbowroom/messages/entries";
import type { Redact } from "../secrets.js";
import type { ToolResult } from "../tools/tool.js";
import type { SavedFile } from "./file.js";
import { addMessage, type NativeRequest, type SavedFormat } from "./format.js";

/** Every message, as it was said. Compaction never changes it. */
export class FullRecord {
  readonly #format: SavedFormat;
  readonly #emptyRequest: NativeRequest;
  readonly #messages: unknown[];
  readonly #file: SavedFile | undefined;
  readonly #redact: Redact;

  constructor(format: SavedFormat, empty: NativeRequest, redact: Redact, file?: SavedFile) {
    this.#format = format;
    this.#emptyRequest = empty;
    this.#messages = [...empty.messages, ...(file?.earlier ?? [])];
    this.#file = file;
    this.#redact = redact;
  }

  get request(): NativeRequest {
    return { ...this.#emptyRequest, messages: [...this.#messages] };
  }

  get isEmpty(): boolean {
    return this.#messages.length === this.#emptyRequest.messages.length;
  }

  /** Whether the model has yet to answer the last message or tool result. */
  get awaitsReply(): boolean {
    return !this.isEmpty && (this.#messages.at(-1) as { role?: string }).role !== "assistant";
  }

  /** The ids of calls in the last reply that have no result yet. */
  get unansweredCalls(): string[] {
    const { entries } = readConversation(this.request, { format: this.#format });
    const lastReply = entries.findLastIndex(({ role }) => role !== "tool");
    const parts = entries.slice(lastReply).flatMap((entry) => entry.parts);
    const answered = parts.map((part) => part.kind === "result" && part.id);
    return parts.flatMap((it) => (it.kind === "call" && !answered.includes(it.id) ? it.id : []));
  }

  add(message: unknown): void {
    const line = JSON.stringify(message, (_, value) =>
      typeof value === "string" ? this.#redact(value) : value,
    );
    this.#file?.append(line);
    // What is kept is what a resume would read, so both find the same checkpoints.
    addMessage(this.#messages, JSON.parse(line));
  }

  addResult(callId: string, result: ToolResult): void {
    this.add(resultMessage(this.#format, callId, result));
  }

  /** Adds the user's words. Both APIs take plain text in this shape. */
  addUserText(text: string): void {
    // Some servers insist that turns alternate, and the model should know that it did not finish.
    if (this.awaitsReply) this.add({ role: "assistant", content: "(Stopped before finishing.)" });
    this.add({ role: "user", content: text });
  }
}

function resultMessage(format: SavedFormat, id: string, { text, failed }: ToolResult): unknown {
  if (format === "openai-chat") return { role: "tool", tool_call_id: id, content: text };
  const block = { type: "tool_result", tool_use_id: id, content: text };
  return { role: "user", content: [failed ? { ...block, is_error: true } : block] };
}
