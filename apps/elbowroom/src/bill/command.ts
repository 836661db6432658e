import { type Command, Option } from "commander";
import {
  type BillFlags,
  collectPrice,
  collectTarget,
  GROUPINGS,
  parseForecasts,
  parseSince,
} from "./flags.js";

const HELP = `
Reads the logs of Claude Code, Codex, pi, Gemini CLI, Qwen Code and opencode.
It needs no key, and sends nothing anywhere.

Examples:
  $ elbowroom bill
  $ elbowroom bill --by day --since 7d
  $ elbowroom bill --by project --html bill.html
  $ elbowroom bill ~/.codex/sessions --target 80k --target auto`;

export function registerBill(program: Command): void {
  program
    .command("bill")
    .description("show what your agents' conversations cost, why, and what a target would save")
    .argument("[paths...]", "logs or folders of them; - for stdin (default: the usual places)")
    .addOption(
      new Option("--by <what>", "add up by this, and stop at the totals").choices(GROUPINGS),
    )
    .option(
      "--price <model=in,write,read,out>",
      "a model's dollars for a million tokens; repeat for more",
      collectPrice,
    )
    .option("--since <when>", "count only calls since a date, or an age such as 7d", parseSince)
    .option(
      "--target <tokens>",
      "a target to forecast, or auto; repeat for more (default: 60k, 100k, 150k, auto)",
      collectTarget,
    )
    .option(
      "--forecasts <count>",
      "forecast this many of the dearest conversations (default: up to 5)",
      parseForecasts,
    )
    .option("--html <out>", "write a report, as one self-contained page")
    .option("--json", "print one JSON value")
    .addHelpText("after", HELP)
    .action(async (paths: string[], flags: BillFlags) => {
      const { bill } = await import("./bill.js");
      await bill(paths, flags);
    });
}
