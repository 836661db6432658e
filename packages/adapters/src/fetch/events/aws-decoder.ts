// AWS's own codec, in @smithy/core, would bring a megabyte to every user of `fetch` for this one
// loop. Checksums are left to the client, which gets the same bytes.
import { concatBytes } from "@noble/hashes/utils";
import {
  type EventDecoder,
  MAX_SCANNED_CHARS,
  parseJson,
  type StreamEvent,
  TOO_LARGE,
} from "./decoder.js";

/** A frame's length, its headers' length, and their checksum. */
const PRELUDE_BYTES = 12;
const CHECKSUM_BYTES = 4;
const utf8 = new TextDecoder();

/** Decodes the binary frames in which Bedrock streams. */
export function awsDecoder(onEvent: (event: StreamEvent) => void): EventDecoder {
  let pending: Uint8Array | undefined = new Uint8Array();
  return {
    push(chunk) {
      pending &&= concatBytes(pending, chunk);
      while (pending && pending.length >= PRELUDE_BYTES) {
        const prelude: DataView = new DataView(pending.buffer, pending.byteOffset);
        const length = prelude.getUint32(0);
        if (length < PRELUDE_BYTES || length > MAX_SCANNED_CHARS) {
          pending = undefined;
          return onEvent(TOO_LARGE);
        }
        if (pending.length < length) return;
        const payloadAt = PRELUDE_BYTES + prelude.getUint32(4);
        const headers = utf8.decode(pending.subarray(PRELUDE_BYTES, payloadAt));
        const payload = utf8.decode(pending.subarray(payloadAt, length - CHECKSUM_BYTES));
        pending = pending.subarray(length);
        onEvent(readFrame(headers, payload));
      }
    },
    end() {},
    // There are no keep-alives to pass on, and a retry's HTTP error could not be put in a frame.
    isBetweenEvents: false,
  };
}

function readFrame(headers: string, payload: string): StreamEvent {
  // A header is its name, a type and a length in three bytes, and its value.
  const name = /:event-type.{3}([a-zA-Z]+)/s.exec(headers)?.[1] ?? "error";
  if (name !== "chunk") return { name, data: payload };
  // InvokeModel wraps the model's own event.
  try {
    const binary = atob(String(parseJson(payload)?.bytes));
    return { name: "", data: utf8.decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))) };
  } catch {
    return { name, data: payload };
  }
}
