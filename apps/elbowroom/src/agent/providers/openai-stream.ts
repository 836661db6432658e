import { randomBytes } from "node:crypto";
import type { ChatCompletionChunk } from "openai/resources/chat/completions";
import type { RequestedCall } from "../tools/tool.js";
import { CUT_OFF_CALL, EMPTY_REPLY, type ModelReply, type StreamOptions } from "./provider.js";

interface NativeCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

type Delta = ChatCompletionChunk.Choice.Delta & { reasoning_content?: string | null };

/**
 * Adds a stream up to one reply. The SDK's own helper is not used, because compatible servers
 * leave out fields that it requires, and it does not join `reasoning_content`, which they need back.
 */
export async function readChatStream(
  stream: AsyncIterable<ChatCompletionChunk>,
  { signal, onText }: StreamOptions,
): Promise<ModelReply> {
  const pending = new Map<number | string, NativeCall>();
  let text = "";
  let reasoning = "";
  let finishReason: string | undefined;
  let usage: unknown;

  for await (const chunk of stream) {
    usage = chunk.usage ?? usage;
    const choice = chunk.choices?.[0];
    finishReason = choice?.finish_reason ?? finishReason;
    const delta: Delta = choice?.delta ?? {};
    const words = delta.content || delta.refusal || "";
    text += words;
    onText(words);
    reasoning += delta.reasoning_content ?? "";
    for (const piece of delta.tool_calls ?? []) addPiece(pending, piece);
  }
  // The SDK ends an aborted stream quietly.
  signal.throwIfAborted();
  if (!finishReason) throw new Error("The connection ended before the reply did.");

  const cutOff = finishReason === "length";
  const natives = [...pending.values()];
  const calls = natives.map((native) => ({
    ...parseCall(native),
    ...(cutOff && native === natives.at(-1) && { fault: CUT_OFF_CALL }),
  }));
  const message = {
    role: "assistant",
    content: text || (calls.length > 0 ? null : EMPTY_REPLY),
    ...(reasoning && { reasoning_content: reasoning }),
    ...(calls.length > 0 && { tool_calls: natives }),
  };
  return { message, calls, cutOff, usage };
}

function addPiece(
  pending: Map<number | string, NativeCall>,
  piece: ChatCompletionChunk.Choice.Delta.ToolCall,
): void {
  const { index, id, type: _, function: part, ...extras } = piece;
  const key = index ?? id ?? [...pending.keys()].at(-1) ?? 0;
  const call = pending.get(key) ?? {
    id: `call_${randomBytes(6).toString("hex")}`,
    type: "function",
    function: { name: "", arguments: "" },
  };
  // Extras include Gemini's thought signature, which must go back with the call.
  pending.set(key, Object.assign(call, extras, id ? { id } : {}));
  call.function.name ||= part?.name ?? "";
  call.function.arguments += part?.arguments ?? "";
}

function parseCall(native: NativeCall): RequestedCall {
  const call = { id: native.id, name: native.function.name };
  native.function.arguments ||= "{}";
  try {
    return { ...call, input: JSON.parse(native.function.arguments) };
  } catch (error) {
    // Servers that parse the history would refuse every later request over these arguments.
    native.function.arguments = "{}";
    const fault = `Not run: the arguments were not valid JSON (${(error as Error).message}).`;
    return { ...call, input: {}, fault };
  }
}
