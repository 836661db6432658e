import {
  type CompactorOptions,
  createCompactor,
  type Report,
  type RunOptions,
  type Summarize,
} from "@elbowroom/background-summarizer";
import { ElbowroomError, type FormatName, InvalidInputError } from "@elbowroom/messages";
import { parseProviderError } from "@elbowroom/token-budget";
import { Recalls } from "./answer-recalls.js";
import { repeatDetector } from "./compact-once.js";
import { warningPrinter, warnOnce } from "./warnings.js";

/** `createCompactor`'s options, as every adapter takes them. */
export interface AdapterOptions<Call> extends Omit<CompactorOptions, "format" | "summarize"> {
  /** Who writes summaries. Default: the model of the call. `"extractive"` calls no model. */
  summarize?: Summarize | "extractive" | undefined;
  /** The tenant that a call belongs to. Tenants never share a checkpoint. */
  scope?: string | ((call: Call) => string | undefined | Promise<string | undefined>) | undefined;
  /**
   * If false, the limit is hard: a request that cannot be read, measured or made to fit is not
   * sent, and its call fails. Default: true, which leaves the last word to the provider.
   */
  bestEffort?: boolean | undefined;
}

/** Control over an adapter's background summaries, and over what it remembers. */
export interface Lifecycle {
  /** Resolves when no background summary is left. */
  idle(): Promise<void>;
  /** Deletes all that is stored or remembered for a tenant, as the compactor's `forget` does. */
  forget(scope: string): Promise<void>;
  /** Cancels background summaries. Calls made afterwards go out unchanged. */
  close(): Promise<void>;
}

/** What goes with one request to the provider. */
export interface Sending {
  /** Undefined for a request that the compactor had no part in. */
  report: Report | undefined;
  observe(usage: unknown): void;
}

/** Sends one request. It throws when the provider refuses. */
export type Send<Request, Reply> = (request: Request, sending: Sending) => Promise<Reply>;

/** One call of the host's, in the terms that all hosts share. */
export interface HostCall<Call, Request, Reply> {
  /** What a `scope` function is given. */
  call: Call;
  request: Request;
  format: FormatName;
  model: string | undefined;
  signal: AbortSignal | undefined;
  /** "/compact": the focus, or "" for none. */
  compact: string | undefined;
  /** It is no step of the conversation, as a count of tokens is none: it must change nothing. */
  isPreview?: boolean;
  defaultScope?: () => string;
  send: Send<Request, Reply>;
  summarize: Summarize<Request>;
}

/**
 * What all adapters have in common: a compactor that never makes a working call fail.
 */
export function createAdapter<Call>(options: AdapterOptions<Call>) {
  const { scope, summarize, bestEffort = true, onEvent = warningPrinter(), ...rest } = options;
  if (!["undefined", "string", "function"].includes(typeof scope)) {
    throw new InvalidInputError("scope", `expected a string or a function, got ${typeof scope}.`);
  }
  if (typeof bestEffort !== "boolean") {
    throw new InvalidInputError("bestEffort", `expected a boolean, got ${typeof bestEffort}.`);
  }
  const compactor = createCompactor({
    ...rest,
    onEvent,
    summarize: summarize === "extractive" ? undefined : summarize,
  });
  const warn = warnOnce(onEvent);
  const isRepeat = repeatDetector();
  const recalls = new Recalls();
  let closed = false;

  async function optionsFor<Request>(host: HostCall<Call, Request, unknown>) {
    const { request, format, compact: focus, isPreview } = host;
    const tenant =
      (typeof scope === "function" ? await scope(host.call) : scope) ?? host.defaultScope?.();
    const compacts =
      focus !== undefined && !isPreview && !isRepeat({ request, format, scope: tenant, focus });
    return {
      signal: host.signal,
      scope: tenant,
      format,
      model: options.model ?? host.model,
      // A count is how a caller finds out that a request is too big.
      bestEffort: bestEffort || isPreview === true,
      ...(compacts && { compact: focus }),
      preview: isPreview,
      ...(summarize === undefined && !isPreview && { summarize: host.summarize }),
    } satisfies RunOptions<Request>;
  }

  async function run<Request, Reply>(host: HostCall<Call, Request, Reply>): Promise<Reply> {
    const { request, signal, send } = host;
    const sendOriginal = () => send(request, { report: undefined, observe() {} });
    if (closed) return sendOriginal();
    const runOptions = await optionsFor(host);

    const sent: Request[] = [];
    try {
      return await compactor.run(
        request,
        (prepared, sending) => {
          sent.push(prepared);
          return send(prepared, sending);
        },
        runOptions,
      );
    } catch (error) {
      if (signal?.aborted) throw error;
      if (!runOptions.bestEffort) throw sent.length === 0 ? notPrepared(error) : error;
      if (sent.length === 0) {
        const message = `Preparing a request failed (${nameOf(error)}); it went as it was.`;
        warn("NOT_PREPARED", message, runOptions.scope);
        return sendOriginal();
      }
      if (sent.includes(request) || !mayBeOurDoing(error)) throw error;
      // A server may have a rule that we do not know, and the caller's own request may keep it.
      const reply = await sendOriginal().catch((second: unknown) => {
        throw isAboutSize(second) ? error : second;
      });
      const message = "The provider refused a changed request, and took the original.";
      warn("CHANGE_REFUSED", message, runOptions.scope);
      return reply;
    }
  }

  const lifecycle: Lifecycle = {
    idle: () => compactor.idle(),
    forget(tenant) {
      // Answers are not filed by tenant, and are only a cache.
      recalls.clear();
      return compactor.forget(tenant);
    },
    async close() {
      closed = true;
      recalls.clear();
      await compactor.close();
    },
  };
  return { run, warn, recalls, bestEffort, lifecycle };
}

/** The focus that a caller gave under `elbowroom.compact`. */
export function focusIn(holder: unknown): string | undefined {
  const focus: unknown = Object(Object(holder).elbowroom).compact;
  if (focus === undefined || focus === null || typeof focus === "string") return focus ?? undefined;
  throw new InvalidInputError(
    "elbowroom.compact",
    `expected the focus as a string, or "" for none, got ${typeof focus}.`,
  );
}

function notPrepared(cause: unknown): ElbowroomError {
  if (cause instanceof ElbowroomError) return cause;
  return new ElbowroomError("NOT_PREPARED", `Preparing a request failed (${nameOf(cause)}).`, {
    cause,
  });
}

/** An error's message may quote the conversation. */
function nameOf(error: unknown): string {
  return error instanceof Error ? error.name : typeof error;
}

function isAboutSize(error: unknown): boolean {
  return ["overflow", "output-reserve", "payload"].includes(parseProviderError(error).kind);
}

function mayBeOurDoing(error: unknown): boolean {
  const { kind } = parseProviderError(error);
  const { status, statusCode, $metadata } = Object(error);
  const code = status ?? statusCode ?? $metadata?.httpStatusCode;
  return kind === "invalid-history" || (kind === "other" && [400, 422].includes(code));
}
