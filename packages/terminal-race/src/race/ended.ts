import type { Command } from "../command.js";
import type { Racer } from "./race.js";

/** The command ends. */
export function ended(command: Command): Racer {
  return when(command, () => !command.isRunning);
}

/** The command and the jobs that it left have all ended, so that no more output can come. */
export function allGone(command: Command): Racer {
  return when(command, () => !command.isRunning && !command.hasProcesses);
}

function when(command: Command, isOver: () => boolean): Racer {
  return (win) => {
    const look = () => isOver() && win({ reason: "exit" });
    command.on("end", look).on("gone", look);
    look();
    return () => command.off("end", look).off("gone", look);
  };
}
