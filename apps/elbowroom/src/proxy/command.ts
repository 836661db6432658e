import { type Command, Option } from "commander";
import { addProxyFlags, type ProxyFlags } from "./flags.js";

/** Inside the 30 seconds that Kubernetes allows after SIGTERM. */
const DRAIN_SECONDS = 25;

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
    .addOption(
      new Option("--store <place>", "for checkpoints: memory, a directory or redis://…")
        .default("memory")
        .env("ELBOWROOM_STORE"),
    );
  addProxyFlags(command, {
    port: 8787,
    target: "off",
    scope: "credential",
    drainSeconds: DRAIN_SECONDS,
  })
    .addHelpText("after", HELP)
    .action(async (flags: ProxyFlags & { upstream: string }) => {
      const { serve } = await import("./serve.js");
      await serve(flags);
    });
}
