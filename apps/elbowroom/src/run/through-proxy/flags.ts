import type { ProxyFlags } from "../../proxy/flags.js";

/** The proxy's flags. Each agent has its own upstreams, and the store has a usual place. */
export interface ThroughProxyFlags extends Omit<ProxyFlags, "upstream" | "store"> {
  upstream?: string;
  store?: string;
}
