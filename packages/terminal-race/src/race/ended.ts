import type { Command } from "../command.js";
import type { Racer } from "./race.js";

/** The command ends. */
export function ended(command: Command): Racer {
  return (win) => {
    const look = () => command.isRunning || win({ reason: "exit" });
    command.on("end", look);
    look();
    return () => command.off("end", look);
  };
}
