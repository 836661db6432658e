import {
  type CompactorOptions,
  createCompactor,
  type Report,
  type RunOptions,
  type Summarize,
} from "@elbowroom/background-summarizer";
import { ElbowroomError, type FormatName } from "@elbowroom/messages";
import { checkType } from "@elbowroom/messages/internal";
import { parseProviderError } from "@elbowroom/token-budget";
import { RecallAnswers } from "./answer-recalls.js";
import { repeatDetector } from "./compact-once.js";
import { isRuleBroken, Refusal } from "./refusal.js";
import { warningPrinter, warnOnce } from "./warnings.js";

/** `createCompactor`'s options, as every adapter takes them. `Given` is the host's own call. */
export interface AdapterOptions<Given> extends Omit<CompactorOptions, "format" | "summarize"> {
  /** Who writes summaries. Default: the model of the call. `"extractive"` calls no model. */
  summarize?: Summarize | "extractive" | undefined;
  /** The tenant that a call belongs to. Tenants never share a checkpoint. */
  scope?: string | ((call: Given) => string | undefined | Promise<string | undefined>) | undefined;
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

/** One call of the host's, in the terms that all hosts share. */
export interface HostCall<Given, Request, Reply> {
  /** What a `scope` function is given. */
  call: Given;
  request: Request;
  format: FormatName;
  model: string | undefined;
  signal: AbortSignal | undefined;
  /** "/compact": the focus, or "" for none. */
  compact: string | undefined;
  /** It is no step of the conversation, as a count of tokens is none: it must change nothing. */
  isPreview?: boolean;
  defaultScope?: () => string;
  /** Sends one request. It throws when the provider refuses. */
  send(request: Request, sending: Sending): Promise<Reply>;
  summarize: Summarize<Request> | undefined;
}

/** What all adapters have in common: a compactor that never makes a working call fail. */
export function createAdapter<Given>(options: AdapterOptions<Given>) {
  const { scope, summarize, bestEffort = true, onEvent = warningPrinter(), ...rest } = options;
  checkType("scope", scope, "string", "function");
  checkType("bestEffort", bestEffort, "boolean");
  const compactor = createCompactor({
    ...rest,
    onEvent,
    summarize: summarize === "extractive" ? undefined : summarize,
  });
  const warn = warnOnce(onEvent);
  const isRepeat = repeatDetector();
  const recalls = new RecallAnswers();
  let closed = false;

  async function optionsFor<Request>(host: HostCall<Given, Request, unknown>) {
    const { request, format, compact: focus, isPreview = false } = host;
    const tenant =
      (typeof scope === "function" ? await scope(host.call) : scope) ?? host.defaultScope?.();
    const compacts = focus !== undefined && !isPreview && !isRepeat(request, format, tenant, focus);
    return {
      signal: host.signal,
      scope: tenant,
      format,
      model: options.model ?? host.model,
      // A count is how a caller finds out that a request is too big.
      bestEffort: bestEffort || isPreview,
      compact: compacts ? focus : undefined,
      preview: isPreview,
      summarize: summarize === undefined ? host.summarize : undefined,
    } satisfies RunOptions<Request>;
  }

  async function run<Request, Reply>(host: HostCall<Given, Request, Reply>): Promise<Reply> {
    const { request } = host;
    const sendOriginal = () => host.send(request, { report: undefined, observe() {} });
    if (closed) return sendOriginal();
    const runOptions = await optionsFor(host);
    const sent: Request[] = [];
    const send = (prepared: Request, sending: Sending) => {
      sent.push(prepared);
      return host.send(prepared, sending);
    };
    try {
      return await compactor.run(request, send, runOptions);
    } catch (error) {
      if (host.signal?.aborted) throw error;
      if (sent.length === 0) {
        // An error's message may quote the conversation.
        const failure = `Preparing a request failed (${error instanceof Error ? error.name : typeof error})`;
        if (!runOptions.bestEffort) {
          if (error instanceof ElbowroomError) throw error;
          throw new ElbowroomError("NOT_PREPARED", `${failure}.`, { cause: error });
        }
        warn("NOT_PREPARED", `${failure}; it went as it was.`, runOptions.scope);
        return sendOriginal();
      }
      const mayBeOurDoing = !sent.includes(request) && (isRuleBroken(error) || isInvalid(error));
      if (!runOptions.bestEffort || !mayBeOurDoing) throw error;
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
  return {
    /** Gives the provider's last reply, be it a refusal. */
    run: <Request, Reply>(host: HostCall<Given, Request, Reply>) =>
      run(host).catch(Refusal.unwrap<Reply>),
    warn,
    recalls,
    bestEffort,
    lifecycle,
  };
}

/** The focus that a caller gave under `elbowroom.compact`. */
export function focusIn(holder: unknown): string | undefined {
  const focus = Object(Object(holder).elbowroom).compact ?? undefined;
  checkType("elbowroom.compact", focus, "string");
  return focus;
}

const isInvalid = (error: unknown): boolean => parseProviderError(error).kind === "invalid-history";

const isAboutSize = (error: unknown): boolean =>
  ["overflow", "output-reserve", "payload"].includes(parseProviderError(error).kind);
