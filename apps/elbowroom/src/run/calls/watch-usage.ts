import type { BilledTokens } from "@elbowroom/logs";
import { joinPieces, readEvent } from "@elbowroom/messages/entries";
import { readUsage, type Usage } from "@elbowroom/token-budget";

/** More than any reply to an agent. Past it, only the end is kept, where the usage is. */
const MAX_CHARS = 32_000_000;

/** The same reply, chunk for chunk. `onUsage` is called when it ends or is cancelled, if it had any. */
export function watchUsage(reply: Response, onUsage: (tokens: BilledTokens) => void): Response {
  if (!reply.ok || !reply.body) return reply;
  const decoder = new TextDecoder();
  let text = "";
  const finish = () => {
    const tokens = tokensIn(text);
    text = "";
    if (tokens) onUsage(tokens);
  };
  const watcher = {
    transform(chunk: Uint8Array, controller: TransformStreamDefaultController<Uint8Array>) {
      if (text.length > MAX_CHARS) text = text.slice(-MAX_CHARS / 2);
      text += decoder.decode(chunk, { stream: true });
      controller.enqueue(chunk);
    },
    flush: finish,
    // A reply that was interrupted has been billed too.
    cancel: finish,
  };
  return new Response(reply.body.pipeThrough(new TransformStream(watcher)), reply);
}

export function billedTokens(usage: Usage): BilledTokens {
  const { inputTokens, cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite } = usage;
  const input = Math.max(0, inputTokens - cacheRead - cacheWrite);
  return { input, cacheRead, cacheWrite, output: usage.outputTokens };
}

function tokensIn(text: string): BilledTokens | undefined {
  const events = /^\s*[[{]/.test(text) ? [text] : (text.match(/(?<=^data:).*"usage.*/gm) ?? []);
  const { usage } = joinPieces(events.flatMap(parse).map((event) => readEvent(event)));
  const found = readUsage(usage);
  if (!found?.inputTokens) return undefined;
  const cacheWrite1h = Number(Object(usage).cache_creation?.ephemeral_1h_input_tokens) || 0;
  return { ...billedTokens(found), cacheWrite1h };
}

/** Gemini streams a list where it is not asked for events. */
function parse(json: string): unknown[] {
  try {
    return [JSON.parse(json)].flat();
  } catch {
    return [];
  }
}
