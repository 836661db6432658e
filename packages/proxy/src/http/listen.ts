import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { InvalidInputError } from "@elbowroom/messages";
import { check } from "@elbowroom/messages/internal";
import type { Log } from "../monitoring/log.js";
import { type RequestHandler, respond } from "./respond.js";

/** Longer than load balancers keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 75_000;

/** Opens the port, and gives its URL and the means to close it. */
export async function listen(host: string, port: number, answer: RequestHandler, log: Log) {
  // Node takes an empty host to mean every interface.
  check(host.trim() !== "", "host", "an address, such as 127.0.0.1", host);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const openCalls = new Set<ServerResponse>();
  for (const event of ["request", "checkContinue"]) {
    server.on(event, (request, response: ServerResponse) => {
      if (!server.listening) response.shouldKeepAlive = false;
      openCalls.add(response.on("close", () => openCalls.delete(response)));
      respond(request, response, answer, log);
    });
  }
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const isPort = code === "EADDRINUSE" || code === "EACCES";
    const problem = `cannot listen on ${host}, port ${port} (${code}). Choose another.`;
    throw new InvalidInputError(isPort ? "port" : "host", problem);
  }
  server.on("error", (error: NodeJS.ErrnoException) => log("acceptFailed", { code: error.code }));
  const bound = server.address() as AddressInfo;
  const address = bound.family === "IPv6" ? `[${bound.address}]` : bound.address;
  return {
    url: `http://${address}:${bound.port}`,
    openCalls,
    /** Takes no new connection, and resolves when the open calls have ended. */
    async drain(): Promise<void> {
      server.close();
      for (const response of openCalls) response.shouldKeepAlive = false;
      // A set's iterator skips calls that have ended, and reaches those that came late.
      for (const response of openCalls) await once(response, "close").catch(() => {});
    },
    cutOff: () => server.closeAllConnections(),
  };
}
