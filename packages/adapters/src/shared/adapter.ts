import {
  type CallOptions,
  type CompactorEvent,
  type CompactorOptions,
  createCompactor,
  type Summarize,
} from "@elbowroom/background-summarizer";
import { type FormatName, InvalidInputError } from "@elbowroom/messages";
import { parseProviderError } from "@elbowroom/token-budget";

/** `createCompactor`'s options, as every adapter takes them. */
export interface AdapterOptions<Call> extends Omit<CompactorOptions, "format" | "summarize"> {
  /** Who writes summaries. Default: the model of the call. `"extractive"` calls no model. */
  summarize?: Summarize | "extractive" | undefined;
  /** The tenant that a call belongs to. Tenants never share a checkpoint. */
  scope?: string | ((call: Call) => string | undefined | Promise<string | undefined>) | undefined;
}

/** Control over an adapter's background summaries. */
export interface Lifecycle {
  /** Resolves when no background summary is left. */
  idle(): Promise<void>;
  /** Cancels background summaries. Calls made afterwards go out unchanged. */
  close(): Promise<void>;
}

/** Sends one request. It throws when the provider refuses, and reports usage when that is known. */
export type Send<Request, Reply> = (
  request: Request,
  observe: (usage: unknown) => void,
) => Promise<Reply>;

/** One call of the host's, in the terms that all hosts share. */
export interface HostCall<Call, Request, Reply> {
  /** What a `scope` function is given. */
  call: Call;
  request: Request;
  format: FormatName;
  model: string | undefined;
  signal: AbortSignal | undefined;
  defaultScope?: () => string;
  send: Send<Request, Reply>;
  summarize: Summarize<Request>;
}

/** What the three adapters have in common: a compactor that never makes a working call fail. */
export function createAdapter<Call>(options: AdapterOptions<Call>) {
  const { scope, summarize, onEvent = warningPrinter(), ...rest } = options;
  if (!["undefined", "string", "function"].includes(typeof scope)) {
    throw new InvalidInputError("scope", `expected a string or a function, got ${typeof scope}.`);
  }
  const compactor = createCompactor({
    ...rest,
    onEvent,
    summarize: summarize === "extractive" ? undefined : summarize,
  });
  const warned = new Set<string>();
  let closed = false;

  function warnOnce(code: string, message: string, tenant = ""): void {
    if (warned.has(code)) return;
    warned.add(code);
    (async () => onEvent({ type: "warning", code, message, scope: tenant }))().catch(() => {});
  }

  async function run<Request, Reply>(host: HostCall<Call, Request, Reply>): Promise<Reply> {
    const { request, signal, send } = host;
    const sendOriginal = () => send(request, () => {});
    if (closed) return sendOriginal();
    const tenant =
      (typeof scope === "function" ? await scope(host.call) : scope) ?? host.defaultScope?.();
    const callOptions: CallOptions<Request> = {
      signal,
      scope: tenant,
      format: host.format,
      model: options.model ?? host.model,
      ...(summarize === undefined && { summarize: host.summarize }),
    };

    const sent: Request[] = [];
    try {
      return await compactor.run(
        request,
        (prepared, { observe }) => {
          sent.push(prepared);
          return send(prepared, observe);
        },
        { ...callOptions, bestEffort: true },
      );
    } catch (error) {
      if (signal?.aborted) throw error;
      if (sent.length === 0) {
        const cause = error instanceof Error ? error.name : typeof error;
        warnOnce(
          "NOT_PREPARED",
          `Preparing a request failed (${cause}); it went as it was.`,
          tenant,
        );
        return sendOriginal();
      }
      if (sent.includes(request) || !mayBeOurDoing(error)) throw error;
      // A server may have a rule that we do not know, and the caller's own request may keep it.
      const reply = await sendOriginal().catch((second: unknown) => {
        throw isAboutSize(second) ? error : second;
      });
      warnOnce(
        "CHANGE_REFUSED",
        "The provider refused a changed request, and took the original.",
        tenant,
      );
      return reply;
    }
  }

  const lifecycle: Lifecycle = {
    idle: () => compactor.idle(),
    async close() {
      closed = true;
      await compactor.close();
    },
  };
  return { run, lifecycle };
}

function isAboutSize(error: unknown): boolean {
  return ["overflow", "output-reserve", "payload"].includes(parseProviderError(error).kind);
}

function mayBeOurDoing(error: unknown): boolean {
  const { kind } = parseProviderError(error);
  const { status, statusCode } = Object(error);
  return (
    kind === "invalid-history" || (kind === "other" && [400, 422].includes(status ?? statusCode))
  );
}

/** With no listener, a warning would be lost. An agent meets the same one on every step. */
function warningPrinter(): (event: CompactorEvent) => void {
  const printed = new Set<string>();
  return (event) => {
    if (event.type !== "warning" || printed.has(event.code)) return;
    // The compactor already gives this one only once for each model.
    if (event.code !== "UNKNOWN_MODEL") printed.add(event.code);
    console.warn(`elbowroom: ${event.message}`);
  };
}
