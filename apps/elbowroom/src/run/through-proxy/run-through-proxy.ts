import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Intercept, MODEL_PATH } from "@elbowroom/proxy";
import { startWithFlags, throwForFlag } from "../../proxy/start.js";
import { endAs, StartError, startCommand } from "../launch/child.js";
import { createScratch } from "../launch/scratch.js";
import type { Launch } from "./agents/agent.js";
import { agentFor } from "./agents/index.js";
import { Meter } from "./bill/meter.js";
import { openCache } from "./cache.js";
import type { ThroughProxyFlags } from "./flags.js";
import { refusal } from "./history/replies.js";
import { bypassingProxies, createTunnel } from "./network-proxy.js";
import { Routes } from "./routes.js";
import { isSubscriptionLogin } from "./subscription.js";

/** Runs a command behind a proxy of its own, and ends as the command did. */
export async function runThroughProxy(
  [command = "", ...args]: string[],
  flags: ThroughProxyFlags,
): Promise<void> {
  const cache = await openCache(flags);
  const meter = new Meter();
  let launch: Launch | undefined;
  const intercept: Intercept = async (call, forward) => {
    const objection = launch?.objection?.(call.headers);
    if (objection) {
      meter.warnings.set("objection", objection);
      return refusal(`elbowroom: ${objection}`);
    }
    const isSubscription = isSubscriptionLogin(call);
    const send = () => forward({ summarizer: isSubscription ? "extractive" : undefined });
    if (call.method !== "POST" || !MODEL_PATH.test(call.url.pathname)) return send();
    const metered = () => meter.watch(call, send, isSubscription);
    return launch?.intercept && !flags.observe ? launch.intercept(call, metered) : metered();
  };
  let routes: Routes | undefined;
  const proxy = await startWithFlags(flags, {
    upstream: (request) => routes?.resolve(request),
    store: cache.store,
    httpAgent: createTunnel(),
    intercept,
    onLog(entry) {
      meter.note(entry);
      cache.log(entry);
    },
  });

  try {
    routes = new Routes(proxy.url, flags.upstream);
    launch = agentFor(command)({
      args,
      env: process.env,
      cwd: process.cwd(),
      routes,
      hasUpstream: flags.upstream !== undefined,
      writeFile: createScratch().write,
      recall: flags.observe ? undefined : recallServer(),
    });
    for (const note of [...cache.notes, ...launch.notes]) console.error(`elbowroom: ${note}`);
    const env = { ...process.env, ...bypassingProxies(process.env, proxy.url), ...launch.env };
    const { ended, hurried } = await startCommand(command, launch.args, env);
    const ending = await ended;

    const hurry = new AbortController();
    hurried.then(() => hurry.abort());
    await proxy.close({ drainMs: flags.drainSeconds * 1_000, signal: hurry.signal });
    for (const line of await closingLines([...launch.notes, ...meter.warnings.values()]))
      console.error(line);
    endAs(ending);
  } catch (error) {
    await proxy.close();
    if (!(error instanceof StartError)) throwForFlag(error);
    console.error(`elbowroom: ${error.message}`);
    process.exitCode = error.exitCode;
  }

  async function closingLines(notes: string[]): Promise<string[]> {
    const { requests, summaries, events } = meter;
    if (requests === 0) {
      const why = notes.length > 0 ? notes : ["The command called no model, or did so past us."];
      return [`elbowroom: no request came through. ${why.join(" ")}`];
    }
    cache.log({ event: "finished", requests, summaries: summaries.length, ...events });
    const { describeRun } = await import("./bill/closing-lines.js");
    return describeRun(meter, flags, existsSync(cache.logPath) ? cache.logPath : undefined);
  }
}

function recallServer() {
  // This module is built into a file beside it. `npm start` has another script in `argv`.
  const cli = fileURLToPath(new URL("cli.js", import.meta.url));
  return { command: process.execPath, args: [cli, "mcp", "--recall", "--no-terminal"] };
}
