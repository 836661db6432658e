import type { Result } from "@elbowroom/terminal-race";
import type { View } from "./view.js";

/** Shows a command's last lines, and what became of it. `isNew` means that this call began it. */
export function showResult(view: View, result: Result, isNew: boolean): void {
  const { id, output, reason, status, exitCode } = result;
  view.showOutput(output);
  if (reason === "killed") view.tell(`Command ${id} is stopped.`);
  else if (status === "exited") {
    if (exitCode !== 0) view.showFailure(`exit code ${exitCode}`);
  } else if (reason === "inputNeeded") view.tell(`Command ${id} is waiting for input.`);
  else if (isNew) {
    const why =
      reason === "idleSilence" ? "Gone quiet" : reason === "timeout" ? "Taking long" : "Started";
    view.tell(`${why}: it runs on in the background, as command ${id}.`);
  }
}
