import { createRequire } from "node:module";
import { TerminalError } from "../errors.js";

// node-pty's own `spawn` holds Node open while the shell lives, drops output at exit and has no
// side channel, so only its bare pseudo-terminal is used. That is why its version is pinned.
interface NativePty {
  open(columns: number, rows: number): { master: number; slave: number; pty: string };
  resize(fd: number, columns: number, rows: number, width: number, height: number): void;
}

let native: NativePty | undefined;

/** Loaded when first needed, and unseen by bundlers, which cannot carry a native module. */
export function nativePty(): NativePty {
  const runtime = ["Bun", "Deno"].find((name) => name in globalThis);
  const problem =
    process.platform === "win32"
      ? "The terminal needs Linux or macOS. On Windows, run Node inside WSL: https://learn.microsoft.com/windows/wsl/install"
      : runtime &&
        `${runtime} cannot drive node-pty's pseudo-terminals. Let Node run them: connectTerminal({ command: ["npx", "--no", "elbowroom-terminal"] }).`;
  if (problem) throw new TerminalError("UNSUPPORTED_PLATFORM", problem);
  try {
    native ??= createRequire(import.meta.url ?? __filename)("node-pty").native as NativePty;
    return native;
  } catch (cause) {
    throw new TerminalError(
      "UNSUPPORTED_PLATFORM",
      `Could not load node-pty, a native module: ${(cause as Error).message.split("\n")[0]}. ` +
        "If this is a bundle, keep @elbowroom/terminal-race out of it (external), or install node-pty beside it.",
      { cause },
    );
  }
}
