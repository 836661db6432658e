import { flagsOf, flagValues } from "../../launch/arguments.js";
import { valueAt } from "../../launch/settings-files.js";
import { wouldLose } from "./agent.js";

/**
 * Gemini CLI and Qwen Code copy their base URL into their sandbox, and in a container ours leads
 * nowhere. `fromVariable` outranks the flag, and that the `settings`, strongest first.
 */
export function refuseContainer(
  args: string[],
  fromVariable: string | undefined,
  settings: unknown[],
): void {
  const flags = flagsOf(args);
  const fromFlag = flags.includes("--no-sandbox")
    ? false
    : flags.includes("-s") || flags.includes("--sandbox") || flagValues(args, "--sandbox").at(-1);
  const fromFile = settings
    .map((file) => valueAt(file, "tools.sandbox"))
    .find((one) => one !== undefined);
  const chosen = fromVariable || (fromFlag ?? fromFile);
  const { enabled, command } = Object(chosen);
  const kind = String(typeof chosen === "object" ? enabled && (command ?? true) : chosen);
  // macOS's own sandbox, its default, shares the machine's loopback.
  const isDefaultContainer = /^(?:true|1)$/i.test(kind) && process.platform !== "darwin";
  if (isDefaultContainer || /^(?:docker|podman|runsc|lxc)$/i.test(kind)) {
    throw wouldLose("its way to the model, since its sandbox cannot reach this machine's loopback");
  }
}
