import type { Scope } from "@elbowroom/proxy";
import { type Command, InvalidArgumentError, Option } from "commander";
import { parseTarget, parseTokenCount } from "../flags.js";
import { UsageError } from "../usage-error.js";

/** The flags that `proxy` and `run` have in common. */
export interface ProxyFlags {
  upstream?: string;
  store?: string;
  port: number;
  host: string;
  window?: number;
  target?: number | "auto" | "off";
  observe?: boolean;
  scope: Scope;
  summarizer: "model" | "extractive";
  summaryModel?: string;
  waitSeconds?: number;
  autoRecall: boolean;
  maxBodyMb?: number;
  maxInFlightMb?: number;
  allowOrigin?: string[];
  drainSeconds: number;
}

/** Adds all but `--upstream` and `--store`, which the two describe differently. */
export function addProxyFlags(
  command: Command,
  defaults: Pick<ProxyFlags, "port" | "target" | "scope" | "drainSeconds">,
): Command {
  return command
    .option(
      "--port <number>",
      "the port; 0 picks a free one",
      wholeNumber(0, 65_535),
      defaults.port,
    )
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--window <tokens>", "the context window (default: each model's)", parseTokenCount)
    .option(
      "--target <tokens>",
      "keep requests near this size, for a smaller bill: a number, auto or off",
      (text) => (text === "off" ? text : parseTarget(text)),
      defaults.target,
    )
    .option("--observe", "change nothing, and report what would have happened")
    .option(
      "--scope <kind>",
      "who shares checkpoints: credential, shared or header:NAME",
      defaults.scope,
    )
    .addOption(
      new Option("--summarizer <kind>", "the caller's model, or the built-in one, which is free")
        .choices(["model", "extractive"])
        .default("model"),
    )
    .option("--summary-model <name>", "a cheaper model of the upstream's, for summaries")
    .option("--no-auto-recall", "do not quote back what a user asks about once it is compacted")
    .option(
      "--wait-seconds <seconds>",
      "the longest that a request waits for a summary (default: 60)",
      wholeNumber(0, 3_600),
    )
    .option("--max-body-mb <size>", "refuse larger bodies (default: 64)", wholeNumber(1, 500))
    .option(
      "--max-in-flight-mb <size>",
      "the most that all open requests may hold (default: 256, or two of the largest bodies)",
      wholeNumber(1, 100_000),
    )
    .option("--allow-origin <origin...>", "web pages that may use the proxy", addOrigin)
    .option(
      "--drain-seconds <seconds>",
      "how long open calls and summaries may take at the end",
      wholeNumber(0, 86_400),
      defaults.drainSeconds,
    )
    .hook("preAction", () => {
      const { summaryModel, summarizer } = command.opts<ProxyFlags>();
      if (!summaryModel || summarizer !== "extractive") return;
      throw new UsageError("--summary-model has no use with --summarizer extractive. Drop one.");
    });
}

function wholeNumber(least: number, most: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function addOrigin(text: string, earlier: string[] = []): string[] {
  const origin = /^([a-z][a-z\d+.-]*:\/\/[^/\s*]+)\/?$/i.exec(text)?.[1];
  if (origin) return [...earlier, origin.toLowerCase()];
  throw new InvalidArgumentError("Give a scheme and a host, such as http://localhost:3000.");
}
