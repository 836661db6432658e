import type { BinarySpan } from "../condense/lines.js";

/** Random bytes and programs are over 40% noise. Text with separators or NUL padding is well under. */
const MIN_NOISE_SHARE = 0.25;
const MIN_NOISE_CHARS = 12;
/** A file holds some strings of its own: the longer the file, the longer they may be. */
const MIN_GAP_CHARS = 256;
const GAP_SHARE = 0.25;
const MAX_SPANS = 1_000;

/**
 * Finds the stretches of output that are binary. One runs from a stray control character to another,
 * and is dense with noise: bytes that are not UTF-8, and NULs that follow a NUL. So text in an old
 * encoding, which has no such control, and `find -print0`, which has no noise, are both text.
 */
export class BinarySpans {
  #spans: BinarySpan[] = [];
  #open: (BinarySpan & { chars: number; noise: number }) | undefined;
  #gap = { chars: 0, noise: 0 };

  addText(text: string): void {
    if (!this.#open) return;
    this.#gap.chars += text.length;
    this.#gap.noise += text.length - text.replaceAll("\ufffd", "").length;
    if (this.#gap.chars > Math.max(MIN_GAP_CHARS, this.#open.chars * GAP_SHARE)) this.#close();
  }

  addControls(controls: string, line: number): void {
    this.#open ??= { firstLine: line, lastLine: line, chars: 0, noise: 0 };
    const span = this.#open;
    span.firstLine = Math.min(span.firstLine, line);
    span.lastLine = Math.max(span.lastLine, line);
    span.chars += this.#gap.chars + controls.length;
    span.noise += this.#gap.noise + controls.length - controls.replace(/\0+/g, "\0").length;
    this.#gap = { chars: 0, noise: 0 };
  }

  /** The spans since the last call. */
  take(): BinarySpan[] {
    this.#close();
    return this.#spans.splice(0);
  }

  #close(): void {
    const span = this.#open;
    this.#open = undefined;
    this.#gap = { chars: 0, noise: 0 };
    const isBinary = span && span.noise >= Math.max(MIN_NOISE_CHARS, span.chars * MIN_NOISE_SHARE);
    if (isBinary && this.#spans.length < MAX_SPANS) this.#spans.push(span);
  }
}
