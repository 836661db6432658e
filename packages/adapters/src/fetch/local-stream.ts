// A local server that cuts a prompt says so only in its usage, which a chat stream gives only when
// asked. So we ask, and take the answer out again.
import { isLocalModel } from "@elbowroom/token-budget";
import { withBody } from "./reply/with-body.js";

/** Ollama's and LM Studio's. */
const LOCAL_PORTS = ["11434", "1234"];
/** No server cuts a prompt that is smaller, even where our count is low. */
const LEAST_CUT_TOKENS = 1_500;
const USAGE_ALONE = /^data:(?=.*"choices"\s*:\s*\[\s*\])(?=.*"usage"\s*:\s*\{).*\r?\n/gm;

/** Whether this chat request may be cut with no sign of it in the reply. */
export function mayHideCut(url: URL, request: Record<string, unknown>, tokens = 0): boolean {
  const isLocal = LOCAL_PORTS.includes(url.port) || isLocalModel(String(request.model));
  const { include_usage } = Object(request.stream_options);
  return isLocal && request.stream === true && !include_usage && tokens >= LEAST_CUT_TOKENS;
}

/** The stream without the event that holds only usage, since some clients fail on it. */
export function withoutUsageEvent(response: Response): Response {
  if (!response.ok || typeof response.body?.pipeThrough !== "function") return response;
  let openLine = "";
  const lines = new TransformStream<string, string>({
    transform(chunk, controller) {
      const text = openLine + chunk;
      const end = text.lastIndexOf("\n") + 1;
      openLine = text.slice(end);
      controller.enqueue(text.slice(0, end).replace(USAGE_ALONE, ""));
    },
    flush: (controller) => controller.enqueue(openLine),
  });
  const text = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(lines);
  return withBody(response, text.pipeThrough(new TextEncoderStream()), { isRewritten: true });
}
