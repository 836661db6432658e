import type { Compactor } from "@elbowroom/background-summarizer";
import type { Provider } from "./providers/provider.js";
import type { FullRecord } from "./saved/record.js";
import type { View } from "./screen/view.js";
import { runTool, type Tool } from "./tools/tool.js";

export interface ReferenceAgent {
  provider: Provider;
  compactor: Compactor;
  record: FullRecord;
  tools: readonly Tool[];
  view: View;
}

/** Calls the model and runs its tools until it answers without calling one. */
export async function work(agent: ReferenceAgent, signal: AbortSignal): Promise<void> {
  const { provider, compactor, record, tools, view } = agent;
  for (;;) {
    // The whole history goes in, and is never changed. The callback gets a request that fits.
    // `run` learns from the reply's `usage`, and shrinks and retries if the provider says "too long".
    const reply = await compactor.run(
      record.request,
      (request) => provider.send(request, { signal, onText: (text) => view.showText(text) }),
      // Where the window is unknown, send the request as it is and learn from the refusal.
      { signal, bestEffort: provider.contextWindow === undefined },
    );
    record.add(reply.message);
    if (reply.cutOff) view.warn("The reply was cut off at the model's output limit.");
    if (reply.calls.length === 0) return;

    // Every call gets a result, even after Ctrl-C, so the history stays valid.
    for (const call of reply.calls)
      record.addResult(call.id, await runTool(tools, call, view, signal));
    signal.throwIfAborted();
  }
}
