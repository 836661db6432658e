import { type Command, InvalidArgumentError, Option } from "commander";
import { parseTokenCount } from "../flags.js";
import type { ProxyFlags } from "./flags.js";

const DEFAULTS = {
  port: 8787,
  /** Twice what Anthropic accepts, since a history is larger before it is compacted. */
  maxBodyMb: 64,
  /** Inside the 30 seconds that Kubernetes allows. */
  drainSeconds: 25,
};

const HELP = `
Point your program's base URL at the address that is printed. Its own key is
passed on and never kept. GET /healthz and GET /metrics are answered here.

Examples:
  $ elbowroom proxy --upstream https://api.anthropic.com
  $ elbowroom proxy --upstream http://127.0.0.1:8080 --window 4096
  $ elbowroom proxy --upstream https://api.openai.com --store redis://127.0.0.1:6379`;

export function registerProxy(program: Command): void {
  program
    .command("proxy")
    .description("keep any program's requests inside the window, through one base URL")
    // Checked later: commander's complaint would print a URL together with its password.
    .requiredOption("--upstream <url>", "the provider or model server")
    .option(
      "--port <number>",
      "the port; 0 picks a free one",
      wholeNumber(0, 65_535),
      DEFAULTS.port,
    )
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--window <tokens>", "the context window (default: each model's)", parseTokenCount)
    .addOption(
      new Option("--store <place>", "for checkpoints: memory, a directory or redis://…")
        .default("memory")
        .env("ELBOWROOM_STORE"),
    )
    .addOption(
      new Option("--summarizer <kind>", "the caller's model, or the built-in one, which is free")
        .choices(["model", "extractive"])
        .default("model"),
    )
    .option("--summary-model <name>", "a cheaper model of the upstream's, for summaries")
    .option(
      "--wait-seconds <seconds>",
      "the longest that a request waits for a summary (default: 60)",
      wholeNumber(0, 3_600),
    )
    .option("--max-body-mb <size>", "refuse larger bodies", wholeNumber(1, 500), DEFAULTS.maxBodyMb)
    .option(
      "--drain-seconds <seconds>",
      "how long open calls may take after SIGTERM",
      wholeNumber(0, 86_400),
      DEFAULTS.drainSeconds,
    )
    .option("--allow-origin <origin...>", "web pages that may use the proxy", addOrigin)
    .addHelpText("after", HELP)
    .action(async (flags: ProxyFlags) => {
      const { serve } = await import("./serve.js");
      await serve(flags);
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
