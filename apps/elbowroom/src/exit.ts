import { CommanderError } from "commander";
import { printable } from "./printable.js";
import { UsageError } from "./usage-error.js";

/** Says what went wrong, with no stack unless ELBOWROOM_DEBUG is set, and gives the exit code. */
export function reportFailure(error: unknown): number {
  // Commander has already printed the help or the complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  console.error(`elbowroom: ${printable(error instanceof Error ? error.message : String(error))}`);
  if (process.env.ELBOWROOM_DEBUG && error instanceof Error) console.error(error.stack);
  const isBadInput = ["INVALID_INPUT", "UNKNOWN_MODEL"].includes(Object(error).code);
  return error instanceof UsageError || isBadInput ? 2 : 1;
}

/** Makes every way out of the program a quiet one. */
export function handleExits(): void {
  process.on("uncaughtException", (error) => process.exit(reportFailure(error)));
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has what it wanted, as with `| head`.
    process.exit(error.code === "EPIPE" ? undefined : reportFailure(error));
  });
  // With stderr gone there is nowhere to complain, and no reason to stop the work.
  process.stderr.on("error", () => {});
}
