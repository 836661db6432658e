import { MAX_SCANNED_CHARS, type Opening, parseJson, type Scanner } from "./scanner.js";

const ERROR_START = /^\[?\s*\{\s*"(?:error"\s*:\s*[{"]|(?:type|object)"\s*:\s*"error")/;
const ENOUGH_TO_TELL_CHARS = 32;
const MAX_ERROR_CHARS = 1_000_000;

/** Scans a plain body. Gateways keep a slow one alive with blank lines, and then may fail in it. */
export class JsonScanner implements Scanner {
  usage: unknown;
  opening: Opening = { kind: "preamble" };
  readonly #decoder = new TextDecoder();
  #isError: boolean;
  #text = "";

  constructor({ isError }: { isError: boolean }) {
    this.#isError = isError;
    if (isError) this.opening = { kind: "unclear" };
  }

  push(chunk: Uint8Array): void {
    if (this.#text.length > MAX_SCANNED_CHARS) return;
    const text = this.#decoder.decode(chunk, { stream: true });
    this.#text += this.#text ? text : text.trimStart();
    if (this.opening.kind === "content" || !this.#text) return;
    this.#isError ||= ERROR_START.test(this.#text);
    const enough = this.#isError ? MAX_ERROR_CHARS : ENOUGH_TO_TELL_CHARS;
    this.opening = { kind: this.#text.length < enough ? "unclear" : "content" };
  }

  end(): void {
    if (this.opening.kind !== "content") {
      this.opening = this.#isError ? { kind: "error", error: this.#text } : { kind: "content" };
    }
    const value = this.#isError ? undefined : parseJson(this.#text);
    // Gemini streams one long array unless it is asked for events.
    this.usage = Array.isArray(value) ? value.at(-1) : value;
    this.#text = "";
  }
}
