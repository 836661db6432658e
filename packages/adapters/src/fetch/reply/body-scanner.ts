import type { FormatName } from "@elbowroom/messages";
import { finishReasonIn, readReply } from "@elbowroom/messages/entries";
import { overflowIn } from "../../shared/refusal.js";
import { MAX_SCANNED_CHARS, parseJson } from "../events/decoder.js";
import type { Opening, Scanner } from "./scanner.js";

const ERROR_START = /^\[?\s*\{\s*"(?:error"\s*:\s*[{"]|(?:type|object)"\s*:\s*"error")/;
const ENOUGH_TO_TELL_CHARS = 32;
/** Neither an error nor an empty reply is longer. */
const MAX_HELD_CHARS = 1_000_000;

/** Scans a plain body. Gateways keep a slow one alive with blank lines, and then may fail in it. */
export class BodyScanner implements Scanner {
  usage: unknown;
  opening: Opening = { kind: "preamble" };
  readonly #decoder = new TextDecoder();
  readonly #format: FormatName;
  readonly #streams: boolean;
  #isError: boolean;
  #text = "";

  constructor(reply: { format: FormatName; isError: boolean; streams: boolean }) {
    this.#format = reply.format;
    this.#streams = reply.streams;
    this.#isError = reply.isError;
    if (reply.isError) this.opening = { kind: "unclear" };
  }

  push(chunk: Uint8Array): void {
    if (this.#text.length > MAX_SCANNED_CHARS) return;
    const text = this.#decoder.decode(chunk, { stream: true });
    this.#text += this.#text ? text : text.trimStart();
    if (this.opening.kind === "content" || !this.#text) return;
    this.#isError ||= ERROR_START.test(this.#text);
    // One object is of no use until it is whole, so nothing is lost by waiting for its end.
    const isOneObject = !this.#streams && this.#text.startsWith("{");
    const enough = this.#isError || isOneObject ? MAX_HELD_CHARS : ENOUGH_TO_TELL_CHARS;
    this.opening = { kind: this.#text.length < enough ? "unclear" : "content" };
  }

  end(): void {
    const value = this.#isError ? undefined : parseJson(this.#text);
    if (this.opening.kind !== "content") {
      const error = this.#isError ? this.#text : value && this.#overflowIn(value);
      this.opening = error === undefined ? { kind: "content" } : { kind: "error", error };
    }
    // Gemini streams one long array unless it is asked for events.
    this.usage = Array.isArray(value) ? value.at(-1) : value;
    this.#text = "";
  }

  #overflowIn(reply: Record<string, unknown>): unknown {
    // A Responses reply that failed has its error among its other fields.
    const error = reply.status === "failed" ? reply.error : overflowIn(finishReasonIn(reply));
    if (!error) return undefined;
    const { text, calledTool } = readReply(this.#format, reply);
    return text || calledTool ? undefined : error;
  }
}
