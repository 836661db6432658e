/** One event of a stream, whatever its framing. */
export interface StreamEvent {
  name: string;
  data: string;
}

/** Turns a stream's bytes into events, which it gives to the listener that it was made with. */
export interface EventDecoder {
  push(chunk: Uint8Array): void;
  end(): void;
  /** Whether another stream could follow the bytes so far. */
  readonly isBetweenEvents: boolean;
}

/** Past this much of one event or body, its usage is not worth the memory. */
export const MAX_SCANNED_CHARS = 8_000_000;

/** Stands for an event that was too large to read. */
export const TOO_LARGE: StreamEvent = { name: "", data: "…" };

export function parseJson(text: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}
