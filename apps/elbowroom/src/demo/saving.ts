import { readConversation } from "@elbowroom/messages/entries";
import type { NativeRequest } from "../agent/saved/format.js";
import { planReplay } from "../replay/replay-input.js";
import { runStrategy } from "../replay/run-strategy.js";
import { cutToHalf, noCompaction } from "../replay/strategies/baselines.js";
import { elbowroom } from "../replay/strategies/elbowroom.js";
import type { Strategy } from "../replay/strategies/strategy.js";
import { WINDOW } from "./scripted-model.js";

const STEP_MS = 5_000;

/** Bills, as shares of never compacting. */
export interface Bills {
  ours: number;
  plainCut: number;
}

/** What `replay` makes of the demo's own conversation. */
export async function replayBills(request: NativeRequest): Promise<Bills> {
  const input = planReplay(readConversation(request), {
    size: { model: request.model, contextWindow: WINDOW },
    stepMs: STEP_MS,
  });
  const billOf = async (strategy: Strategy) => (await runStrategy(input, strategy)).measures.bill;
  const never = await billOf(noCompaction);
  return {
    ours: (await billOf(elbowroom())) / never,
    plainCut: (await billOf(cutToHalf)) / never,
  };
}
