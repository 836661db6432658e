// An agent compacts when the usage that comes back nears its window. Behind us it never does, so
// its history would outgrow the window, and could not be resumed without us. These make it compact.
import { readConversation } from "@elbowroom/messages/entries";
import type { Intercept, ProxyCall } from "@elbowroom/proxy";
import { getModel } from "@elbowroom/token-budget";
import { compactedShare, modelOf } from "./read-call.js";
import { addToCount, refusal } from "./replies.js";

/** The shares of the window at which an agent is told. One that ignores both is left in peace. */
const TELL_AT = [0.8, 0.9];
/** What agents assume of a model that they do not know. */
const ASSUMED_WINDOW = 200_000;
/** Each provider's name for it, and the totals that hold it. */
const INPUT_COUNTS = [
  "input_tokens",
  "prompt_tokens",
  "promptTokenCount",
  "total_tokens",
  "totalTokenCount",
];

/** For an agent that goes by a total which no bill is made from: that is always the whole history's. */
export const reportWholeTotal: Intercept = async (call, forward) => {
  const reply = await forward();
  return addToCount(reply, ["total_tokens"], hiddenTokens(call));
};

/**
 * For an agent that would take a refusal as a failure: one reply's input is reported as a full
 * window. The agent's own log then overstates that reply.
 */
export function reportFullInputWhenFull(): Intercept {
  const watch = new WindowWatch();
  return async (call, forward) => {
    const reply = await forward();
    const full = watch.check(call);
    if (!full) return reply;
    full.told();
    return addToCount(reply, INPUT_COUNTS, full.window - (call.report?.used ?? 0));
  };
}

/** For an agent that answers "too long" by compacting, and then carries on. */
export function refuseWhenFull(): Intercept {
  const watch = new WindowWatch();
  let full: Full | undefined;
  return async (call, forward) => {
    if (full && call.body.length >= full.bytes && isMidTurn(call)) {
      const { window, told } = full;
      full = undefined;
      told();
      // Both makers' words, since the agent looks for its provider's.
      const words = `prompt is too long: it nears the model's maximum context length of ${window} tokens`;
      return refusal(`${words}. Elbowroom asks the agent to compact.`, "context_length_exceeded");
    }
    const reply = await forward();
    full = watch.check(call) ?? full;
    return reply;
  };
}

interface Full {
  window: number;
  /** Any request as large as the one that was found full is full too. */
  bytes: number;
  told(): void;
}

/** Notices when the history that an agent holds nears its model's window. */
class WindowWatch {
  readonly #timesTold = new Map<string | undefined, number>();

  check(call: ProxyCall): Full | undefined {
    const { conversationId: id, used = 0 } = call.report ?? {};
    const model = getModel(modelOf(call) ?? "");
    const window = model?.maxInputTokens ?? model?.contextWindow ?? ASSUMED_WINDOW;
    const hidden = hiddenTokens(call);
    const marksPassed = TELL_AT.filter((share) => used + hidden >= share * window).length;
    if (marksPassed === 0) this.#timesTold.delete(id);
    const times = this.#timesTold.get(id) ?? 0;
    // While nothing is hidden, the agent sees the size for itself.
    if (hidden === 0 || marksPassed <= times) return undefined;
    return { window, bytes: call.body.length, told: () => this.#timesTold.set(id, times + 1) };
  }
}

/** The tokens that the agent holds and we did not send. */
function hiddenTokens(call: ProxyCall): number {
  if (call.report?.status !== "compacted") return 0;
  return Math.max(0, Math.round(call.report.used * (1 / compactedShare(call) - 1)));
}

/** After a turn's end, a request may be the user's own "/compact", which must not be refused. */
function isMidTurn({ body }: ProxyCall): boolean {
  try {
    const { entries } = readConversation(JSON.parse(body.toString()));
    const reply = entries.findLast(({ role }) => role === "assistant");
    return reply?.parts.some(({ kind }) => kind === "call") ?? false;
  } catch {
    return false;
  }
}
