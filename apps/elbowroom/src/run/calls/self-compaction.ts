// An agent compacts when the usage that comes back nears its window. Behind us it never does, so
// its history would outgrow the window, and could not be resumed without us. These make it compact.
import { readConversation } from "@elbowroom/messages/entries";
import type { Intercept, ProxyCall } from "@elbowroom/proxy";
import { getModel } from "@elbowroom/token-budget";
import { promptTokens } from "../../cost/charge.js";
import { compactedShare, modelOf } from "./read-call.js";
import { refusal, withCounts } from "./replies.js";
import { watchUsage } from "./watch-usage.js";

/** The shares of the window at which an agent is told. One that ignores both is left in peace. */
const TELL_AT = [0.8, 0.9];
/** Gemini CLI compacts from half of its window, and stops working at all of it. */
const GEMINI_TOLD_SHARE = 0.55;
/** What agents assume of a model that they do not know. */
const ASSUMED_WINDOW = 200_000;
/** Each provider's name for the input's size, and for the total that holds it. */
const INPUT_COUNTS = [
  "input_tokens",
  "prompt_tokens",
  "promptTokenCount",
  "total_tokens",
  "totalTokenCount",
];

/** Codex goes by a total that no bill is made from, so that is always the whole history's. */
export const reportWholeTotal: Intercept = async (call, forward) => {
  const reply = await forward();
  const share = compactedShare(call);
  return share < 1 ? withCounts(reply, ["total_tokens"], (total) => total / share) : reply;
};

/** Gemini CLI can cut only where a turn starts, so it is told there. Its log overstates that reply. */
export const reportInputAtTurnStart: Intercept = async (call, forward) => {
  const reply = await forward();
  const share = compactedShare(call);
  if (share >= 1 || isMidTurn(call)) return reply;
  const told = GEMINI_TOLD_SHARE * windowOf(call);
  return withCounts(reply, INPUT_COUNTS, (sent) =>
    sent / share < told ? sent : Math.max(sent, told),
  );
};

/** For an agent that takes a refusal as a failure. Its log overstates that one reply. */
export const reportFullWhenFull = (): Intercept =>
  whenFull(async (call, forward) =>
    withCounts(await forward(), INPUT_COUNTS, () => windowOf(call)),
  );

/** For an agent that answers "too long" by compacting, and then carries on. */
export const refuseWhenFull = (): Intercept =>
  whenFull(async () => {
    // Both makers' words, since the agent looks for its provider's.
    const words = `prompt is too long: it nears the model's maximum context length`;
    return refusal(`${words}. Elbowroom asks the agent to compact.`, "context_length_exceeded");
  });

/** Hands `tell` the next step of a history that has been found to near its window. */
function whenFull(tell: Intercept): Intercept {
  const timesTold = new Map<string | undefined, number>();
  let full: { id: string | undefined; bytes: number } | undefined;
  return async (call, forward) => {
    // Any request as large as the one that was found full is full too.
    if (full && call.body.length >= full.bytes && isMidTurn(call)) {
      timesTold.set(full.id, (timesTold.get(full.id) ?? 0) + 1);
      full = undefined;
      return tell(call, forward);
    }
    return watchUsage(await forward(), (tokens) => {
      const id = call.report?.conversationId;
      const share = compactedShare(call);
      const used = promptTokens(tokens) / share / windowOf(call);
      const marksPassed = TELL_AT.filter((mark) => used >= mark).length;
      if (marksPassed === 0) timesTold.delete(id);
      // While all is sent, the agent sees the size for itself.
      if (share < 1 && marksPassed > (timesTold.get(id) ?? 0))
        full = { id, bytes: call.body.length };
    });
  };
}

function windowOf(call: ProxyCall): number {
  const model = getModel(modelOf(call) ?? "");
  return model?.maxInputTokens ?? model?.contextWindow ?? ASSUMED_WINDOW;
}

/** After a turn's end, a request may be the user's own "/compact", which must not be refused. */
function isMidTurn({ body, request }: ProxyCall): boolean {
  try {
    const { entries } = readConversation(request ?? JSON.parse(body.toString()));
    const reply = entries.findLast(({ role }) => role === "assistant");
    return reply?.parts.some(({ kind }) => kind === "call") ?? false;
  } catch {
    return false;
  }
}
