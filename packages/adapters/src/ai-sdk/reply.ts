import type { Report } from "@elbowroom/background-summarizer";
import type { Sending } from "../shared/adapter.js";
import { overflowIn, Refusal } from "../shared/refusal.js";
import { resumeStream } from "../shared/resume-stream.js";
import type { GenerateResult, StreamPart, StreamResult } from "./model.js";

/** Parts that show the user nothing, so holding them delays nothing. */
const PREAMBLE = new Set([
  ...["stream-start", "response-metadata", "raw", "text-start", "text-end"],
  // From version 7, Anthropic's provider opens with one of these.
  "custom",
]);

/** Throws a `Refusal` for a result that is empty because the input was too long. */
export function openResult(given: GenerateResult, { observe, report }: Sending): GenerateResult {
  const result = withReport(given, report);
  const isEmpty = result.content.every((part) => part.type === "text" && !part.text);
  const overflow = isEmpty && overflowIn(result.finishReason.raw);
  if (overflow) throw new Refusal(undefined, overflow, result);
  observe(result.usage);
  return result;
}

/** Reads up to a stream's first content, and throws a `Refusal` if an error comes before it. */
export async function openStream(
  result: StreamResult,
  { observe, report }: Sending,
): Promise<StreamResult> {
  const finishing = new TransformStream<StreamPart, StreamPart>({
    transform(part, controller) {
      controller.enqueue(part.type === "finish" ? withReport(part, report) : part);
    },
  });
  const reader = result.stream.pipeThrough(finishing).getReader();
  const held: StreamPart[] = [];
  const watch = (part: StreamPart) => {
    if (part.type === "finish") observe(part.usage);
  };
  for (;;) {
    const { done, value } = await reader.read();
    if (done) break;
    held.push(value);
    const isEmptyText = value.type === "text-delta" && !value.delta;
    if (!PREAMBLE.has(value.type) && !isEmptyText) break;
  }
  const opened = { ...result, stream: resumeStream(held, reader, { chunk: watch, end() {} }) };
  const error = errorIn(held.at(-1));
  if (!error) {
    held.forEach(watch);
    return opened;
  }
  // One branch is run to its end, so that a stream which is retried does not keep its connection.
  const [stream, drained] = opened.stream.tee();
  drained.pipeTo(new WritableStream()).catch(() => {});
  throw new Refusal(undefined, error, { ...result, stream });
}

function errorIn(first: StreamPart | undefined): unknown {
  if (first?.type === "error") return first.error;
  return first?.type === "finish" ? overflowIn(first.finishReason.raw) : undefined;
}

/** A result, or a stream's last part, with the call's report at `providerMetadata.elbowroom`. */
function withReport<Ending extends { providerMetadata?: object | undefined }>(
  ending: Ending,
  report: Report | undefined,
): Ending {
  if (!report) return ending;
  // Metadata is JSON, and the SDK checks that where it reaches a client. An unknown limit is null.
  const elbowroom = JSON.parse(JSON.stringify(report));
  return { ...ending, providerMetadata: { ...ending.providerMetadata, elbowroom } };
}
