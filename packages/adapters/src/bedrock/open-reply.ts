import type { ConverseStreamOutput } from "@aws-sdk/client-bedrock-runtime";
import { classifyEvent } from "@elbowroom/messages/entries";
import { overflowIn, Refusal } from "../shared/refusal.js";
import { type CommandResult, namedEvent } from "./command.js";

type Observe = (usage: unknown) => void;

/** Throws a `Refusal` for a reply that is an error or an overflow before it has any content. */
export async function openReply(result: CommandResult, observe: Observe): Promise<CommandResult> {
  const { stream, output, stopReason, usage } = result.output;
  if (stream) return openStream(result, stream[Symbol.asyncIterator](), observe);
  const isEmpty = (output?.message?.content ?? []).every(({ text }) => text === "");
  const overflow = isEmpty && overflowIn(stopReason);
  if (overflow) throw new Refusal(undefined, overflow, result);
  observe(usage);
  return result;
}

async function openStream(
  result: CommandResult,
  events: AsyncIterator<ConverseStreamOutput>,
  observe: Observe,
): Promise<CommandResult> {
  const held: ConverseStreamOutput[] = [];
  const withStream = (stream: AsyncIterable<ConverseStreamOutput>) => ({
    ...result,
    output: { ...result.output, stream },
  });
  let overflow: unknown;
  try {
    for (let next = await events.next(); !next.done; next = await events.next()) {
      held.push(next.value);
      // What little follows an overflow is read too, so that a retry leaves no connection open.
      if (overflow) continue;
      const kind = classifyEvent(...namedEvent(next.value));
      overflow = overflowIn(next.value.messageStop?.stopReason);
      if (!overflow && (kind === "content" || kind === "end")) break;
    }
  } catch (error) {
    // If it is not retried, the caller meets it while reading, as it would without us.
    const failing = { next: () => Promise.reject(error) };
    throw new Refusal(undefined, error, withStream(resume(held, failing, observe)));
  }
  const opened = withStream(resume(held, events, observe));
  if (overflow) throw new Refusal(undefined, overflow, opened);
  return opened;
}

async function* resume(
  held: readonly ConverseStreamOutput[],
  rest: AsyncIterator<ConverseStreamOutput>,
  observe: Observe,
): AsyncGenerator<ConverseStreamOutput> {
  try {
    yield* held;
    for (let next = await rest.next(); !next.done; next = await rest.next()) {
      if (next.value.metadata) observe(next.value.metadata.usage);
      yield next.value;
    }
  } finally {
    await rest.return?.();
  }
}
