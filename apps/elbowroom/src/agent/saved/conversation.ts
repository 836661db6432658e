import type { Redact } from "../secrets.js";
import type { SavedFile } from "./file.js";
import { addMessage, type NativeRequest } from "./format.js";

/** The full record: every message, as it was said. Compaction never changes it. */
export class Conversation {
  readonly #emptyRequest: NativeRequest;
  readonly #messages: unknown[];
  readonly #file: SavedFile | undefined;
  readonly #redact: Redact;

  constructor(options: {
    emptyRequest: NativeRequest;
    /** What was said before a resume. */
    earlier: readonly unknown[];
    file: SavedFile | undefined;
    redact: Redact;
  }) {
    this.#emptyRequest = options.emptyRequest;
    this.#messages = [...options.emptyRequest.messages, ...options.earlier];
    this.#file = options.file;
    this.#redact = options.redact;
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

  add(message: unknown): void {
    const line = JSON.stringify(message, (_, value) =>
      typeof value === "string" ? this.#redact(value) : value,
    );
    this.#file?.append(line);
    // What is kept is what a resume would read, so both find the same checkpoints.
    addMessage(this.#messages, JSON.parse(line));
  }

  /** Adds the user's words. Both APIs take plain text in this shape. */
  addUserText(text: string): void {
    // Some servers insist that turns alternate, and the model should know that it did not finish.
    if (this.awaitsReply) this.add({ role: "assistant", content: "(Stopped before finishing.)" });
    this.add({ role: "user", content: text });
  }
}
