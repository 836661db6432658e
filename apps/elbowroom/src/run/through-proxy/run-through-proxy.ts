import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Intercept, MODEL_PATH } from "@elbowroom/proxy";
import type { ProxyFlags } from "../../proxy/flags.js";
import { startWithFlags, throwForFlag } from "../../proxy/start.js";
import type { Launcher, ProxiedLaunch, ProxyAccess } from "../agents/agent.js";
import { openCheckpoints, openLog } from "../cache.js";
import { refusal } from "../calls/replies.js";
import { isSubscriptionLogin } from "../calls/subscription.js";
import { say } from "../lines.js";
import { MeteredRun } from "./metered-run.js";
import { bypassingProxies, createTunnel } from "./network-proxy.js";
import { Routes } from "./routes.js";

/** Runs a command behind a proxy of its own. `pointAt` says how to start it so that it calls there. */
export async function runThroughProxy(
  pointAt: (proxy: ProxyAccess) => ProxiedLaunch,
  flags: ProxyFlags,
  launch: Launcher,
): Promise<void> {
  const { observe = false, upstream } = flags;
  const log = openLog();
  const run = new MeteredRun();
  // Both need the proxy's address.
  let routes: Routes | undefined;
  let pointed: ProxiedLaunch = {};

  const intercept: Intercept = async (call, forward) => {
    const objection = pointed.objection?.(call.headers);
    if (objection) {
      run.warnings.set("objection", objection);
      return refusal(`elbowroom: ${objection}`);
    }
    const isSubscription = isSubscriptionLogin(call);
    const send = () => forward({ summarizer: isSubscription ? "extractive" : undefined });
    if (call.method !== "POST" || !MODEL_PATH.test(call.url.pathname)) return send();
    const metered = () => run.watch(call, send, isSubscription);
    return pointed.intercept && !observe ? pointed.intercept(call, metered) : metered();
  };
  const proxy = await startWithFlags(flags, {
    upstream: (request) => routes?.resolve(request),
    store: observe
      ? undefined
      : (flags.store ?? (process.env.ELBOWROOM_STORE || (await openCheckpoints()))),
    httpAgent: createTunnel(),
    intercept,
    onLog(entry) {
      run.note(entry);
      log.write(entry);
    },
  });

  let hurry: AbortSignal | undefined;
  try {
    routes = new Routes(proxy.url, upstream);
    const { through, plugin } = routes;
    const recall = observe ? undefined : recallServer();
    pointed = pointAt({ through, plugin, recall, hasUpstream: upstream !== undefined });
    const env = { ...bypassingProxies(process.env, proxy.url), ...pointed.env };
    hurry = await launch({ ...pointed, env });
  } catch (error) {
    throwForFlag(error);
  } finally {
    await proxy.close({ drainMs: flags.drainSeconds * 1_000, signal: hurry });
  }
  if (!hurry) return;

  if (run.requests === 0) {
    const why = [...(pointed.notes ?? []), ...run.warnings.values()].join(" ");
    return say(
      `no request came through. ${why || "The command called no model, or did so past us."}`,
    );
  }
  const { requests, summaries, events } = run;
  log.write({ event: "finished", requests, summaries: summaries.length, ...events });
  say(...(await run.describe(observe)), ...(existsSync(log.path) ? [`Log: ${log.path}`] : []));
}

function recallServer() {
  // This module is built into a file beside it. `npm start` has another script in `argv`.
  const cli = fileURLToPath(new URL("cli.js", import.meta.url));
  return { command: process.execPath, args: [cli, "mcp", "--recall", "--no-terminal"] };
}
