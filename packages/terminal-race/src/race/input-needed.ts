import type { Command } from "../command.js";
import type { Racer } from "./race.js";

const SAMPLE_MS = 60;
/** A long silence is sampled less often. */
const SLOW_SAMPLE_MS = 250;
const SLOW_AFTER_MS = 1_000;
/** How long every sample must agree. A program that only listens for keys may be between jobs. */
const HOLD_MS = { reading: 50, listening: 250 };

/** The command waits for its terminal, and no result has said so for this screen. */
export function inputNeeded(command: Command): Racer {
  return (win) => {
    let waitingSince: number | undefined;
    let isStopped = false;

    const isConfirmed = async () => {
      const isNew = () => !command.questionReported || command.output.hasUnread;
      const isWorthALook = command.quietMs() >= SAMPLE_MS / 2 && isNew();
      const verdict = isWorthALook ? await command.question.sample() : "notWaiting";
      const now = performance.now();
      if (verdict === "notWaiting") waitingSince = undefined;
      else if (waitingSince === undefined || command.lastActivityAt > waitingSince)
        waitingSince = now;
      else return now - waitingSince >= HOLD_MS[verdict];
      return false;
    };

    const look = async () => {
      if (await isConfirmed()) {
        const secret = await command.question.isSecret();
        if (!isStopped) win({ reason: "inputNeeded", secret });
      } else if (!isStopped) {
        const isSlow = waitingSince === undefined && command.quietMs() > SLOW_AFTER_MS;
        timer = setTimeout(look, isSlow ? SLOW_SAMPLE_MS : SAMPLE_MS);
      }
    };

    let timer = setTimeout(look, SAMPLE_MS);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  };
}
