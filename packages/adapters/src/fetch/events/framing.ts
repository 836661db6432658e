import { awsDecoder } from "./aws-decoder.js";
import type { EventDecoder, StreamEvent } from "./decoder.js";
import { sseDecoder } from "./sse-decoder.js";

/** How a stream marks where its events begin and end. */
export type Framing = (onEvent: (event: StreamEvent) => void) => EventDecoder;

/** Undefined for a reply that is no stream of events. */
export function framingOf({ headers }: Response): Framing | undefined {
  const type = headers.get("content-type") ?? "";
  if (/^text\/event-stream/i.test(type)) return sseDecoder;
  return /^application\/vnd\.amazon\.eventstream/i.test(type) ? awsDecoder : undefined;
}
