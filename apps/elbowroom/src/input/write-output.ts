import { fstatSync } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { describeFileError } from "@elbowroom/logs";
import { printable } from "../printable.js";
import { UsageError } from "../usage-error.js";

/** Refuses, before any work is done, an output that cannot be written or is the input itself. */
export async function checkOutput(output: string, input: string): Promise<void> {
  const identify = (path: string) => stat(path, { bigint: true }).catch(() => undefined);
  const [target, folder] = [await identify(output), await identify(dirname(output))];
  const source = input === "-" ? fstatSync(0, { bigint: true }) : await identify(input);
  const refuse = (why: string) => new UsageError(`cannot write ${printable(output)}: ${why}`);
  // By identity, not by name, so that no link or other spelling gets past.
  if (target?.isFile() && target.dev === source?.dev && target.ino === source.ino) {
    throw refuse("it is the input, which is never overwritten. Name another file.");
  }
  if (output === "" || output === "-") throw refuse("name a file.");
  if (target?.isDirectory()) throw refuse("it is a folder. Name a file in it.");
  if (!folder?.isDirectory()) throw refuse("its folder does not exist.");
}

/** Writes a file. It holds a conversation's text, so a new one is for its owner alone. */
export async function writeOutput(path: string, text: string, flag: "w" | "wx" = "w") {
  try {
    await writeFile(path, text, { flag, mode: 0o600 });
  } catch (error) {
    throw new UsageError(`cannot write ${printable(path)}: ${describeFileError(error)}`);
  }
}
