import { readUsage } from "@elbowroom/token-budget";
import { MAX_SCANNED_CHARS, type Opening, parseJson, type Scanner } from "./scanner.js";

/** Sent before the provider has looked at the input. */
const PREAMBLE = /^(?:ping|keepalive|response\.(?:created|queued|in_progress))$/;
const FAILURE = /^(?:error|response\.failed)$/;
const FIELD = /^(data|event|id|retry|error|)(?:: ?|$)/;
const MAY_HOLD_USAGE = /"usage(?:Metadata)?"\s*:\s*\{/;

/** Scans server-sent events. */
export class EventScanner implements Scanner {
  usage: unknown;
  #verdict: Opening | undefined;
  readonly #decoder = new TextDecoder();
  #line = "";
  #endedInReturn = false;
  #event: { name: string; data: string } | undefined;

  get opening(): Opening {
    return this.#verdict ?? { kind: this.#line || this.#event ? "unclear" : "preamble" };
  }

  push(chunk: Uint8Array): void {
    const text = this.#decoder.decode(chunk, { stream: true });
    if (!text) return;
    const isSplitLineEnd = this.#endedInReturn && text.startsWith("\n");
    this.#endedInReturn = text.endsWith("\r");
    const lines = text.slice(isSplitLineEnd ? 1 : 0).split(/\r\n|\n|\r/);
    const unfinished = lines.pop();
    for (const line of lines) {
      this.#readLine(this.#line + line);
      this.#line = "";
    }
    this.#line += unfinished;
    if (this.#line.length + (this.#event?.data.length ?? 0) > MAX_SCANNED_CHARS) {
      this.#verdict ??= { kind: "content" };
      this.#line = "";
      this.#event = undefined;
    }
  }

  end(): void {
    this.#readLine(this.#line);
    this.#readLine("");
    this.#verdict ??= { kind: "content" };
  }

  #readLine(line: string): void {
    if (line === "") {
      if (this.#event) this.#readEvent(this.#event.name, this.#event.data);
      this.#event = undefined;
      return;
    }
    const [prefix, field] = FIELD.exec(line) ?? [];
    if (prefix === undefined) {
      // Not an event stream after all. Some servers send a bare JSON error under that type.
      this.#readEvent("", line);
      return;
    }
    if (field === "") return;
    this.#event ??= { name: "", data: "" };
    const value = line.slice(prefix.length);
    // llama.cpp has sent errors in a field of their own.
    if (field === "event" || field === "error")
      this.#event.name = field === "error" ? field : value;
    if (field === "data" || field === "error") this.#event.data += `${value}\n`;
  }

  #readEvent(name: string, data: string): void {
    const mayHoldUsage = MAY_HOLD_USAGE.test(data);
    if (this.#verdict && !mayHoldUsage) return;
    const value = parseJson(data);
    // Anthropic's last event may give the output alone.
    if (mayHoldUsage && readUsage(value)?.inputTokens) this.usage = value;
    if (this.#verdict) return;
    const type = String(value?.type ?? name);
    if (name === "error" || FAILURE.test(type) || value?.error || value?.object === "error") {
      this.#verdict = { kind: "error", error: value ?? data };
    } else if (data.trim() && !PREAMBLE.test(type) && !isEmptyChatChunk(value)) {
      this.#verdict = { kind: "content" };
    }
  }
}

/** Compatible servers announce the role, and Azure its content filter, before anything is written. */
function isEmptyChatChunk(chunk: Record<string, unknown> | undefined): boolean {
  if (!Array.isArray(chunk?.choices) || chunk.usage) return false;
  return chunk.choices.every(
    (choice) =>
      choice?.delta &&
      !choice.finish_reason &&
      Object.entries(choice.delta).every(([field, value]) => field === "role" || !value),
  );
}
