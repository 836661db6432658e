import { createParser } from "eventsource-parser";
import { type EventDecoder, MAX_SCANNED_CHARS, type StreamEvent, TOO_LARGE } from "./decoder.js";

/** An empty line, or a comment that stands alone, at the end. */
const BOUNDARY = /\n\n(?::.*\n|\n)*$/;
const BOUNDARY_REACH_CHARS = 1_000;

/** Decodes server-sent events. */
export function sseDecoder(onEvent: (event: StreamEvent) => void): EventDecoder {
  const utf8 = new TextDecoder();
  let tail = "\n\n";
  let endedInReturn = false;
  const parser = createParser({
    maxBufferSize: MAX_SCANNED_CHARS,
    onEvent: ({ event = "", data }) => onEvent({ name: event, data }),
    onError({ type, field, value = "", line = "" }) {
      if (type === "max-buffer-size-exceeded") {
        parser.reset();
        onEvent(TOO_LARGE);
      }
      // llama.cpp has sent errors in a field of their own, and some servers send bare JSON.
      if (type !== "unknown-field") return;
      onEvent(field === "error" ? { name: field, data: value } : { name: "", data: line });
    },
  });
  return {
    push(chunk) {
      const text = utf8.decode(chunk, { stream: true });
      if (!text) return;
      // The parser would wait to see what follows a CR, and the event would wait with it.
      const lines = text.slice(endedInReturn && text[0] === "\n" ? 1 : 0).replace(/\r\n?/g, "\n");
      endedInReturn = text.endsWith("\r");
      tail = (tail + lines).slice(-BOUNDARY_REACH_CHARS);
      parser.feed(lines);
    },
    end: () => parser.feed("\n\n"),
    get isBetweenEvents() {
      if (BOUNDARY.test(tail)) tail = "\n\n";
      return tail === "\n\n";
    },
  };
}
