import { type Command, Option } from "commander";
import { addServiceFlags, type ProxyFlags, wholeNumber } from "./flags.js";

const DEFAULTS = {
  port: 8787,
  /** Inside the 30 seconds that Kubernetes allows. */
  drainSeconds: 25,
};

const HELP = `
Point your program's base URL at the address that is printed. Its own key is
passed on and never kept. GET /healthz and GET /metrics are answered here.

Examples:
  $ elbowroom proxy --upstream https://api.anthropic.com --target 100k
  $ elbowroom proxy --upstream http://127.0.0.1:8080 --window 4096
  $ elbowroom proxy --upstream https://api.openai.com --store redis://127.0.0.1:6379`;

export function registerProxy(program: Command): void {
  const command = program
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
    .addOption(
      new Option("--store <place>", "for checkpoints: memory, a directory or redis://…")
        .default("memory")
        .env("ELBOWROOM_STORE"),
    );
  addServiceFlags(command, { target: "off", scope: "credential" })
    .option(
      "--drain-seconds <seconds>",
      "how long open calls may take after SIGTERM",
      wholeNumber(0, 86_400),
      DEFAULTS.drainSeconds,
    )
    .addHelpText("after", HELP)
    .action(async (flags: ProxyFlags) => {
      const { serve } = await import("./serve.js");
      await serve(flags);
    });
}
