import type { BilledTokens } from "@elbowroom/logs";
import { joinPieces, readEvent } from "@elbowroom/messages/entries";
import { readUsage, type Usage } from "@elbowroom/token-budget";

/** More than any reply to an agent. Past it, only the end is kept, where the usage is. */
const MAX_CHARS = 32_000_000;

/** The same reply, chunk for chunk. `onUsage` is called when it ends or is cancelled, if it had any. */
export function watchUsage(reply: Response, onUsage: (tokens: BilledTokens) => void): Response {
  if (!reply.ok || !reply.body) return reply;
  const reader = reply.body.getReader();
  const decoder = new TextDecoder();
  let text = "";
  const finish = () => {
    const tokens = tokensIn(text);
    text = "";
    if (tokens) onUsage(tokens);
  };
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const { done, value } = await reader.read().catch((error: unknown) => {
          // A reply that was interrupted has been billed too.
          finish();
          throw error;
        });
        if (done) {
          finish();
          return controller.close();
        }
        if (text.length > MAX_CHARS) text = text.slice(-MAX_CHARS / 2);
        text += decoder.decode(value, { stream: true });
        controller.enqueue(value);
      },
      cancel(reason) {
        finish();
        return reader.cancel(reason);
      },
    },
    { highWaterMark: 0 },
  );
  return new Response(body, reply);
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
