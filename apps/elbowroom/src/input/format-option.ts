import { FORMAT_NAMES } from "@elbowroom/messages/entries";
import { Option } from "commander";

/** `--format`, for a file whose messages would fit more than one. */
export function formatOption(): Option {
  return new Option("--format <name>", "the message format, instead of detecting it").choices(
    FORMAT_NAMES,
  );
}
