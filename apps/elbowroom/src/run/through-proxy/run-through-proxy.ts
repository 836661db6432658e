import { fileURLToPath } from "node:url";
import { listen } from "../../proxy/listen.js";
import { parseUpstream } from "../../proxy/upstream-url.js";
import { endAs, StartError, startCommand } from "../launch/child.js";
import { createScratch } from "../launch/scratch.js";
import { agentFor } from "./agents/index.js";
import { openCache } from "./cache.js";
import type { ThroughProxyFlags } from "./flags.js";
import { bypassingProxies } from "./network-proxy.js";
import { Routes } from "./routes.js";

/** Runs a command behind a proxy of its own, and ends as the command did. */
export async function runThroughProxy(
  [command = "", ...args]: string[],
  flags: ThroughProxyFlags,
): Promise<void> {
  const upstream = flags.upstream === undefined ? undefined : parseUpstream(flags.upstream);
  const cache = await openCache(flags);
  const scratch = createScratch();
  // The compactor is loaded while the command starts, not before.
  let loading: ReturnType<typeof loadService> | undefined;
  const service = () => (loading ??= loadService());
  async function loadService() {
    const { createMeteredService } = await import("./metered-service.js");
    return createMeteredService({ flags, routes, cache });
  }
  const { url, drain } = await listen(
    flags,
    async (request, response) => (await service()).handle(request, response),
    cache.log,
  ).catch((error: unknown) => {
    cache.storage.close();
    throw error;
  });
  const routes = new Routes(url, upstream);

  try {
    const launch = agentFor(command)({
      args,
      env: process.env,
      cwd: process.cwd(),
      routes,
      writeFile: scratch.write,
      recall: flags.observe ? undefined : recallServer(),
    });
    for (const note of [...cache.notes, ...launch.notes]) console.error(`elbowroom: ${note}`);
    const env = { ...process.env, ...bypassingProxies(process.env, url), ...launch.env };
    const { ended, hurried } = await startCommand(command, launch.args, env);
    service();
    const ending = await ended;

    const { idle, close, closingLines } = await service();
    await Promise.race([drain.finish(flags.drainSeconds * 1_000, idle), hurried]);
    await close();
    for (const line of await closingLines(launch.notes)) console.error(line);
    endAs(ending);
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    console.error(`elbowroom: ${error.message}`);
    process.exitCode = error.exitCode;
  } finally {
    await drain.finish(0);
    cache.storage.close();
  }
}

function recallServer() {
  // This module is built into a file beside it. `npm start` has another script in `argv`.
  const cli = fileURLToPath(new URL("cli.js", import.meta.url));
  return { command: process.execPath, args: [cli, "mcp", "--recall", "--no-terminal"] };
}
