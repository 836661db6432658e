import type { Command } from "commander";

/** The flags that `agent` and `mcp` share. */
export interface TerminalFlags {
  via?: string;
  withhold?: string[];
  reveal?: string[];
}

/** With `many`, a flag takes every word after it, which only a command without arguments can allow. */
export function addTerminalFlags(command: Command, { many }: { many: boolean }): Command {
  const names = many ? "<names...>" : "<names>";
  return command
    .option("--via <command>", "run commands elsewhere: 'ssh HOST elbowroom-terminal'")
    .option(`--withhold ${names}`, "variables that commands do not get: A,B or '*_KEY'", addNames)
    .option(`--reveal ${names}`, "secrets that the model may see, named likewise", addNames);
}

function addNames(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.trim().split(/[\s,]+/)];
}
