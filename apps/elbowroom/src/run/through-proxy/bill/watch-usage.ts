import type { BilledTokens } from "@elbowroom/logs";
import { readUsage, type Usage } from "@elbowroom/token-budget";

/** More than any reply to an agent. Past it, only the end is kept, where the usage is. */
const MAX_CHARS = 32_000_000;

/** One call's usage, with the part of its cache writes that Anthropic keeps for an hour. */
interface Billed extends Usage {
  hourWriteTokens: number;
}

/** The same reply, chunk for chunk. `onUsage` is called when it ends or is cancelled, if it had any. */
export function watchUsage(reply: Response, onUsage: (tokens: BilledTokens) => void): Response {
  if (!reply.ok || !reply.body) return reply;
  const reader = reply.body.getReader();
  const decoder = new TextDecoder();
  let text = "";
  const finish = () => {
    const usage = usageIn(text);
    text = "";
    if (usage) onUsage({ ...billedTokens(usage), cacheWrite1h: usage.hourWriteTokens });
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

function usageIn(text: string): Billed | undefined {
  const pieces = /^\s*[[{]/.test(text) ? [text] : (text.match(/(?<=^data:).*"usage.*/gm) ?? []);
  let billed: Billed | undefined;
  for (const value of pieces.flatMap(parse)) {
    const usage = value.message?.usage ?? value.usage;
    // Anthropic's last event may give the output alone.
    const found = readUsage(value) ?? readUsage({ input_tokens: 0, ...usage });
    if (!found) continue;
    const hour = Number(usage?.cache_creation?.ephemeral_1h_input_tokens) || 0;
    const most = (name: keyof Usage) => Math.max(found[name], billed?.[name] ?? 0);
    billed = {
      inputTokens: most("inputTokens"),
      outputTokens: most("outputTokens"),
      cacheReadTokens: most("cacheReadTokens"),
      cacheWriteTokens: most("cacheWriteTokens"),
      hourWriteTokens: Math.max(hour, billed?.hourWriteTokens ?? 0),
    };
  }
  return billed?.inputTokens ? billed : undefined;
}

interface Piece {
  usage?: { cache_creation?: { ephemeral_1h_input_tokens?: unknown } };
  message?: Piece;
}

/** Gemini streams a list where it is not asked for events. */
function parse(json: string): Piece[] {
  try {
    return [JSON.parse(json)].flat().map(Object);
  } catch {
    return [];
  }
}
