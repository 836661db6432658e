import { Refusal } from "../shared/refusal.js";
import { resumeStream } from "../shared/resume-stream.js";
import type { StreamPart, StreamResult } from "./model.js";

/** Parts that show the user nothing, so holding them delays nothing. */
const PREAMBLE = new Set(["stream-start", "response-metadata", "raw"]);

/** Reads up to a stream's first content, and throws a `Refusal` if an error comes before it. */
export async function openStream(
  result: StreamResult,
  observe: (usage: unknown) => void,
): Promise<StreamResult> {
  const reader = result.stream.getReader();
  const held: StreamPart[] = [];
  const watch = (part: StreamPart) => {
    if (part.type === "finish") observe(part.usage);
  };
  for (;;) {
    const { done, value } = await reader.read();
    if (done) break;
    held.push(value);
    watch(value);
    if (!PREAMBLE.has(value.type)) break;
  }
  const opened = { ...result, stream: resumeStream(held, reader, { chunk: watch, end() {} }) };
  const first = held.at(-1);
  if (first?.type !== "error") return opened;
  // One branch is run to its end, so that a stream which is retried does not keep its connection.
  const [stream, drained] = opened.stream.tee();
  drained.pipeTo(new WritableStream()).catch(() => {});
  throw new Refusal(undefined, first.error, { ...result, stream });
}
