import { flagsOf, flagValues } from "./arguments.js";
import { chosenAt } from "./files.js";

/**
 * The sandbox that Gemini CLI or Qwen Code will run in, if any. `fromVariable` outranks the flag,
 * and that the `settings`, strongest first.
 */
export function sandboxOf(args: string[], fromVariable: string | undefined, settings: unknown[]) {
  const flags = flagsOf(args);
  const fromFlag = flags.includes("--no-sandbox")
    ? false
    : flags.includes("-s") || flags.includes("--sandbox") || flagValues(args, "--sandbox").at(-1);
  const chosen = fromVariable || (fromFlag ?? chosenAt(settings, "tools.sandbox"));
  const { enabled, command } = Object(chosen);
  const kind = String((typeof chosen === "object" ? enabled && (command ?? true) : chosen) || 0);
  if (/^(?:0|false)$/i.test(kind)) return undefined;
  // macOS's own sandbox, its default, shares the machine's loopback.
  const isDefaultContainer = /^(?:true|1)$/i.test(kind) && process.platform !== "darwin";
  return { isContainer: isDefaultContainer || /^(?:docker|podman|runsc|lxc)$/i.test(kind) };
}

/** What is lost in a container: they copy their base URL into it, where ours leads nowhere. */
export const WAY_TO_MODEL =
  "its way to the model, since its sandbox cannot reach this machine's loopback";
