import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@elbowroom/background-summarizer";
import { redisStore } from "@elbowroom/background-summarizer/redis-store";
import { Cluster, Redis } from "ioredis";
import type { Log } from "../monitoring/log.js";
import { codeOf, healthOf } from "./health.js";

const FIRST_CONNECTION_MS = 2_000;
const RECONNECT_MS = 1_000;
/** Past this, a connection that takes commands and answers none is replaced. */
const SILENCE_MS = 5_000;
/** With this many random keys for each master, one check in nine million misses a master. */
const PROBES_PER_MASTER = 16;

/** A command fails at once, and is never sent late. */
const NEVER_LATE = {
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  socketTimeout: SILENCE_MS,
};

/**
 * One server, or a cluster: several URLs name one, and so does a server that says it is part of
 * one. The proxy starts and works without Redis, and goes back to it when it returns.
 */
export async function openRedis(urls: string[], log: Log) {
  const server = new Redis(urls[0] as string, {
    ...NEVER_LATE,
    lazyConnect: true,
    enableOfflineQueue: false,
    retryStrategy: () => RECONNECT_MS,
  });
  let client: Redis | Cluster = server;
  let current = redisStore({ client });
  let isClosed = false;

  async function joinCluster(): Promise<void> {
    if (isClosed || client !== server) return;
    server.disconnect();
    client = logChanges(clusterAt(urls, server), log);
    current = redisStore({ client });
    await client.connect();
  }

  const isConnected = new Promise<void>((resolve) => {
    const settle = (work: Promise<void>) => work.then(resolve, () => resolve());
    if (urls.length > 1) return settle(joinCluster());
    logChanges(server, log).on("ready", () =>
      settle(isInCluster(server).then((is) => (is ? joinCluster() : undefined))),
    );
    server.connect().catch(() => resolve());
  });
  await Promise.race([isConnected, sleep(FIRST_CONNECTION_MS, undefined, { ref: false })]);

  const store: Store = {
    get: (...given) => current.get(...given),
    add: (...given) => current.add(...given),
    delete: (...given) => current.delete(...given),
  };
  const probes = () =>
    client instanceof Cluster ? PROBES_PER_MASTER * Math.max(1, client.nodes("master").length) : 1;
  return {
    store,
    state: healthOf(store, log, probes),
    close() {
      isClosed = true;
      client.disconnect();
    },
  };
}

async function isInCluster(server: Redis): Promise<boolean> {
  return /^cluster_enabled:1/m.test(await server.info("cluster"));
}

/** The nodes that a cluster names are reached with the first URL's login and TLS. */
function clusterAt(urls: string[], { options: { username, password, tls } }: Redis): Cluster {
  return new Cluster(urls, {
    lazyConnect: true,
    enableOfflineQueue: false,
    clusterRetryStrategy: () => RECONNECT_MS,
    // A dead node's keys are misses until a replica takes over, which a refresh then finds.
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    slotsRefreshInterval: RECONNECT_MS,
    // A certificate names its host, not the address that a look-up gives.
    dnsLookup: (host, found) => found(null, host),
    redisOptions: { ...NEVER_LATE, username, password, tls: tls && {} },
  });
}

function logChanges<Client extends Redis | Cluster>(client: Client, log: Log): Client {
  let wasUp: boolean | undefined;
  client.on("ready", () => {
    wasUp = true;
    log("storeUp", { cluster: client.isCluster });
  });
  client.on("error", (error: NodeJS.ErrnoException) => {
    if (wasUp !== false) log("storeDown", { code: codeOf(error) });
    wasUp = false;
  });
  return client;
}
