// On a network that has a proxy of its own, the command must reach us past it, and we the provider
// through it.
import type { Agent } from "node:http";
import type { HttpAgentFor } from "@elbowroom/proxy";
import { getProxyForUrl } from "proxy-from-env";

/** The variables that keep a command's calls to `ours` off the network's proxy, if there is one. */
export function bypassingProxies(env: NodeJS.ProcessEnv, ours: string): NodeJS.ProcessEnv {
  const hasProxy = Object.keys(env).some((name) => /^(?:https?|all)_proxy$/i.test(name));
  const exempt = env.no_proxy || env.NO_PROXY;
  if (!hasProxy || exempt === "*") return {};
  const list = [exempt, new URL(ours).hostname].filter(Boolean).join(",");
  return { no_proxy: list, NO_PROXY: list };
}

/** Follows HTTPS_PROXY and NO_PROXY, as the command would have. */
export function createTunnel(): HttpAgentFor {
  const agents = new Map<string, Agent>();
  return async (url) => {
    const proxy = url.protocol === "https:" ? getProxyForUrl(url.href) : "";
    if (!/^https?:/.test(proxy)) return undefined;
    const { HttpsProxyAgent } = await import("https-proxy-agent");
    if (!agents.has(proxy)) agents.set(proxy, new HttpsProxyAgent(proxy, { keepAlive: true }));
    return agents.get(proxy);
  };
}
