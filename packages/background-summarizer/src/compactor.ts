import { check, checkType } from "@elbowroom/messages/internal";
import { type CallOptions, type CompactorOptions, checkCallOptions, configure } from "./options.js";
import { Preparer } from "./prepare.js";
import type { Prepared } from "./report.js";
import { Runner, type RunOptions, type Send } from "./run/run.js";

/** Keeps requests within their budget. One compactor serves any number of conversations. */
export interface Compactor<Request = unknown> {
  /**
   * Gives a request that is valid, fits, and holds every protected part, or throws CANNOT_FIT.
   * Pass the full history each time: it is never changed.
   */
  prepare<Given extends Request>(
    request: Given,
    options?: CallOptions<Given>,
  ): Promise<Prepared<Given>>;
  /** As `prepare`, but summarizes now. `focus` tells the summarizer what to give most room to. */
  compact<Given extends Request>(
    request: Given,
    options?: CallOptions<Given> & { readonly focus?: string | undefined },
  ): Promise<Prepared<Given>>;
  /**
   * Prepares and sends, and learns from the usage. A request that fits goes as it came. If the
   * provider refuses it, it is retried: repaired if it was invalid, and smaller if it was too large.
   */
  run<Given extends Request, Result>(
    request: Given,
    send: Send<Given, Result>,
    options?: RunOptions<Given>,
  ): Promise<Result>;
  /**
   * Deletes all that is stored or remembered for a tenant, and cancels its summaries. Throws
   * STORE_FAULT if the store cannot do it. No scope is `""`.
   */
  forget(scope: string): Promise<void>;
  /** Resolves when no background work is left. */
  idle(): Promise<void>;
  /** Cancels background work. Later calls throw CLOSED. */
  close(): Promise<void>;
}

/** Makes a compactor. Throws INVALID_INPUT for a bad option, and UNKNOWN_MODEL for a model with no size. */
export function createCompactor<Request = unknown>(
  options: CompactorOptions<Request> = {},
): Compactor<Request> {
  // A job's request is in the format of the caller's own, so it has the caller's type.
  const preparer = new Preparer(configure(options as CompactorOptions));
  const runner = new Runner(preparer);
  // What a call stores after its tenant was forgotten goes when it ends.
  const underWay = new Set<{ scope: string; isForgotten: boolean }>();
  async function tracked<Result>(given: unknown, work: (options: CallOptions) => Promise<Result>) {
    checkCallOptions(given);
    const call = { scope: given.scope ?? "", isForgotten: false };
    underWay.add(call);
    try {
      return await work(given);
    } finally {
      underWay.delete(call);
      if (call.isForgotten) await preparer.forget(call.scope).catch(() => {});
    }
  }
  const prepare = <Given>(original: Given, given: unknown, cause: "size" | "manual") =>
    tracked(given, async (options: CallOptions & { focus?: string }) => {
      const read = preparer.read(original, options);
      const focus = cause === "manual" ? options.focus : undefined;
      const { request, report } = await preparer.prepare(read, cause, focus);
      read.onReport(report);
      return { request, report };
    });
  return {
    prepare: (request, given = {}) => prepare(request, given, "size"),
    compact: (request, given = {}) => prepare(request, given, "manual"),
    async run(request, send, given = {}) {
      check(typeof send === "function", "send", "a function that sends the request", send);
      return tracked(given, (options) => runner.run(request, send, options));
    },
    async forget(scope) {
      checkType("scope", scope ?? null, "string");
      for (const call of underWay) call.isForgotten ||= call.scope === scope;
      await preparer.forget(scope);
    },
    idle: () => preparer.summaries.idle(),
    close: () => preparer.close(),
  };
}
