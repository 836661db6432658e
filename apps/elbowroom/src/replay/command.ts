import { type Command, InvalidArgumentError, Option } from "commander";
import { formatOption, parseSeconds, parseTarget, parseTokenCount } from "../flags.js";
import type { ReplayFlags } from "./flags.js";

const DAY_SECONDS = 86_400;

const HELP = `
The model is never called: its replies come from the file, and time runs on a
simulated clock. Exits with 1 if any of Elbowroom's requests is broken.

Examples:
  $ elbowroom replay conversation.json --window 32k --compare --html report.html
  $ elbowroom replay conversation.json --window 32k --probes probes.json
  $ elbowroom replay log.jsonl --target 100k --compare
  $ elbowroom replay log.jsonl --window 32k --summarizer scripted --fail-summaries 0.5
  $ elbowroom replay conversation.json --window 32k --summary-model gpt-5-mini`;

export function registerReplay(program: Command): void {
  const summarizer = new Option(
    "--summarizer <kind>",
    "the built-in one, a slow stand-in, or one that hangs",
  );
  const summaryModel = new Option(
    "--summary-model <name>",
    "have a real model write the summaries",
  );
  const provider = new Option(
    "--provider <api>",
    "the API for --summary-model (default: by its name)",
  );
  const probes = new Option("--probes <file>", "also measure whether these facts stay in view");
  program
    .command("replay")
    .description("run a recorded conversation through a compactor, and measure the result")
    .argument("<file>", "a request, a list of messages, JSONL or an agent's log; - for stdin")
    .option("--window <tokens>", "the context window (default: the model's)", parseTokenCount)
    .option("--target <tokens>", "keep requests near this size, or auto", parseTarget)
    .option("--max-output-tokens <tokens>", "room kept for each reply", parseTokenCount)
    .option("--model <name>", "the model to count tokens for (default: the file's)")
    .addOption(formatOption())
    .option("--steps <count>", "replay only this many steps", parseSteps)
    .addOption(probes.conflicts("steps"))
    .option("--compare", "also run the baselines: plain cuts, masks and no compaction")
    .addOption(summarizer.choices(["extractive", "scripted", "silent"]).default("extractive"))
    .addOption(summaryModel.conflicts(["summarizer", "summarySeconds"]))
    .addOption(provider.choices(["openai", "anthropic"]))
    .option("--base-url <url>", "the server for --summary-model")
    .option("--fail-summaries <rate>", "make this share of summaries fail, 0 to 1", parseRate, 0)
    .option("--no-background", "summarize only in the foreground")
    .option(
      "--step-seconds <seconds>",
      "the time for a reply, where the file has none",
      parseSeconds(0, DAY_SECONDS),
      5,
    )
    .option(
      "--summary-seconds <seconds>",
      "the simulated time for a scripted summary (default: three replies)",
      parseSeconds(0, DAY_SECONDS),
    )
    .option("--html <out>", "write a report, as one self-contained page")
    .option("--json", "print one JSON value")
    .addHelpText("after", HELP)
    .action(async (file: string, flags: ReplayFlags) => {
      const { replay } = await import("./replay.js");
      await replay(file, flags);
    });
}

function parseRate(text: string): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(text) ?? [];
  const rate = Number(digits) / (percent ? 100 : 1);
  if (rate <= 1) return rate;
  throw new InvalidArgumentError("Give a share from 0 to 1, such as 0.25 or 25%.");
}

function parseSteps(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}
