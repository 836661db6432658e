import type {
  BedrockRuntimeClient,
  CountTokensCommandInput,
  Message,
} from "@aws-sdk/client-bedrock-runtime";
import { type AdapterOptions, createAdapter, type Lifecycle } from "../shared/adapter.js";
import type { CommandResult, Input, Next } from "./command.js";
import { openReply } from "./open-reply.js";
import { summarizerFor } from "./summarize.js";

/** What a `scope` function is given. */
export interface ConverseCall {
  /** The command's input. Do not change it. */
  input: Input;
}

/** Options of `compactionMiddleware`. A known model needs none. */
export interface CompactionMiddlewareOptions extends Omit<AdapterOptions<ConverseCall>, "pin"> {
  /** Says which of the command's messages must stay verbatim. */
  pin?(message: Message, index: number): boolean;
}

/** For a client's `middlewareStack.use`. */
export type CompactionMiddleware = Parameters<BedrockRuntimeClient["middlewareStack"]["use"]>[0] &
  Lifecycle;

const FORMAT = "bedrock-converse";
const COMPACT_KEY = "elbowroom-compact";
const INVOKE_MODEL =
  "InvokeModel commands are passed through, and not kept inside the window. Use Converse or ConverseStream.";

/**
 * Keeps a client's Converse and ConverseStream commands inside the model's window. It runs before
 * they are signed. Make it once and reuse it: it holds the checkpoints.
 *
 * @example client.middlewareStack.use(compactionMiddleware())
 */
export function compactionMiddleware(
  options: CompactionMiddlewareOptions = {},
): CompactionMiddleware {
  const adapter = createAdapter(options);

  function converse(given: Input, next: Next, isPreview = false): Promise<CommandResult> {
    const { input, compact } = takeFocus(given);
    const aborted = new AbortController();
    return adapter.run({
      call: { input },
      request: adapter.recalls.answer(input, FORMAT),
      format: FORMAT,
      model: input.modelId,
      signal: aborted.signal,
      compact,
      isPreview,
      summarize: summarizerFor(next, options.summaryModel, (error) => aborted.abort(error)),
      send: async (request, { observe }) => openReply(await next(request), observe),
    });
  }

  function handle(
    command: string | undefined,
    input: object,
    next: (input: object) => Promise<CommandResult>,
  ) {
    if (command === "ConverseCommand" || command === "ConverseStreamCommand") {
      return converse(input as Input, next);
    }
    const { modelId, input: counted, body } = input as CountTokensCommandInput & { body?: unknown };
    if (command === "CountTokensCommand" && counted?.converse) {
      const count: Next = ({ modelId: _, ...request }) =>
        next({ ...input, input: { converse: request } });
      return converse({ ...counted.converse, modelId }, count, true);
    }
    const text = body instanceof Uint8Array ? new TextDecoder().decode(body) : body;
    if (typeof text === "string" && text.includes('"messages"')) {
      adapter.warn("UNHANDLED_ROUTE", INVOKE_MODEL);
    }
    return next(input);
  }

  return {
    ...adapter.lifecycle,
    applyToStack(stack) {
      stack.add(
        (next, { commandName }) =>
          (args) =>
            handle(
              commandName,
              args.input,
              (input) =>
                next({ ...args, input: input as typeof args.input }) as Promise<CommandResult>,
            ) as ReturnType<typeof next>,
        // Last in its step, so that it measures what other middleware adds.
        { step: "initialize", priority: "low", name: "elbowroomCompaction" },
      );
    },
  };
}

/** "/compact" comes in the one field of the command that takes a caller's own keys. */
function takeFocus(input: Input): { input: Input; compact: string | undefined } {
  const { [COMPACT_KEY]: compact, ...others } = input.requestMetadata ?? {};
  if (compact === undefined) return { input, compact };
  const requestMetadata = Object.keys(others).length > 0 ? others : undefined;
  return { input: { ...input, requestMetadata }, compact };
}
