import type { ProxyFlags } from "./flags.js";
import { startWithFlags } from "./start.js";

const SIGNALS = ["SIGTERM", "SIGINT"] as const;

/** Runs the proxy until it is told to stop. */
export async function serve(flags: ProxyFlags & { upstream: string }): Promise<void> {
  const { upstream, store } = flags;
  const stopped = stopRequested();
  const log = (entry: object) =>
    console.error(JSON.stringify({ time: new Date().toISOString(), ...entry }));
  const proxy = await startWithFlags(flags, { upstream, store, onLog: log });
  const { host, pathname } = new URL(upstream);
  console.log(`Listening on ${proxy.url} and forwarding to ${host}${pathname.replace(/\/$/, "")}`);

  await stopped;
  log({ event: "draining", openCalls: proxy.openCalls });
  log({ event: "stopped", ...(await proxy.close({ drainMs: flags.drainSeconds * 1_000 })) });
}

/** Resolves at the first signal. A second one ends the process at once, as it would by default. */
function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}
