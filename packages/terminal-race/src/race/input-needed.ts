import type { Command } from "../command/command.js";
import type { Racer } from "./race.js";

const SAMPLE_MS = 60;
/** A long silence is sampled less often. */
const SLOW_SAMPLE_MS = 250;
const SLOW_AFTER_MS = 1_000;
/** How long every sample must agree. A program that only listens for keys may be between jobs. */
const HOLD_MS = { reading: 50, listening: 250 };

/** The command waits for its terminal, and no result has said so for this screen. */
export function inputNeeded(command: Command): Racer {
  const isNew = () => !command.questionReported || command.output.hasUnread;
  return async ({ sleep }) => {
    let waitingSince: number | undefined;
    let quietMs = 0;
    for (;;) {
      await sleep(!waitingSince && quietMs > SLOW_AFTER_MS ? SLOW_SAMPLE_MS : SAMPLE_MS);
      quietMs = command.quietMs();
      const isWorthALook = quietMs >= SAMPLE_MS / 2 && isNew();
      const verdict = isWorthALook ? await command.question.sample() : "notWaiting";
      const now = performance.now();
      if (verdict === "notWaiting") waitingSince = undefined;
      else if (!waitingSince || command.lastActivityAt > waitingSince) waitingSince = now;
      else if (now - waitingSince >= HOLD_MS[verdict]) {
        return { reason: "inputNeeded", secret: await command.question.isSecret() };
      }
    }
  };
}
